package passbook.system;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code %load} in JupyterLab, which must fill the cell. */
class LoadIT {
  private static final String FIRST_CELL =
      "window.jupyterapp.shell.currentWidget.content.widgets[0].model.sharedModel";

  /** Leaves a screenshot in {@code kernel/target/load.png}. */
  @Test
  void aPassIsLoadedEditedAndRun(@TempDir Path home, @TempDir Path scratch) throws Exception {
    Notebook notebook =
        Notebook.write(scratch.resolve("load.ipynb"), "%load Scheduler", "diff(mine)");
    try (Lab lab = new Lab(new Jupyter(home), scratch, 1280, 900)) {
      lab.open(notebook.file());
      lab.command("notebook:run-cell");
      lab.awaitScript(FIRST_CELL + ".source.includes('class MyScheduler')");
      lab.awaitScript(
          "(cell => !cell.setSource(cell.source.replace('-> hoist(first, last)', '-> last')))(%s)"
              .formatted(FIRST_CELL));
      lab.runAll();
      lab.awaitScript("document.querySelector('.jp-OutputArea .jp-RenderedHTML pre') !== null");
      assertThat(lab.find(".jp-CodeCell")).hasSize(2);
      assertThat(lab.find(".jp-OutputArea pre span"))
          .extracting(line -> line.getDomProperty("textContent"))
          .contains("+        case OUT_OF_LOOPS -> last;");
      lab.scrollTo(lab.find(".jp-OutputArea pre").get(0));
      lab.screenshot(Programs.JAR.resolveSibling("load.png"));
    }
  }
}
