package passbook.system;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.io.TempDir;

/** The kernel as a process of its own, in a small heap and under an awkward path. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class InstalledKernelIT {
  private Jupyter jupyter;

  @BeforeAll
  void install(@TempDir Path home) throws Exception {
    jupyter = new Jupyter(home.resolve("my 'kernels'"), "--heap", "160");
  }

  @Test
  @Order(1)
  void aStaleArchiveCostsOnlySpeed() throws Exception {
    int release = Runtime.version().feature();
    assumeTrue(release < 18 || release > 23, "this JDK gets no archive");
    Path archive = jupyter.kernelFolder().resolve("classes.jsa");
    assertThat(archive).isNotEmptyFile();
    byte[] sound = Files.readAllBytes(archive);
    Files.writeString(archive, "from another JDK");
    assertThat(outputs("6 * 7").get(0)).contains("\"42\"");
    Files.write(archive, sound);
  }

  @Test
  void otherUsersCanReadIt() throws Exception {
    try (Stream<Path> files = Files.walk(jupyter.kernelFolder().getParent())) {
      for (Path file : files.toList()) {
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
            .as("%s", file)
            .endsWith(Files.isDirectory(file) ? "r-x" : "r--");
      }
    }
  }

  @Test
  void theJarAloneWritesATourThatRuns(@TempDir Path course) throws Exception {
    String jar = jupyter.kernelFolder().resolve("passbook.jar").toString();
    Programs.run(new ProcessBuilder(Programs.JAVA, "-jar", jar, "course", course.toString()))
        .succeeded();
    assertThat(new Notebook(jupyter.execute(course.resolve("00-tour.ipynb"))).outputs())
        .anyMatch(output -> output.contains("image/svg+xml"))
        .noneMatch(output -> output.contains("\"stderr\""));
  }

  @Test
  void aFullHeapFailsTheCellAndCanBeEmptied() throws Exception {
    List<String> outputs =
        outputs(
            "int kept = 41; List<long[]> hoard = new LinkedList<>();",
            "while (true) { hoard.add(new long[1000]); System.out.println(hoard.size()); }",
            "while (true) hoard.add(new long[10]);",
            "hoard.clear();",
            // As one snippet, so that the thread that meets the full heap is never javac's.
            "{ Thread filler = new Thread(() -> { while (true) hoard.add(new long[99]); }); filler.start(); filler.join(); }",
            "hoard = null;",
            "System.out.print(\"kept \" + kept);");
    for (int cell : List.of(1, 2, 4)) {
      assertThat(outputs.get(cell)).as("cell %d", cell).contains("OutOfMemoryError");
    }
    assertThat(outputs.get(6)).contains("kept 41");
  }

  @Test
  void aCellOutlastsAStallOfTheWholeProcess() throws Exception {
    String stall = "kill -STOP $PPID; sleep 3; kill -CONT $PPID; sleep 1";
    assertThat(
            outputs("42 + new ProcessBuilder(\"sh\", \"-c\", \"" + stall + "\").start().waitFor()"))
        .singleElement()
        .asString()
        .contains("\"42\"");
  }

  @Test
  void exitByAnyRouteEndsOnlyTheCell(@TempDir Path library) throws Exception {
    Path source =
        Files.writeString(
            library.resolve("Quit.java"),
            "package rude; public class Quit { public static void now() { System.exit(3); } }");
    ToolProvider.getSystemJavaCompiler()
        .run(null, null, null, "-d", library.toString(), source.toString());
    List<String> outputs =
        outputs(
            "int kept = 41; System.class.getMethod(\"exit\", int.class).invoke(null, 3)",
            "java.lang.invoke.MethodHandles.lookup().unreflect(Runtime.class.getMethod(\"halt\", int.class)).invoke(Runtime.getRuntime(), 3)",
            "%jars " + library + "\nrude.Quit.now()",
            "void quit() { System.exit(3); } run(schedule(graph(\"quit\")))",
            "System.out.print(\"kept \" + kept);");
    assertThat(outputs.subList(0, 3)).allMatch(output -> output.contains("exit(3) ended the cell"));
    assertThat(outputs.get(3)).contains("exited with status 3");
    assertThat(outputs.get(4)).contains("kept 41");
  }

  @Test
  void conformsToTheProtocol() throws Exception {
    Programs.requireThat(
        Files.exists(Programs.require("jupyter").resolveSibling("python3"))
            && Programs.run(jupyter.command("python3", "-c", "import jupyter_kernel_test")).exit()
                == 0,
        "jupyter_kernel_test must be installed beside Jupyter");
    Path script = Path.of(getClass().getResource("conformance.py").toURI());
    assertThat(Programs.run(jupyter.command("python3", script.toString())).succeeded())
        .contains("OK");
  }

  private List<String> outputs(String... cells) throws Exception {
    Notebook notebook = Notebook.write(jupyter.notebooks.resolve("scratch.ipynb"), cells);
    return new Notebook(jupyter.execute(notebook.file())).outputs();
  }
}
