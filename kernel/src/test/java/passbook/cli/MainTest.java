package passbook.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static passbook.cli.Cli.run;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MainTest {

  @Test
  void everyCommandHasHelpWithAnExample() {
    List<String> commands =
        Pattern.compile("(?m)^  ([a-z]+)  +[A-Z]")
            .matcher(run("--help").out())
            .results()
            .map(match -> match.group(1))
            .toList();
    assertThat(commands).contains("lab", "test", "install", "doctor").doesNotContain("kernel");
    for (String command : commands) {
      assertThat(run(command, "--help").out())
          .contains("Example", "passbook " + command)
          .containsPattern("(?s)Example.*passbook " + command);
    }
  }

  @Test
  void helpIsAlsoAWord() {
    assertThat(run("help").out()).isEqualTo(run("--help").out());
    assertThat(run("help", "run").out()).isEqualTo(run("run", "--help").out());
  }

  /** The other commands' examples would install something, or need the launcher. */
  @ParameterizedTest
  @ValueSource(strings = {"doctor", "schedule", "allocate", "run", "check", "zones"})
  void theExamplesInHelpRun(String command) {
    String help = run(command, "--help").out();
    List<String> examples = help.substring(help.indexOf("Example")).lines().skip(1).toList();
    assertThat(examples).isNotEmpty().allMatch(line -> line.startsWith("  passbook " + command));
    for (String example : examples) {
      Cli result =
          run(
              example
                  .replace("  passbook ", "")
                  .replace("datasets/", "../datasets/")
                  .split(" ", -1));
      assertThat(result.exit()).as("%s: %s", example, result.err()).isZero();
    }
  }

  @Test
  void misuseExitsWithTwoAndPrintsNoResult() {
    for (String line :
        List.of(
            "instal",
            "install --user --prefix x",
            "install --heap 1",
            "lab --port 1",
            "course",
            "check ../datasets/Reads.java --machine x86-64 --registers 4")) {
      Cli result = run(line.split(" "));
      assertThat(result.exit()).as(line).isEqualTo(2);
      assertThat(result.out()).isEmpty();
      assertThat(result.err()).isNotBlank().doesNotContain("\tat ");
    }
    assertThat(run().exit()).isEqualTo(2);
    assertThat(run("instal").err()).contains("passbook install");
  }

  @Test
  void aBadConnectionFileIsNamed(@TempDir Path folder) throws IOException {
    Path file = Files.writeString(folder.resolve("connection.json"), "{}");
    assertThat(run("kernel", file.toString()).err())
        .startsWith(file + ": is not a Jupyter connection file");
  }

  @Test
  void withTheJarAloneLabSaysWhatToDo() {
    assertThat(run("lab").err())
        .contains("passbook.jar install", "passbook.jar course", "jupyter lab");
  }

  @Test
  void theVersionIsGivenBeforeOrAfterACommand() {
    String version = "passbook " + Main.version();
    assertThat(run("--version").out()).isEqualToIgnoringNewLines(version);
    assertThat(run("schedule", "--version").out()).isEqualToIgnoringNewLines(version);
  }

  @Test
  void outputThatCannotBeWrittenIsNoSuccess() throws IOException {
    Writer closed = Writer.nullWriter();
    closed.close();
    StringWriter err = new StringWriter();
    assertThat(
            Main.run(
                new PrintWriter(closed),
                new PrintWriter(err),
                "schedule",
                "../datasets/sieve.bril"))
        .isEqualTo(2);
    assertThat(err.toString()).startsWith("the output is cut short");
  }

  @Test
  void aChoiceIsTakenInEitherSpellingAndListedOnce() {
    String file = "../datasets/sieve.bril";
    assertThat(run("schedule", file, "--memory", "KILL_MAPS").out()).contains("kill-maps");
    assertThat(run("schedule", file, "--strategy", "soon").err())
        .contains("--strategy", "it takes earliest, latest, out-of-loops, not 'soon'");
  }

  @Test
  void aFileWithNothingToScheduleSaysSo(@TempDir Path folder) throws IOException {
    Path file = Files.writeString(folder.resolve("Shape.java"), "interface Shape { int area(); }");
    assertThat(run("schedule", file.toString()).err()).contains("has no method with code");
  }
}
