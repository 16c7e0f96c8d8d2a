package passbook.system;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.WebElement;

/** The tour, in JupyterLab. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class TourIT {
  private static final Path COURSE = Programs.CHECKOUT.resolve("notebooks");

  private Jupyter jupyter;

  @BeforeAll
  void install(@TempDir Path home) throws Exception {
    jupyter = new Jupyter(home);
  }

  /** Leaves a screenshot in {@code kernel/target/tour.png}. */
  @Test
  void theTourShowsItsPicturesInJupyterLabAndInLatex(@TempDir Path scratch) throws Exception {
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
      lab.command("docmanager:save");
    }
    assertLatexHasEachPicture(jupyter.notebooks.resolve(tour.getFileName()));
  }

  private void assertLatexHasEachPicture(Path tour) throws Exception {
    Programs.require("pandoc");
    Programs.require("rsvg-convert");
    Programs.run(jupyter.command("jupyter", "nbconvert", "--to=latex", tour.toString()))
        .succeeded();
    long pictures =
        new Notebook(tour).outputs().stream().filter(output -> output.contains("<img ")).count();
    String latex = Files.readString(tour.resolveSibling("00-tour.tex"));
    assertThat(Pattern.compile("\\{(00-tour_files/[^}]*\\.pdf)}").matcher(latex).results())
        .hasSize((int) pictures)
        .hasSizeGreaterThanOrEqualTo(4)
        .allSatisfy(pdf -> assertThat(tour.resolveSibling(pdf.group(1))).isNotEmptyFile());
  }
}
