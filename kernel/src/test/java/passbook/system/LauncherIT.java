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
import java.util.stream.Stream;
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
          "date",
          "git",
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
        """
        case $* in *isl=*) mkdir -p "$5"; step isl; exit ;; esac
        mkdir -p "$4/bin" "$4/lib"; cp "$SCRATCH/jupyter" "$4/bin"; step environment
        : >"$4/lib/libisl.so.23"
        """);
    standIn(
        scratch.resolve("jupyter"), "echo \"jupyter $* with $JUPYTER_CONFIG_DIR in $PWD from $0\"");
    standIn(
        bin.resolve("java"),
        """
        [ "$4" != doctor ] || [ ! -f "$SCRATCH/system-isl" ] || echo "ok       isl           here"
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
  void aCoursesFolderIsOpenedInPlaceOfTheStudentsWork() throws Exception {
    Path course = Files.createDirectory(checkout.resolve("instructor"));
    Files.createFile(course.resolve("nbgrader_config.py"));
    assertThat(Programs.run(launcher("lab").directory(course.toFile())).succeeded())
        .contains(" in " + course + " from ");
  }

  @Test
  void aCommandThatNeedsNoJupyterMakesNoEnvironment() throws Exception {
    assertThat(run("schedule", "a b.java").succeeded()).contains("passbook.jar schedule a b.java");
    assertThat(calls()).containsExactly("build");
  }

  @Test
  void aJupyterOnThePathIsUsedIfItHasNbgraderAndGetsIslIfTheSystemHasNone() throws Exception {
    Files.copy(scratch.resolve("jupyter"), bin.resolve("jupyter"), COPY_ATTRIBUTES);
    standIn(bin.resolve("nbgrader"), "");
    Path isl = Files.createFile(scratch.resolve("system-isl"));
    assertThat(run("lab").succeeded()).contains("from " + bin);
    assertThat(calls()).containsExactly("build", "kernel");
    Files.delete(isl);
    run("lab").succeeded();
    run("lab").succeeded();
    assertThat(calls()).containsExactly("build", "kernel", "isl");
  }

  @Test
  void aJupyterWithoutNbgraderIsUsedOnlyIfNothingCanBeInstalled() throws Exception {
    Files.copy(scratch.resolve("jupyter"), bin.resolve("jupyter"), COPY_ATTRIBUTES);
    Files.createFile(scratch.resolve("fail-isl"));
    Path offline = Files.createFile(scratch.resolve("fail-environment"));
    assertThat(run("lab").succeeded())
        .contains("has no nbgrader", "could not fetch isl", "from " + bin);
    Files.delete(offline);
    assertThat(run("lab").succeeded()).contains("from " + checkout.resolve(".env/bin"));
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
  void workInTheLessonsMovesOutBeforeTheJarIsBuilt() throws Exception {
    Path lesson = trackedLesson();
    Files.writeString(lesson, "answers");
    Files.writeString(lesson.resolveSibling("my notes.txt"), "notes");
    standIn(bin.resolve("mvn"), "cat notebooks/* >kernel/target/passbook.jar");
    assertThat(run("lab").succeeded()).contains("has moved to", " in " + checkout.resolve("work"));
    assertThat(checkout.resolve("work/00-tour.ipynb")).hasContent("answers");
    assertThat(checkout.resolve("work/my notes.txt")).hasContent("notes");
    assertThat(checkout.resolve("kernel/target/passbook.jar")).hasContent("blank");
  }

  @Test
  void laterWorkInTheLessonsReplacesNoneButARegeneratedLessonStays() throws Exception {
    Path lesson = trackedLesson();
    assertThat(run("lab").succeeded()).doesNotContain("your work");
    Files.writeString(checkout.resolve("work/00-tour.ipynb"), "answers");
    Files.writeString(lesson, "edited");
    run("lab").succeeded();
    assertThat(lesson).hasContent("edited");
    Files.createDirectory(lesson.resolveSibling(".ipynb_checkpoints"));
    run("course", "compilers").succeeded();
    assertThat(lesson).hasContent("blank");
    assertThat(checkout.resolve("work/00-tour.ipynb")).hasContent("answers");
    try (Stream<Path> rescued = Files.list(checkout.resolve("work")).filter(Files::isDirectory)) {
      assertThat(rescued.findFirst().orElseThrow().resolve("00-tour.ipynb")).hasContent("edited");
    }
  }

  @Test
  void withoutGitWorkIsOnlyCopied() throws Exception {
    Path lesson = Files.writeString(checkout.resolve("notebooks/00-tour.ipynb"), "answers");
    Files.createDirectory(lesson.resolveSibling(".ipynb_checkpoints"));
    assertThat(run("lab").succeeded()).contains("is copied to");
    assertThat(lesson).hasContent("answers");
    assertThat(checkout.resolve("work/00-tour.ipynb")).hasContent("answers");
  }

  private Path trackedLesson() throws Exception {
    Path lesson = Files.writeString(checkout.resolve("notebooks/00-tour.ipynb"), "blank");
    for (List<String> git : List.of(List.of("git", "init"), List.of("git", "add", "notebooks"))) {
      ProcessBuilder program = new ProcessBuilder(git).directory(checkout.toFile());
      program.environment().keySet().removeIf(name -> name.startsWith("GIT_"));
      Programs.run(program).succeeded();
    }
    return lesson;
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
  void withoutCondaPipIsGivenTheSamePinsAndFetchesIsl() throws Exception {
    Files.delete(bin.resolve("micromamba"));
    assertThat(run("lab").output()).contains("cannot find Jupyter, or micromamba");
    standIn(
        bin.resolve("python3"),
        """
        case $* in *rattler*) exit ;; *fetch-package*) mkdir "$2"; step "$3"; exit ;; esac
        [ "$2" = venv ] || exec cat "$5"
        mkdir -p "$3/bin"; cp "$0" "$3/bin/python"; cp "$SCRATCH/jupyter" "$3/bin"
        """);
    assertThat(run("lab").succeeded())
        .contains("\njupyterlab==4.", "\nnbgrader==")
        .doesNotContain("python==", "conda-forge");
    run("lab").succeeded();
    assertThat(calls()).filteredOn(call -> call.startsWith("isl=0.")).hasSize(1);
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
