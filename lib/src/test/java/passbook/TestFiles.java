package passbook;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import passbook.frontend.jvm.JavaProgram;
import passbook.graph.Graph;
import passbook.source.SourceText;

/** The text files that tests read. */
public final class TestFiles {
  private TestFiles() {}

  /** Every file of a folder of the test resources, by name. There must be at least one. */
  public static List<SourceText> in(String folder) {
    try (Stream<Path> files = Files.list(Path.of("src/test/resources", folder))) {
      List<SourceText> texts = files.sorted().map(SourceText::read).toList();
      assertThat(texts).isNotEmpty();
      return texts;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The graph of the method {@code f} among some members of a class, which may use {@code Box}. */
  public static Graph graphOf(String members) {
    String source = "class Demo { static class Box { int a, b; Box next; }\n" + members + "\n}";
    return JavaProgram.compile(new SourceText("Demo.java", source)).graph("f");
  }
}
