package passbook.system;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A long class's worth of editing, in one kernel. */
class EnduranceIT {
  private static final int EARLY = 100;
  private static final int ROUNDS = 500;
  private static final long MOST_GROWTH_KILOBYTES = 32 << 10;
  private static final String MEASURE =
      """
      System.gc();
      System.out.print("heap " + (Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory() >> 10));""";

  @Test
  void redefiningAndChartingAMethodDoesNotFillTheHeap(@TempDir Path home) throws Exception {
    List<String> cells = new ArrayList<>(List.of("class Box { int a, b; }"));
    for (int round = 1; round <= ROUNDS; round++) {
      cells.add(
          "int pick(Box box, int p) { int x = box.a; if (p > 0) box.b = "
              + round
              + "; return x; }\n"
              + "chart(schedule(graph(\"pick\")))");
      if (round == EARLY || round == ROUNDS) {
        cells.add(MEASURE);
      }
    }
    cells.add("var box = new Box(); pick(box, 1); System.out.print(\"stored \" + box.b);");

    Jupyter jupyter = new Jupyter(home, "--heap", "512");
    Path file = jupyter.notebooks.resolve("rounds.ipynb");
    Notebook.write(file, cells.toArray(String[]::new));
    List<String> outputs = new Notebook(jupyter.execute(file)).outputs();

    assertThat(outputs.stream().filter(output -> output.contains("<img")).count())
        .isEqualTo(ROUNDS);
    assertThat(outputs.get(outputs.size() - 1)).contains("stored " + ROUNDS);
    long early = kilobytes(outputs.get(EARLY + 1));
    long late = kilobytes(outputs.get(ROUNDS + 2));
    System.out.println("live heap: " + early + " KB, then " + late + " KB");
    assertThat(late - early).isLessThan(MOST_GROWTH_KILOBYTES);
  }

  private static long kilobytes(String output) {
    Matcher measure = Pattern.compile("heap (\\d+)").matcher(output);
    assertThat(measure.find()).as(output).isTrue();
    return Long.parseLong(measure.group(1));
  }
}
