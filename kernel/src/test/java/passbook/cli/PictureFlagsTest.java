package passbook.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import passbook.experiment.Pipeline;
import passbook.frontend.jvm.JavaProgram;
import passbook.graph.Schedule;
import passbook.notebook.Passbook;
import passbook.source.SourceText;

class PictureFlagsTest {
  private static final String SOURCE =
      """
      class Box {
        int a;
        static int pick(Box box, int p) { int x = box.a; if (p > 0) box.a = 1; return x; }
        static int pick(int p) { return p; }
        static int Pick() { return 1; }
      }""";
  private static final String PICK = "--method=pick(LBox;I)I";

  @TempDir Path folder;

  private Cli run(String command, String picture, String... flags) throws IOException {
    Path input =
        command.equals("zones")
            ? Files.writeString(folder.resolve("gemm.ll"), Passbook.dataset("gemm.ll").text())
            : Files.writeString(folder.resolve("Box.java"), SOURCE);
    return Cli.run(
        Stream.concat(
                Stream.of(
                    command, input.toString(), "--picture", folder.resolve(picture).toString()),
                Stream.of(flags))
            .toArray(String[]::new));
  }

  private String saved(String command, String picture, String... flags) throws IOException {
    Cli cli = run(command, picture, flags);
    assertThat(cli.exit()).as(cli.err()).isZero();
    return Files.readString(folder.resolve(picture));
  }

  @Test
  void theFileIsWhatANotebookWouldSave() throws IOException {
    Schedule schedule =
        Pipeline.schedule(
            JavaProgram.compile(new SourceText("Box.java", SOURCE)).graph("pick(LBox;I)I"));
    Passbook.chart(schedule).blocks(0, 1).save(folder.resolve("expected.svg"));
    assertThat(saved("schedule", "a.svg", PICK, "--draw=chart", "--blocks=B0-B1"))
        .isEqualTo(Files.readString(folder.resolve("expected.svg")));
  }

  @Test
  void eachKindDrawsItsOwnPicture() throws IOException {
    assertThat(saved("schedule", "a.svg", PICK, "--read=x")).contains("Schedule of Box.pick");
    assertThat(saved("schedule", "a.dot", PICK)).startsWith("digraph");
    assertThat(saved("allocate", "a.svg", PICK, "--registers=3"))
        .contains("Valid allocation of Box.pick on generic 3");
    assertThat(saved("schedule", "a.svg", PICK, "--draw=dominators"))
        .containsIgnoringCase("dominator tree");
    assertThat(saved("schedule", "a.svg", PICK, "--draw=source")).contains("if (p &gt; 0)");
    assertThat(saved("schedule", "a.dot", PICK, "--draw=memory", "--location=Box.a"))
        .startsWith("digraph");
    assertThat(saved("zones", "a.svg")).contains("Zones");
    assertThat(saved("zones", "a.svg", "--draw=scop")).contains("SCoP of");
    assertThat(saved("zones", "a.svg", "--draw=compare")).contains("Against #1");
  }

  @Test
  void noPictureOverwritesAnotherAndJsonStaysJson() throws IOException {
    assertThat(run("schedule", "a.svg", "--json").json().getAsJsonArray("methods")).hasSize(4);
    assertThat(folder.toFile().list())
        .containsExactlyInAnyOrder(
            "Box.java", "a-Box.init.svg", "a-Box.pick.svg", "a-Box.pick-2.svg", "a-Box.Pick-3.svg");
    assertThat(run("zones", "z.svg", "--draw=passes").err().lines())
        .hasSize(4)
        .doesNotHaveDuplicates();
  }

  @Test
  void badFlagsAreExplainedAndSaveNothing() throws IOException {
    Map<String, Cli> errors =
        Map.of(
            "ends in .svg", run("schedule", "a.pdf"),
            "--draw takes", run("schedule", "a.svg", "--draw=pie"),
            "choose it with --method", run("schedule", "a.svg", "--blocks=1"),
            "--blocks takes", run("schedule", "a.svg", PICK, "--blocks=1..2"),
            "cannot show blocks", run("allocate", "a.svg", PICK, "--blocks=1-99"),
            "only a graph", run("allocate", "a.dot", PICK),
            "no folder", run("zones", "missing/a.svg"),
            "need --picture", Cli.run("schedule", "Box.java", "--draw=chart"));
    errors.forEach(
        (message, cli) -> {
          assertThat(cli.exit()).isEqualTo(2);
          assertThat(cli.err()).contains(message);
        });
    assertThat(folder.toFile().list()).containsExactlyInAnyOrder("Box.java", "gemm.ll");
  }

  @Test
  void methodsThatLackALocationArePassedOver() throws IOException {
    Cli cli = run("schedule", "a.svg", "--draw=memory", "--location=Box.a");
    assertThat(cli.exit()).as(cli.err()).isZero();
    assertThat(cli.err()).contains("no picture of Box.Pick");
    assertThat(folder.toFile().list()).containsExactlyInAnyOrder("Box.java", "a-Box.pick.svg");
    assertThat(run("schedule", "a.svg", "--draw=memory").err()).contains("--location");
  }
}
