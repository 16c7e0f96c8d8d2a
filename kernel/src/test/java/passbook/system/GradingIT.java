package passbook.system;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import passbook.system.Gradebook.Marks;

/** The course under real nbgrader, which runs each lesson in a fresh kernel. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class GradingIT {
  private static final String SOLUTION = "(?s)// BEGIN SOLUTION.*// END SOLUTION";

  private static final List<String> WITHOUT_EXERCISES =
      List.of("00-tour.ipynb", "11-experiments.ipynb");

  private Jupyter jupyter;

  @BeforeAll
  void install(@TempDir Path home) throws Exception {
    jupyter = new Jupyter(home);
  }

  @Test
  void theSolutionsGetFullMarks(@TempDir Path course) throws Exception {
    Gradebook gradebook = new Gradebook(jupyter, course);
    for (Path lesson : Gradebook.lessons()) {
      gradebook.submit(lesson, solution -> solution);
    }
    Map<String, Marks> marks = gradebook.grade();
    for (Path lesson : Gradebook.lessons()) {
      assertThat(gradebook.graded(lesson).outputs())
          .as("%s", lesson.getFileName())
          .noneMatch(
              output ->
                  output.contains("\"output_type\":\"error\"")
                      || output.contains("\"name\":\"stderr\""));
    }
    assertThat(marks.values())
        .hasSize(weeks())
        .allSatisfy(week -> assertThat(week.score()).isPositive().isEqualTo(week.outOf()));
  }

  @Test
  void theBlankCopyGetsNoMarks(@TempDir Path course) throws Exception {
    Gradebook gradebook = new Gradebook(jupyter, course);
    for (Path lesson : Gradebook.lessons()) {
      if (WITHOUT_EXERCISES.contains(lesson.getFileName().toString())) {
        continue;
      }
      assertThat(points(lesson))
          .as("the exercises of %s", lesson.getFileName())
          .hasSizeGreaterThanOrEqualTo(2);
      gradebook.submit(lesson, solution -> "");
    }
    assertThat(gradebook.grade().values())
        .hasSize(weeks())
        .allMatch(week -> week.score() == 0 && week.outOf() > 0);
  }

  @Test
  void aPartlyWrongCopyGetsTheMarksOfItsRightAnswers(@TempDir Path course) throws Exception {
    Path lesson = Gradebook.lessons().get(3);
    List<Double> points = points(lesson);
    Gradebook gradebook = new Gradebook(jupyter, course);
    Deque<String> wrong = new ArrayDeque<>(List.of("return choice.latest();"));
    gradebook.submit(
        lesson,
        solution ->
            solution.contains("Placer ") && !wrong.isEmpty()
                ? solution.replaceFirst(SOLUTION, wrong.remove())
                : solution);
    double all = points.stream().mapToDouble(Double::doubleValue).sum();
    assertThat(gradebook.grade())
        .containsExactly(Map.entry("week-1", new Marks(all - points.get(0), all)));
    assertThat(gradebook.graded(lesson).outputs())
        .filteredOn(output -> output.contains("\"output_type\":\"error\""))
        .singleElement()
        .asString()
        .contains(": wrong.", "<img");
  }

  private static int weeks() throws IOException {
    return (int) Gradebook.lessons().stream().map(Path::getParent).distinct().count();
  }

  private static List<Double> points(Path lesson) throws IOException {
    return new Notebook(lesson)
        .codeCells().stream()
            .map(cell -> cell.getAsJsonObject("metadata").getAsJsonObject("nbgrader"))
            .filter(nbgrader -> nbgrader != null && nbgrader.has("points"))
            .map(nbgrader -> nbgrader.get("points").getAsDouble())
            .toList();
  }
}
