package passbook.notebook;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import passbook.source.SourceText;

class PassbookTest {
  @Test
  void theManualHasEveryCall() throws IOException {
    String page = Files.readString(Path.of("..", "docs", "notebook.md"));
    assertThat(
            Stream.of(Passbook.class.getMethods())
                .filter(call -> Modifier.isStatic(call.getModifiers())))
        .isNotEmpty()
        .allSatisfy(
            call -> assertThat(page).containsPattern("`(throw )?" + call.getName() + "\\("));
  }

  @Test
  void scopsTakesWhatScopTakes() {
    SourceText file = Passbook.dataset("row-sums.ll");
    String first = Passbook.scop(file).toString();
    assertThat(Passbook.scops(file).scops().get(0)).hasToString(first);
    assertThat(Passbook.scops(file.text()).scops().get(0)).hasToString(first);
  }

  @Test
  void aSweepNeedsNoNotebookForItsProgressBar() {
    assertThat(Passbook.sweep(Passbook.methods(OptionalInt.class), 4).rows()).hasSize(1);
  }
}
