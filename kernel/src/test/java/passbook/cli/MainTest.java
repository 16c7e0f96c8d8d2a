package passbook.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static passbook.cli.Cli.run;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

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
  void misuseExitsWithTwoAndPrintsNoResult() {
    for (String line :
        List.of("instal", "install --user --prefix x", "install --heap 1", "lab --port 1")) {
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
  void doctorFindsTheJdk() {
    assertThat(run("doctor").out()).containsPattern("ok +JDK").contains("JupyterLab", "kernel");
  }

  @Test
  void theUsersKernelGoesWhereJupyterLooks(@TempDir Path home) {
    assertThat(KernelSpec.forUser(Map.of(), "Linux", home).folder())
        .isEqualTo(home.resolve(".local/share/jupyter/kernels/passbook"));
    assertThat(KernelSpec.forUser(Map.of(), "Mac OS X", home).folder())
        .isEqualTo(home.resolve("Library/Jupyter/kernels/passbook"));
    assertThat(
            KernelSpec.forUser(Map.of("APPDATA", home + "/roaming"), "Windows 11", home).folder())
        .isEqualTo(home.resolve("roaming/jupyter/kernels/passbook"));
    assertThat(
            KernelSpec.forUser(Map.of("JUPYTER_DATA_DIR", home + "/own"), "Linux", home).folder())
        .isEqualTo(home.resolve("own/kernels/passbook"));
  }
}
