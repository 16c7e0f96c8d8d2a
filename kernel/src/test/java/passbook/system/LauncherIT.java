package passbook.system;

import static java.nio.file.StandardCopyOption.COPY_ATTRIBUTES;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs a copy of {@code ./passbook} among stand-ins for Java, Maven and the installers. */
@Timeout(120)
class LauncherIT {
  private static final List<String> TOOLS =
      List.of(
          "basename",
          "cat",
          "chmod",
          "cksum",
          "cp",
          "dirname",
          "find",
          "ln",
          "mkdir",
          "mv",
          "readlink",
          "rm",
          "rmdir",
          "sed",
          "sleep",
          "tee");

  /** A stand-in logs its call, does half of its work, and hangs or fails there if told to. */
  private static final String STEP =
      """
      step() {
        echo "$1" >>"$SCRATCH/calls"
        while [ -f "$SCRATCH/hang-$1" ]; do sleep 0.05; done
        [ ! -f "$SCRATCH/fail-$1" ] || exit 1
      }
      """;

  @TempDir private Path scratch;
  private Path checkout;
  private Path bin;

  @BeforeEach
  void copyTheLauncher() throws IOException {
    checkout = scratch.toRealPath().resolve("my checkout");
    bin = Files.createDirectory(scratch.resolve("bin"));
    for (String folder : List.of("scripts", "notebooks", "lib/src/main")) {
      Files.createDirectories(checkout.resolve(folder));
    }
    for (String file : List.of("passbook", "scripts/setup.sh", "environment.yml")) {
      Files.copy(Programs.CHECKOUT.resolve(file), checkout.resolve(file), COPY_ATTRIBUTES);
    }
    for (String tool : TOOLS) {
      standIn(bin.resolve(tool), "exec '" + Programs.require(tool) + "' \"$@\"");
    }
    standIn(bin.resolve("mvn"), "echo jar >kernel/target/passbook.jar; step build");
    standIn(
        bin.resolve("micromamba"),
        "mkdir -p \"$4/bin\"; cp \"$SCRATCH/jupyter\" \"$4/bin\"; step environment");
    standIn(scratch.resolve("jupyter"), "echo \"jupyter $* with $JUPYTER_CONFIG_DIR\"");
    standIn(
        bin.resolve("java"),
        """
        [ "$4" = install ] || { echo "java $*"; exit; }
        mkdir -p "$6/share/jupyter/kernels/passbook"
        : >"$6/share/jupyter/kernels/passbook/kernel.json"
        step kernel""");
  }

  @Test
  void aSecondStartInstallsAndBuildsNothing() throws Exception {
    assertThat(run("lab", "--no-browser").succeeded())
        .contains("jupyter lab --no-browser with " + checkout);
    assertThat(run("lab").succeeded()).doesNotContain("passbook:");
    assertThat(calls()).containsExactly("build", "environment", "kernel");
  }

  @Test
  void aCommandThatNeedsNoJupyterMakesNoEnvironment() throws Exception {
    assertThat(run("schedule", "a b.java").succeeded()).contains("passbook.jar schedule a b.java");
    assertThat(calls()).containsExactly("build");
  }

  @Test
  void aJupyterOnThePathIsUsed() throws Exception {
    Files.copy(scratch.resolve("jupyter"), bin.resolve("jupyter"), COPY_ATTRIBUTES);
    run("lab").succeeded();
    assertThat(calls()).containsExactly("build", "kernel");
  }

  @Test
  void aNewerSourceIsBuilt() throws Exception {
    run("doctor").succeeded();
    Path source = Files.createFile(checkout.resolve("lib/src/main/New.java"));
    Files.setLastModifiedTime(source, FileTime.from(Instant.now().plusSeconds(5)));
    run("doctor").succeeded();
    assertThat(calls()).containsExactly("build", "build");
  }

  @Test
  void workInANotebookIsBuiltOnlyForACommandThatHandsItOn() throws Exception {
    run("lab").succeeded();
    Path lesson = Files.createFile(checkout.resolve("notebooks/00-tour.ipynb"));
    Files.setLastModifiedTime(lesson, FileTime.from(Instant.now().plusSeconds(5)));
    run("lab").succeeded();
    assertThat(calls()).containsExactly("build", "environment", "kernel");
    run("course", "compilers").succeeded();
    assertThat(calls()).containsExactly("build", "environment", "kernel", "build");
  }

  @ParameterizedTest
  @ValueSource(strings = {"build", "environment", "kernel"})
  void aStepThatWasKilledIsDoneAgain(String step) throws Exception {
    Path hang = Files.createFile(scratch.resolve("hang-" + step));
    Process first = launcher("lab").start();
    while (!calls().contains(step)) {
      Thread.sleep(20);
    }
    Programs.kill(first);
    Files.delete(hang);
    assertThat(run("lab").succeeded()).contains("jupyter lab");
    assertThat(calls()).hasSize(4).filteredOn(step::equals).hasSize(2);
  }

  @ParameterizedTest
  @ValueSource(strings = {"build", "environment", "kernel"})
  void aStepThatFailedIsDoneAgain(String step) throws Exception {
    Path fail = Files.createFile(scratch.resolve("fail-" + step));
    assertThat(run("lab").exit()).isNotZero();
    Files.delete(fail);
    run("lab").succeeded();
    assertThat(calls()).hasSize(4).filteredOn(step::equals).hasSize(2);
  }

  @Test
  void twoStartsAtOnceBuildOnce() throws Exception {
    Path hang = Files.createFile(scratch.resolve("hang-build"));
    Process first = launcher("doctor").start();
    while (calls().isEmpty()) {
      Thread.sleep(20);
    }
    Process second = launcher("doctor").start();
    assertThat(second.errorReader().readLine()).contains("waiting for process " + first.pid());
    Files.delete(hang);
    assertThat(List.of(first.waitFor(), second.waitFor())).containsOnly(0);
    assertThat(calls()).containsExactly("build");
  }

  @Test
  void withoutCondaPipIsGivenTheSamePins() throws Exception {
    Files.delete(bin.resolve("micromamba"));
    assertThat(run("lab").output()).contains("cannot find Jupyter, or micromamba");
    standIn(
        bin.resolve("python3"),
        """
        [ "$2" = venv ] || exec cat "$5"
        mkdir -p "$3/bin"; cp "$0" "$3/bin/python"; cp "$SCRATCH/jupyter" "$3/bin"
        """);
    assertThat(run("lab").succeeded())
        .contains("\njupyterlab==4.")
        .doesNotContain("python==", "conda-forge");
  }

  private static void standIn(Path file, String body) throws IOException {
    Files.writeString(file, "#!/bin/sh\n" + STEP + body + "\n");
    Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rwx------"));
  }

  private ProcessBuilder launcher(String... arguments) {
    List<String> line = new ArrayList<>(List.of(checkout.resolve("passbook").toString()));
    line.addAll(List.of(arguments));
    ProcessBuilder launcher = new ProcessBuilder(line).directory(scratch.toFile());
    launcher.environment().clear();
    launcher.environment().put("PATH", bin.toString());
    launcher.environment().put("SCRATCH", scratch.toString());
    return launcher;
  }

  private Programs.Result run(String... arguments) throws Exception {
    return Programs.run(launcher(arguments));
  }

  private List<String> calls() throws IOException {
    Path log = scratch.resolve("calls");
    return Files.exists(log) ? Files.readAllLines(log) : List.of();
  }
}
