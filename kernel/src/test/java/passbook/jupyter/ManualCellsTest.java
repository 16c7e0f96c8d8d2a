package passbook.jupyter;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.security.GeneralSecurityException;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import passbook.Manual;
import passbook.jupyter.magic.Magics;

/** Runs each page's Java examples in order, as the cells of a fresh notebook. */
@Timeout(300)
class ManualCellsTest {
  /** GalleryIT and IJavaIT run these. */
  private static final Set<String> RUN_ELSEWHERE = Set.of("docs/gallery.md", "docs/ijava.md");

  static List<String> pages() throws IOException {
    return Manual.pages().stream()
        .filter(page -> !RUN_ELSEWHERE.contains(page) && !Manual.examples(page, "java").isEmpty())
        .toList();
  }

  @ParameterizedTest
  @MethodSource("pages")
  void theExamplesRun(String page) throws GeneralSecurityException {
    try (Kernel kernel = new Kernel(Client.loopback(), Magics.standard(), "1.2");
        Client client = new Client(kernel.connection())) {
      for (String cell : Manual.examples(page, "java")) {
        assertThat(client.run(cell.startsWith("%load ") ? edited(client, cell, page) : cell))
            .as("%s:%n%s", page, cell)
            .filteredOn(ManualCellsTest::isComplaint)
            .isEmpty();
      }
    }
  }

  @Test
  void theAnalysesAreShortAndRight() throws GeneralSecurityException {
    List<String> cells = Manual.examples("docs/data-flow.md", "java");
    assertThat(cells)
        .filteredOn(cell -> cell.contains(".transfer("))
        .hasSize(2)
        .allMatch(cell -> cell.lines().count() <= 15);
    try (Kernel kernel = new Kernel(Client.loopback(), Magics.standard(), "1.2");
        Client client = new Client(kernel.connection())) {
      cells.subList(0, 4).forEach(client::run);
      String check =
          """
      assert liveness.named("Live values").solve().toString().equals(Liveness.of(lir).toString());
      stores.solve().out(2).stream().map(g::describe).sorted().toList()""";
      assertThat(client.run(check))
          .anyMatch(answer -> answer.content().toString().contains("[box.a = i, box.b = n]"));
    }
  }

  /** The pass that a cell loads, with the line changed that the page's diff changes. */
  private static String edited(Client client, String cell, String page) {
    List<String> lines = Manual.examples(page, "diff").get(0).lines().toList();
    return LoadedPass.load(client, cell.substring("%load ".length()).strip())
        .replace(lines.get(0).substring(1), lines.get(1).substring(1))
        .source();
  }

  /** JShell accepts a method that uses an unknown name, and the kernel only notes it. */
  private static boolean isComplaint(Client.Answer answer) {
    String content = answer.content().toString();
    return answer.type().equals("error")
        || (answer.type().equals("stream")
            && (content.contains("\"stderr\"") || content.contains("cannot be used")));
  }
}
