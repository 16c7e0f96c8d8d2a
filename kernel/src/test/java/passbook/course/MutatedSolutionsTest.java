package passbook.course;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.reflect.Field;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import passbook.course.Answers.Version;
import passbook.course.Mutator.Mutant;

/**
 * Each lesson's solution earns its marks, and each of its mutants loses them, but for those that
 * {@code right-mutants.txt} shows to be right too.
 */
class MutatedSolutionsTest {
  private static final Path RIGHT_MUTANTS = Path.of("src/test/resources/right-mutants.txt");

  @Test
  void everyExerciseIsInALesson() throws IOException {
    assertThat(Solution.ofAllLessons().stream().map(Solution::exercise))
        .containsExactlyInAnyOrderElementsOf(
            Stream.of(Exercises.class.getFields()).map(Field::getName).toList());
  }

  @Test
  void onlyRightMutantsEarnMarks(@TempDir Path classes)
      throws IOException, ReflectiveOperationException {
    Map<Solution, List<Mutant>> mutants = new LinkedHashMap<>();
    List<Version> versions = new ArrayList<>();
    for (Solution solution : Solution.ofAllLessons()) {
      List<Mutant> ofSolution = Mutator.mutants(solution.cell());
      mutants.put(solution, ofSolution);
      versions.add(new Version(solution, solution.cell()));
      ofSolution.forEach(mutant -> versions.add(new Version(solution, mutant.cell())));
    }
    List<String> accepted = new ArrayList<>();
    try (Answers answers = new Answers(versions, classes)) {
      for (Map.Entry<Solution, List<Mutant>> entry : mutants.entrySet()) {
        Solution solution = entry.getKey();
        Version original = new Version(solution, solution.cell());
        assertThat(answers.compiles(original)).as(solution.cell()).isTrue();
        Grade grade = answers.grade(original);
        assertThat(grade.isRight()).as("%s", grade).isTrue();
        int rejected = 0;
        for (Mutant mutant : entry.getValue()) {
          Version version = new Version(solution, mutant.cell());
          if (!answers.compiles(version)) {
            continue;
          }
          if (answers.grade(version).isRight()) {
            accepted.add(solution.exercise() + ": " + mutant);
          } else {
            rejected++;
          }
        }
        assertThat(rejected).as("rejected mutants of " + solution.exercise()).isPositive();
      }
    }
    assertThat(accepted)
        .containsExactlyInAnyOrderElementsOf(
            Files.readAllLines(RIGHT_MUTANTS).stream()
                .filter(line -> !line.isBlank() && !line.startsWith("#"))
                .toList());
  }
}
