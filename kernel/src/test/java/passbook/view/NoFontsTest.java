package passbook.view;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import passbook.cli.Main;
import passbook.graph.Schedule;
import passbook.notebook.Passbook;

/** Draws in a JVM whose fontconfig knows no font. Elsewhere than on Linux, Java does not ask it. */
@EnabledOnOs(OS.LINUX)
class NoFontsTest {
  @TempDir Path folder;

  private record Outcome(int exit, String output) {}

  /** Prints what a notebook would show for each kind of value. */
  static final class Cells {
    private Cells() {}

    public static void main(String[] arguments) {
      Displays.warmUp();
      Schedule schedule = Samples.schedule(Samples.PICK);
      List<Picture> pictures = new ArrayList<>(Samples.everyPicture(schedule));
      pictures.add(Passbook.compare(schedule, schedule));
      pictures.add(Samples.picture(Passbook.sweep(schedule, 3, 4)));
      pictures.add(
          Passbook.chart(Passbook.zones(Passbook.scop(Passbook.dataset("gemm.ll"))), Map.of()));
      for (Picture picture : pictures) {
        Display shown = Displays.of(picture).orElseThrow();
        System.out.println(shown.text());
        System.out.println(
            "image "
                + shown.html().contains("image/svg+xml")
                + ", illegible "
                + Svg.of(picture).illegibleLabels());
      }
    }
  }

  private Outcome launch(Class<?> main, String... arguments)
      throws IOException, InterruptedException {
    List<String> command =
        new ArrayList<>(
            List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Djava.awt.headless=true",
                "-Duser.home=" + folder,
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                main.getName()));
    command.addAll(List.of(arguments));
    ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
    builder
        .environment()
        .put(
            "FONTCONFIG_FILE",
            Files.writeString(folder.resolve("fonts.conf"), "<fontconfig/>").toString());
    Process process = builder.start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    return new Outcome(process.waitFor(), output);
  }

  private Outcome chart(Path file) throws IOException, InterruptedException {
    return launch(
        Main.class,
        "allocate",
        "jrt:/java.base/java/util/HashMap.class",
        "--method=hash",
        "--picture=" + file);
  }

  @Test
  void aNotebookShowsEveryPictureAndItsText() throws IOException, InterruptedException {
    Outcome outcome = launch(Cells.class);
    assertThat(outcome.exit()).as(outcome.output()).isZero();
    assertThat(outcome.output()).contains("Read placement in Box.run");
    assertThat(outcome.output().lines().filter(line -> line.startsWith("image ")))
        .hasSize(7)
        .containsOnly("image true, illegible []");
  }

  @Test
  void theCommandLineSavesSvg() throws IOException, InterruptedException {
    assertThat(chart(folder.resolve("a.svg")).exit()).isZero();
    assertThat(Files.readString(folder.resolve("a.svg")))
        .contains(">Valid allocation of HashMap.hash");
  }

  @Test
  void aPngSaysWhatToInstallAndKeepsTheOldFile() throws IOException, InterruptedException {
    Path file = Files.writeString(folder.resolve("a.png"), "old");
    Outcome outcome = chart(file);
    assertThat(outcome.exit()).isEqualTo(2);
    assertThat(outcome.output()).contains("apt install fontconfig").doesNotContain("\tat ");
    assertThat(file).hasContent("old");
  }
}
