package passbook.jupyter.help;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.lang.reflect.Modifier;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import passbook.jupyter.Imports;
import passbook.jupyter.KernelSession;
import passbook.jupyter.Questions;
import passbook.jupyter.magic.Magics;
import passbook.notebook.Datasets;
import passbook.notebook.Passbook;
import passbook.shell.Shell;
import passbook.source.SourceText;

@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class HelpTest {
  private final Magics magics = Magics.standard();
  private final Shell shell =
      new Shell(
          new KernelSession(new CompletableFuture<>(), new CompletableFuture<>()), Imports.ALL);

  @AfterAll
  void close() {
    shell.close();
  }

  @Test
  void everyCallIsListedAndHasJavadoc() {
    List<Declaration> calls =
        Javadocs.topics().stream().flatMap(topic -> topic.calls().stream()).toList();
    assertThat(calls.stream().map(call -> call.key().member()))
        .containsExactlyInAnyOrderElementsOf(callNames().toList());
    assertThat(calls.stream().filter(call -> call.summary().isEmpty()).map(Declaration::heading))
        .as("calls without Javadoc")
        .isEmpty();
  }

  @Test
  void shiftTabShowsEveryOverloadOfACall() {
    for (String name : List.of("chart", "verify", "display")) {
      assertThat(inspect(name + "(|"))
          .contains(Javadocs.calls(name).stream().map(Declaration::inFull).toList())
          .doesNotContain("{@", "<p>");
    }
  }

  @Test
  void shiftTabShowsClassesMethodsAndConstants() throws Exception {
    assertThat(inspect("Source|Text text")).contains("source.SourceText\n    The text of a file");
    assertThat(inspect("SourceText.re|ad(null)")).contains("Reads a file in UTF-8");
    assertThat(inspect("schedule(g, LAT|EST)")).startsWith("Strategy.LATEST\n    ");
    assertThat(inspect("display(cha|rt(s))")).startsWith("Picture chart(");
    assertThat(inspect("why(f(1), \")\", |")).startsWith("ReadExplanation why(");
    assertThat(Questions.completeJava(shell.assistant(), "alloc", 5).matches())
        .contains("allocate(");
    assertThat(inspect("Program.NO|NE")).contains("Surroundings that know nothing");
    assertThat(inspect("Math.sq|rt")).startsWith("double Math.sqrt(double").hasLineCount(1);
  }

  @Test
  void aRecordsComponentsAreNotTakenForParameters() throws Exception {
    shell.run(new SourceText("cell", "record Pair(int left, int right) {}"));
    assertThat(inspect("Pa|ir")).isEqualTo("Pair");
    assertThat(inspect("new Pair(|")).isEqualTo("Pair(int left, int right)");
    assertThat(inspect("new Pair(1, 2).le|ft()")).isEqualTo("int Pair.left()");
  }

  @Test
  void aCellsOwnClassDoesNotBorrowOurJavadoc() throws Exception {
    shell.run(new SourceText("cell", "class Interpreter { void withMaxSteps(long steps) {} }"));
    assertThat(inspect("new Interpreter().withMax|Steps")).contains("withMaxSteps").hasLineCount(1);
  }

  @Test
  void shiftTabExplainsAMagicAndReadsTheJavaAfterOne() {
    assertThat(inspect("%%br|il p\n@main {}")).startsWith("%%bril NAME\n    reads Bril");
    assertThat(inspect("%%bril p\ngra|ph")).isEmpty();
    assertThat(inspect("%jars a.jar\ndata|set")).contains("one of the sample programs");
  }

  @Test
  void theOverviewHasCallsMagicsAndDatasets() {
    assertThat(help(""))
        .contains("  SourceText dataset(String name)\n      The text of one", "%%llvm NAME")
        .contains(Datasets.names());
  }

  @Test
  void oneNameIsShownInFull() {
    assertThat(help("graph")).contains("Graph graph(String method)", "overloads", "%%graph NAME");
    assertThat(help("SourceText"))
        .contains("The text of a file", "SourceText.read(")
        .as("what is internal")
        .doesNotContain("SourceText.decode(");
    assertThat(help("SourceText.read")).contains("UTF-16").doesNotContain("name()");
    assertThat(help("LATEST")).startsWith("Strategy.LATEST");
    for (String unknown : List.of("grahp", "Help", "Lexer", ".", "a.", "(*")) {
      assertThatThrownBy(() -> help(unknown)).hasMessageContaining("no call, magic or class");
    }
  }

  @Test
  void markupBecomesPlainText() {
    String source =
        """
        package p;
        /**
         * Keeps {@code a <
         * b} &amp; {@link Other#more}.
         *
         * <ul><li>one <li>two</ul>
         * <pre>{@code
         * if (a)
         *   b();
         * }</pre>
         *
         * @param size how many
         */
        public record Sample(int size) {}
        """;
    List<Declaration> declared = Declarations.in(new SourceText("Sample", source));
    assertThat(declared.get(0).javadoc())
        .startsWith("Keeps a < b & Other.more.\n- one\n- two\n\n")
        .containsPattern("if \\(a\\)\n {2,3}b\\(\\);\n\nsize: how many$");
    assertThat(declared.get(1).inFull()).isEqualTo("int Sample.size()\n    how many");
  }

  private static Stream<String> callNames() {
    return Stream.of(Passbook.class.getMethods())
        .filter(method -> Modifier.isStatic(method.getModifiers()))
        .map(method -> method.getName());
  }

  private String help(String name) {
    return Help.text(magics.all(), name);
  }

  /** The bar marks the cursor. */
  private String inspect(String code) {
    return Questions.explain(shell.assistant(), magics, code.replace("|", ""), code.indexOf('|'));
  }
}
