package passbook.shell;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.ref.WeakReference;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(120)
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class ShellTest {
  private final TestShell cells = new TestShell();

  @BeforeEach
  void forgetWarnings() {
    cells.shell.takeWarnings();
  }

  @AfterAll
  void close() {
    cells.close();
  }

  @Test
  void aFileRunsWhereAVariableHidesThePackageJava() throws CellException {
    try (TestShell own = new TestShell()) {
      own.run("String java = \"source\";");
      assertThat(own.run("package homework; import java.util.List; List.of(java).size()"))
          .isEqualTo(1);
    }
  }

  @Test
  void onlyAnExpressionThatEndsACellIsItsValue() throws CellException {
    assertThat(cells.run("int six = 6; six * 7 // the answer")).isEqualTo(42);
    assertThat(cells.run("six;\n// the end")).isEqualTo(6);
    assertThat(cells.run("six + 1; int seven = 7;")).isNull();
    assertThat(cells.run("seven = 8")).isNull();
    assertThat(cells.run("if (six > 9) seven = 1;\nelse seven = 2;;\nseven")).isEqualTo(2);
  }

  @Test
  void aShownValueIsNotKept() throws CellException {
    WeakReference<Object> shown = new WeakReference<>(cells.run("new int[9]"));
    cells.run("1 + 1");
    System.gc();
    assertThat(shown.get()).isNull();
  }

  @Test
  void typesMayBeSealedAndReferToEachOther() throws CellException {
    Object tree =
        cells.run(
            """
            sealed interface Tree permits Leaf, Fork {}
            record Leaf() implements Tree {}
            record Fork(Tree left) implements Tree {}
            new Object[] {new Fork(new Leaf()), Leaf.class}""");
    assertThat(Shell.textOf(tree)).isEqualTo("[Fork[left=Leaf[]], class Leaf]");
    assertThat(cells.shell.takeWarnings()).isEmpty();
  }

  @Test
  void aCompileErrorPointsAtItsLineAndEndsTheCell() throws CellException {
    assertThat(
            cells.failure("int step = 1;\nint wrong() {\n  return \"x\";\n}\nstep = 2;").report())
        .startsWith("cell:3:10: incompatible types")
        .endsWith("\n      return \"x\";\n             ^");
    assertThat(cells.run("step")).isEqualTo(1);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "\nint open() {",
        "\nStrng s = \"a\";",
        "\nnowhere()",
        "\n\"open",
        "\n)",
        "\n/* open",
        "int a; int b;\n/* open"
      })
  void brokenCodeIsNeverAccepted(String code) {
    assertThat(cells.failure(code).report()).startsWith("cell:2:");
  }

  @Test
  void anExceptionListsTheLinesOfTheCells() throws CellException {
    cells.run("\n/* two\nlines */ int divide(int by) {\n  return 1 / by;\n}");
    assertThat(cells.failure("int zero = 0;\nint one = 1 +\n  divide(zero);").report().lines())
        .containsExactly(
            "java.lang.ArithmeticException: / by zero",
            "  at cell:4, in divide: return 1 / by;",
            "  at cell:3: divide(zero);");
  }

  @Test
  void ourOwnErrorsHaveNoTrace() {
    assertThat(cells.failure("throw new passbook.source.PassbookException(\"no\");").report())
        .isEqualTo("no");
  }

  @Test
  void aMissingNameIsAWarningUntilItIsReached() throws CellException {
    cells.run("\nint early() { return late(); }");
    assertThat(cells.shell.takeWarnings())
        .containsExactly("cell:2:1: early cannot be used until this is declared: method late()");
    assertThat(cells.failure("early()")).hasMessageContaining("method late()");
    assertThat(cells.run("int late() { return 3; } early()")).isEqualTo(3);
  }

  @Test
  void redefiningATypeNamesTheVariablesThatItResets() throws CellException {
    cells.run("class Pair { int a; } Pair lost = new Pair(); Pair remade = new Pair();");
    cells.run("class Pair { int a, b; } Pair remade = new Pair();");
    assertThat(cells.shell.takeWarnings()).singleElement().asString().endsWith("now null: lost");
    assertThat(cells.run("lost == null && remade != null")).isEqualTo(true);
  }

  @Test
  void declaringAVariableAgainKeepsThoseMadeFromIt() throws CellException {
    cells.run("var stem = \"a\"; var word = stem + \"b\"; var size = word.length();");
    cells.run("var stem = \"c\";");
    assertThat(cells.shell.takeWarnings()).isEmpty();
    assertThat(cells.run("stem + word + size")).isEqualTo("cab2");
    assertThat(cells.run("String word = word + \"!\"; word + size")).isEqualTo("ab!2");
    assertThat(cells.run("String word; int size; word + size")).isEqualTo("null0");
  }

  @Test
  void whatHoldsARedefinedTypeIsLostAndANumberMadeFromItIsNot() throws CellException {
    cells.run("class Old { int a = 7; } var seventh = new Old().a;");
    cells.run("List<Old> typed = List.of(new Old()); var inferred = List.of(new Old());");
    cells.run("class Old { int a, b; }");
    assertThat(String.join("\n", cells.shell.takeWarnings()))
        .contains("inferred must be declared again")
        .endsWith("now null: typed");
    assertThat(cells.run("typed + \" \" + seventh")).isEqualTo("null 7");
    assertThat(cells.run("var inferred = List.of(new Old()); inferred.get(0).b")).isEqualTo(0);
  }

  @Test
  void anImportOrAnUnchangedClassKeepsVariables() throws CellException {
    cells.run("class Same { int a; }");
    cells.run("Same same = new Same(); int other;");
    cells.run("import java.time.*; import java.util.List;");
    cells.run("class Same { int a; }");
    assertThat(cells.run("same != null")).isEqualTo(true);
  }

  @Test
  void assertionsAreOn() {
    assertThat(cells.failure("assert 1 > 2 : \"no\";")).hasMessage("no");
  }

  @Test
  void redefiningAMethodKeepsVariables() throws CellException {
    cells.run("int version() { return 1; } int first = version();");
    assertThat(cells.run("int version() { return 2; } first * 10 + version()")).isEqualTo(12);
    assertThat(cells.shell.takeWarnings()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "while (true) {}",
        "do {} while (true);",
        "while (true) try { Thread.sleep(99999); } catch (Throwable ignored) {}",
        "Thread.sleep(999999);",
        "fib(90);",
        "try { Thread.sleep(999999); } catch (InterruptedException ignored) {}",
        "while (true) try { while (true) {} } catch (Throwable ignored) {}",
        "java.util.stream.IntStream.range(0, 99).parallel().forEach(item -> fib(90));",
        "new java.util.concurrent.Semaphore(0).acquireUninterruptibly();"
      })
  void anInterruptEndsTheCellAndKeepsVariables(String endless) throws CellException {
    cells.run("int kept = 41; long fib(int n) { return n < 2 ? n : fib(n - 1) + fib(n - 2); }");
    assertThat(cells.failure("{ Session.current().display(0); " + endless + " }"))
        .hasMessageStartingWith("interrupted");
    assertThat(cells.run("kept + 1")).isEqualTo(42);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "System.exit(3)",
        "Runtime.getRuntime().halt(3)",
        "((IntConsumer) System::exit).accept(3)",
        "((IntConsumer) Runtime.getRuntime()::exit).accept(3)"
      })
  void exitEndsOnlyTheCell(String exit) {
    assertThat(cells.failure(exit)).hasMessageStartingWith("exit(3) ended the cell");
  }

  @Test
  void anInterruptEndsAThreadThatSleepsInTheBackground() throws CellException {
    cells.run(
        """
        var started = new java.util.concurrent.CountDownLatch(1);
        Thread sleeper = new Thread(() -> {
          while (true) try { started.countDown(); Thread.sleep(999999); } catch (Throwable ignored) {}
        });
        sleeper.setUncaughtExceptionHandler((thread, failure) -> {});
        sleeper.start();
        started.await();""");
    cells.shell.interrupt();
    assertThat(cells.run("sleeper.join(); sleeper.isAlive()")).isEqualTo(false);
  }

  @Test
  void anAbandonedCellStopsOnceItsLibraryCallReturns() throws CellException {
    cells.run("var gate = new java.util.concurrent.Semaphore(0); Thread stuck; int turns;");
    assertThat(
            cells.failure(
                """
        while (true) {
          stuck = Thread.currentThread();
          Session.current().display(0);
          gate.acquireUninterruptibly();
          turns++;
        }"""))
        .hasMessageContaining("still running");
    assertThat(cells.run("gate.release(9); stuck.join(); turns")).isEqualTo(1);
  }

  @Test
  void aHugeValueOrMessageIsCut() {
    assertThat(Shell.textOf("x".repeat(3_000_000)))
        .hasSizeLessThan(1_000_100)
        .endsWith("1,000,000 characters");
    assertThat(cells.failure("throw new Error(\"x\".repeat(3_000_000));").getMessage())
        .hasSizeLessThan(1_000_100);
  }

  @Test
  void aStackOverflowHasAShortReport() {
    String report = cells.failure("int deep(int n) { return deep(n + 1) + 1; } deep(0)").report();
    assertThat(report).contains("StackOverflowError", "in deep", "more times");
    assertThat(report.lines()).hasSizeLessThan(15);
  }

  @Test
  void pooledThreadsFindTheSession() throws CellException {
    assertThat(Session.find()).isEmpty();
    assertThat(
            cells.run(
                """
                java.util.concurrent.CompletableFuture.supplyAsync(() -> {
                  Thread.currentThread().setContextClassLoader(null);
                  return Session.current();
                }, work -> new Thread(work).start()).get()"""))
        .isSameAs(cells);
  }

  @Test
  void theAssistantLooksAtTheSnippetUnderTheCursor() {
    Assistant assistant = cells.shell.assistant();
    assertThat(assistant.complete("int a = 1;\nMath.sqr + 1", 19))
        .isEqualTo(new Assistant.Completions(16, List.of("sqrt(")));
    assertThat(assistant.signatures("int a = 1; Math.sqrt(2)", 18))
        .singleElement()
        .asString()
        .contains("sqrt(double");
    assertThat(assistant.signatures("Math.sqrt(", 10)).hasSize(1);
    assertThat(assistant.isComplete("int a = 1; int f() {")).isFalse();
    assertThat(assistant.isComplete("int a = 1; a")).isTrue();
  }
}
