package passbook.system;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.openqa.selenium.WebElement;

/** The course, under real Jupyter. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class NotebooksIT {
  private static final Path COURSE = Programs.CHECKOUT.resolve("notebooks");

  private Jupyter jupyter;

  @BeforeAll
  void install(@TempDir Path home) throws Exception {
    jupyter = new Jupyter(home);
  }

  static List<Path> notebooks() throws IOException {
    try (Stream<Path> files = Files.walk(COURSE)) {
      return files
          .filter(file -> file.toString().endsWith(".ipynb"))
          .filter(file -> !file.getParent().endsWith(".ipynb_checkpoints"))
          .sorted()
          .toList();
    }
  }

  @ParameterizedTest
  @MethodSource("notebooks")
  void runsFromAFreshKernel(Path notebook) throws Exception {
    assertThat(new Notebook(jupyter.execute(notebook)).outputs())
        .anyMatch(output -> !output.isEmpty())
        .noneMatch(output -> output.contains("\"name\":\"stderr\""));
  }

  /** Leaves a screenshot in {@code kernel/target/tour.png}. */
  @Test
  void theTourShowsItsPicturesInJupyterLab(@TempDir Path scratch) throws Exception {
    Path tour = COURSE.resolve("00-tour.ipynb");
    try (Lab lab = new Lab(jupyter, scratch, 1280, 1000)) {
      lab.open(tour);
      lab.runAll();
      assertThat(lab.find(".jp-CodeCell .jp-InputPrompt"))
          .extracting(prompt -> prompt.getDomProperty("textContent"))
          .contains("[" + new Notebook(tour).codeCells().size() + "]:");
      assertThat(lab.find("[data-mime-type='application/vnd.jupyter.stderr']")).isEmpty();
      List<WebElement> pictures = lab.find(".jp-OutputArea img");
      assertThat(pictures)
          .as("a graph, a schedule and two charts")
          .hasSizeGreaterThanOrEqualTo(4)
          .allSatisfy(
              picture -> assertThat(picture.getDomProperty("naturalWidth")).isNotEqualTo("0"));
      lab.scrollTo(pictures.get(0));
      lab.screenshot(Programs.JAR.resolveSibling("tour.png"));
    }
  }
}
