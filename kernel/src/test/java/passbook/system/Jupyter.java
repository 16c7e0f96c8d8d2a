package passbook.system;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * A real Jupyter, whose files are all in one scratch folder. Its kernel is installed under a strict
 * umask, from a copy of the jar that is then deleted.
 */
final class Jupyter {
  final Path notebooks;
  private final Path home;
  private final Path programs = Programs.require("jupyter").getParent();

  Jupyter(Path home, String... installOptions) throws IOException, InterruptedException {
    this.home = home;
    notebooks = Files.createDirectories(home.resolve("notebooks"));
    Path download = Files.copy(Programs.JAR, home.resolve("download.jar"));
    List<String> install =
        new ArrayList<>(List.of("/bin/sh", "-c", "umask 077 && exec \"$@\"", "sh"));
    install.addAll(
        List.of(
            Programs.JAVA, "-jar", download.toString(), "install", "--prefix", home.toString()));
    install.addAll(List.of(installOptions));
    Programs.run(new ProcessBuilder(install)).succeeded();
    Files.delete(download);
  }

  Path kernelFolder() {
    return home.resolve("share/jupyter/kernels/passbook");
  }

  /** A program from beside {@code jupyter}, set to run in the folder of notebooks. */
  ProcessBuilder command(String program, String... arguments) {
    List<String> line = new ArrayList<>(List.of(programs.resolve(program).toString()));
    line.addAll(List.of(arguments));
    ProcessBuilder builder = new ProcessBuilder(line).directory(notebooks.toFile());
    builder
        .environment()
        .putAll(
            Map.of(
                "JUPYTER_PATH", home.resolve("share/jupyter").toString(),
                "JUPYTER_DATA_DIR", home.resolve("share/jupyter").toString(),
                "JUPYTER_CONFIG_DIR", home.resolve("config").toString(),
                "JUPYTER_CONFIG_PATH", Programs.CHECKOUT.resolve("scripts/jupyter").toString(),
                // These kernels live for seconds, and the optimising JIT would double their cost.
                "JDK_JAVA_OPTIONS", "-XX:TieredStopAtLevel=1",
                "JUPYTER_RUNTIME_DIR", home.resolve("runtime").toString()));
    return builder;
  }

  /** Runs a copy of a notebook in a fresh kernel, and returns the copy with its outputs. */
  Path execute(Path notebook) throws IOException, InterruptedException {
    Path copy =
        Files.write(notebooks.resolve(notebook.getFileName()), Files.readAllBytes(notebook));
    Programs.run(command("jupyter", "execute", "--inplace", "--timeout=300", copy.toString()))
        .succeeded();
    return copy;
  }
}
