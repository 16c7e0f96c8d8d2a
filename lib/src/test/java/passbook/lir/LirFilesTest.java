package passbook.lir;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import passbook.cfg.Ints;
import passbook.source.InputException;
import passbook.source.SourceText;
import passbook.verify.RegisterContents;
import passbook.verify.SymbolicVerifier;

/**
 * Runs the cases in the {@code .lir} files beside this class, which {@code // ----} lines divide. A
 * comment {@code // error: TEXT} marks the line that must be refused. A comment {@code // finds:
 * TEXT} gives the start of one finding; a case has no others.
 */
class LirFilesTest {
  private static final String ERROR = "// error: ";
  private static final String FINDS = "// finds: ";

  @TestFactory
  List<DynamicTest> cases() throws IOException, URISyntaxException {
    List<DynamicTest> tests = new ArrayList<>();
    try (Stream<Path> files =
        Files.list(Path.of(LirFilesTest.class.getResource("cases").toURI()))) {
      for (Path file : files.sorted().toList()) {
        for (String text :
            Pattern.compile("(?m)^(?=// ----)").split(SourceText.read(file).text(), -1)) {
          tests.add(
              DynamicTest.dynamicTest(text.lines().findFirst().orElseThrow(), () -> run(text)));
        }
      }
    }
    return tests;
  }

  private static Allocation parse(String text) {
    return Allocation.parse(new SourceText("case", text), Machine.generic(4));
  }

  private static void run(String text) {
    if (text.contains(ERROR)) {
      int line = (int) text.substring(0, text.indexOf(ERROR) + 1).lines().count();
      assertThatThrownBy(() -> parse(text))
          .isInstanceOf(InputException.class)
          .hasMessageStartingWith("case:" + line + ":")
          .hasMessageContaining(comments(text, ERROR).get(0));
      return;
    }
    Allocation allocation = parse(text);
    List<String> expected = comments(text, FINDS);
    List<String> found =
        SymbolicVerifier.verify(allocation).findings().stream()
            .map(finding -> finding.describe(allocation))
            .toList();
    assertThat(found)
        .hasSameSizeAs(expected)
        .zipSatisfy(expected, (actual, start) -> assertThat(actual).startsWith(start));
  }

  private static List<String> comments(String text, String mark) {
    return text.lines()
        .filter(line -> line.contains(mark))
        .map(line -> line.substring(line.indexOf(mark) + mark.length()))
        .toList();
  }

  @Test
  void contentsShowWhatAnInstructionFindsAndLeaves() {
    Allocation allocation = parse("a: int @r0 = start\nb @r0 = neg.int (a @r0)\nreturn (b @r0)");
    RegisterContents contents = SymbolicVerifier.verify(allocation).contents();
    Register first = allocation.machine().registers().get(0);
    assertThat(List.of(contents.at(0, first), contents.at(2, first), contents.at(3, first)))
        .containsExactly(Ints.EMPTY, Ints.of(0), Ints.of(1));
  }
}
