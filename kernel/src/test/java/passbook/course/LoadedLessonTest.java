package passbook.course;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.Test;
import passbook.Manual;
import passbook.notebook.OpenPass;

/**
 * Nothing fills a cell under nbgrader, so a lesson holds what {@code %load} gave. After a change to
 * one of those passes, load it into the lesson again, and repeat the lesson's edit.
 */
class LoadedLessonTest {
  private static final String LESSON = "instructor/source/week-4/15-changing-a-pass.ipynb";

  @Test
  void theLinearScanIsTheShippedOneButForOneLine() throws IOException {
    assertThat(cellOf("LinearScan").replace("return latest; //", "return outOfLoops; //"))
        .isEqualTo(loaded("LinearScan"));
  }

  @Test
  void theSchedulerIsTheShippedOneButForItsExercise() throws IOException {
    String[] around = cellOf("Scheduler").split("(?s) *// BEGIN SOLUTION.*// END SOLUTION\n", 2);
    String shipped = loaded("Scheduler");
    assertThat(shipped).startsWith(around[0]).endsWith(around[1]);
    String rule = shipped.substring(around[0].length(), shipped.length() - around[1].length());
    assertThat(Solution.cells(Manual.CHECKOUT.resolve(LESSON), "markdown"))
        .as("the lesson quotes the shipped rule")
        .anyMatch(text -> text.contains("```java\n" + rule.indent(-6) + "```"));
  }

  private static String loaded(String pass) {
    return OpenPass.named(pass).orElseThrow().cell();
  }

  private static String cellOf(String pass) throws IOException {
    return Solution.cells(Manual.CHECKOUT.resolve(LESSON), "code").stream()
        .filter(cell -> cell.contains("class My" + pass + " "))
        .findFirst()
        .orElseThrow();
  }
}
