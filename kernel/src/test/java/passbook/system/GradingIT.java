package passbook.system;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import passbook.system.Gradebook.Marks;

/** The course under real nbgrader, which runs each lesson in a fresh kernel. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class GradingIT {
  private static final Path QUIZ = Path.of("src/test/resources/quiz.ipynb");
  private static final String STUB = Pattern.quote("throw unanswered();");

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
    for (Path lesson : gradedLessons()) {
      gradebook.submit(lesson, solution -> solution);
    }
    Map<String, Marks> marks = gradebook.grade();
    for (Path lesson : gradedLessons()) {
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

  /** {@link CourseIT} runs every blank copy, so one lesson of each week is enough for nbgrader. */
  @Test
  void theBlankCopyGetsNoMarks(@TempDir Path course) throws Exception {
    Gradebook gradebook = new Gradebook(jupyter, course);
    Set<Path> handedIn = new HashSet<>();
    for (Path lesson : gradedLessons()) {
      assertThat(points(lesson))
          .as("the exercises of %s", lesson.getFileName())
          .hasSizeGreaterThanOrEqualTo(2);
      Path blank = Programs.CHECKOUT.resolve("notebooks").resolve(lesson.getFileName());
      assertThat(new Notebook(blank).outputs())
          .filteredOn(output -> output.contains("Not answered yet"))
          .hasSameSizeAs(points(lesson));
      if (handedIn.add(lesson.getParent())) {
        gradebook.submit(lesson, solution -> "");
      }
    }
    assertThat(gradebook.grade().values())
        .hasSize(weeks())
        .allMatch(week -> week.score() == 0 && week.outOf() > 0);
  }

  @Test
  void anAssignmentGoesRoundWithHiddenTestsAndPartialCredit(
      @TempDir Path course, @TempDir Path home) throws Exception {
    Gradebook gradebook = new Gradebook(jupyter, course);
    Files.copy(QUIZ, Files.createDirectories(course.resolve("source/quiz")).resolve("quiz.ipynb"));
    gradebook.nbgrader("generate_assignment", "quiz");
    gradebook.nbgrader("release_assignment", "quiz");

    gradebook.asStudent(home, "fetch_assignment", "quiz");
    Path copy = home.resolve("quiz/quiz.ipynb");
    String fetched = Files.readString(copy);
    assertThat(fetched).doesNotContain("Math.abs", "choice.latest", "secret");
    Files.writeString(
        copy,
        fetched.replaceFirst(STUB, "return x;").replaceFirst(STUB, "return choice.earliest();"));
    gradebook.asStudent(home, "submit", "quiz");

    gradebook.nbgrader("collect", "quiz");
    gradebook.nbgrader("autograde", "quiz");
    gradebook.nbgrader("generate_feedback", "quiz");
    gradebook.nbgrader("release_feedback", "quiz");
    assertThat(gradebook.marks()).containsExactly(Map.entry("quiz", new Marks(4 + 2.5, 23)));

    gradebook.asStudent(home, "fetch_feedback", "quiz");
    try (Stream<Path> files = Files.walk(home.resolve("quiz/feedback"))) {
      Path page = files.filter(Files::isRegularFile).findFirst().orElseThrow();
      assertThat(Files.readString(page))
          .contains("(Score: 6.5 / 23.0)", "4 of 6 points", "2.5 of 10 points")
          .contains("(a hidden test)", "Magnitude: partly right.", "other inputs: true")
          .containsSubsequence("<img", ": wrong.")
          .contains("th, td { padding")
          .doesNotContain("secret", "Partial credit");
    }
  }

  /** The others have no solutions, so {@link CourseIT} has run all of them. */
  private static List<Path> gradedLessons() throws IOException {
    return Gradebook.lessons().stream()
        .filter(lesson -> !WITHOUT_EXERCISES.contains(lesson.getFileName().toString()))
        .toList();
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
