package passbook.system;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.Gson;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import passbook.Manual;

/** The jar in a stock IJava kernel, beside Passbook's own kernel. */
class IJavaIT {
  /** Where {@code ./passbook test} puts conda-forge's IJava. */
  static final Path IJAVA =
      Programs.CHECKOUT.resolve(".env.ijava/share/jupyter/kernels/java/ijava-1.4.0.jar");

  private static final List<String> CELLS =
      List.of(
          "class Box { int a, b; }",
          "int pick(Box box, int p) {\n  int x = box.a;\n  if (p > 0) box.b = 1;\n  return x;\n}",
          "var s = schedule(graph(\"pick\"));",
          "chart(s)",
          "why(s, \"x\")",
          "var box = new Box(); box.a = 42; run(s, box, 1)",
          "allocate(s, 4)",
          "int pick(Box box, int p) { int y = box.b; return y; }",
          "graph(\"pick\")",
          "graph(HashMap.class, \"hash\")",
          "graph(SourceText.class, \"name\")",
          "schedule(graph(\"int at(int[] a) {\\n int x = a[0];\\n return x; }\", \"at\"), LATEST)",
          "%%bril p\n@main {\n  a: int = const 4;\n  print a;\n}",
          "graph(p, \"main\")",
          "%help dataset",
          // IJava has an older Gson of its own, which must not take the place of ours.
          "BrilProgram.parse(new SourceText(\"json\", \"{'functions': [{'name': 'main', 'instrs': []}]}\".replace((char) 39, (char) 34)))");

  @Test
  void oneCallGivesTheSameResultsAndPictures(@TempDir Path home) throws Exception {
    Programs.requireThat(Files.exists(IJAVA), "./passbook test must have fetched IJava");
    Jupyter jupyter = new Jupyter(home);
    List<String> ours = shown(jupyter, "", "");
    Files.writeString(
        jupyter.kernelFolder().resolve("kernel.json"),
        new Gson()
            .toJson(
                Map.of(
                    "argv",
                    List.of(Programs.JAVA, "-jar", IJAVA.toString(), "{connection_file}"),
                    "display_name",
                    "IJava",
                    "language",
                    "java")));
    List<String> setUp = Manual.examples("docs/ijava.md", "java");
    String load = setUp.get(0).replace("/path/to/passbook.jar", "\"" + Programs.JAR + "\"");
    List<String> stock = shown(jupyter, load.strip(), setUp.get(1));

    assertThat(ours.get(3)).contains("image/svg+xml");
    assertThat(ours.get(5)).contains("42");
    for (int cell = 0; cell < CELLS.size(); cell++) {
      assertThat(stock.get(cell))
          .as(CELLS.get(cell))
          .doesNotContain("traceback")
          .isEqualTo(ours.get(cell));
    }
    assertThat(stock.get(CELLS.size())).contains("image/svg+xml").doesNotContain("traceback");
  }

  /** What each cell shows, after two cells of set-up. The last uses {@code display}. */
  private static List<String> shown(Jupyter jupyter, String load, String install) throws Exception {
    String[] cells =
        Stream.of(List.of(load, install), CELLS, List.of("display(chart(s));"))
            .flatMap(List::stream)
            .toArray(String[]::new);
    Notebook notebook = Notebook.write(jupyter.notebooks.resolve("scratch.ipynb"), cells);
    return new Notebook(jupyter.execute(notebook.file()))
        .codeCells().stream()
            .skip(2)
            .map(
                cell ->
                    cell.getAsJsonArray("outputs").asList().stream()
                        .map(
                            output ->
                                Objects.requireNonNullElse(
                                        output.getAsJsonObject().get("data"), output)
                                    .toString())
                        .collect(Collectors.joining()))
            .toList();
  }
}
