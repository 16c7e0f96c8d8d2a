package passbook.jupyter;

import static org.assertj.core.api.Assertions.assertThat;

import java.security.GeneralSecurityException;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import passbook.jupyter.magic.Magics;

/** What a newcomer gets wrong, and whether the answer says how to go on. */
@Timeout(120)
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class MistakesTest {
  private Kernel kernel;
  private Client client;

  @BeforeAll
  void start() throws GeneralSecurityException {
    kernel = new Kernel(Client.loopback(), Magics.standard(), "1.2");
    client = new Client(kernel.connection());
    client.run(
        """
        class Box { int a; Box(int a) { this.a = a; } }
        int pick(Box box, int p) { int x = box.a; if (p > 0) box.a = 1; return x; }
        var g = graph("pick");
        var s = schedule(g);
        """);
  }

  @AfterAll
  void stop() {
    client.close();
    kernel.close();
  }

  private String answers(String cell) {
    return client.run(cell).toString();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          schedule("pick")                    | gives the graph of a method
          allocate(s)                         | Hint: give a number of registers
          chart(s).save("a.svg")              | gives the path of a file
          s.save(Path.of("a.svg"))            | picture(value).save(...)
          int early; package homework;        | Hint: a package line must be the first
          graph?                              | Hint: %help lists the calls
          schedule(null)                      | schedule met a null
          graph("int one() { return 1; }")    | give both
          graph("Reads.java", "stays")        | pass dataset(NAME)
          graph(dataset("Reads.java"))        | name a method too
          graph(dataset("atax.ll"))           | this is LLVM IR
          scop("void f(int *A) { *A = 0; }")  | IR:1:1: this is C
          killSteps(s).blocks(50, 60)         | from 0 to 3
          why(s, "int x = box.a;")            | the last block allowed is B0
          g.node(0).input(1)                  | n0 start has no input 1
          s.nodes(4)                          | its blocks are 0 to 3
          grade(Exercises.SCALAR_HOME, () -> null) | it returned or passed null
          why(s, "4")                         | the last block allowed is B0
          graph("Box.Box").method().name()    | <init>
          """)
  void aCellGetsAnAnswerThatHelps(String cell, String answer) {
    assertThat(answers(cell)).contains(answer).doesNotContain("at passbook.");
  }

  @Test
  void aCallThatFitsNoOverloadListsThemBriefly() {
    assertThat(answers("run(g, 1)"))
        .contains("run(Graph, int); the nearest are", "run(Schedule, Object...)")
        .contains("Hint: schedule(g)")
        .doesNotContain("is not applicable");
  }

  @Test
  void pastedLirRunsOnTheNotebooksClasses() {
    client.run(
        """
        %%lir pasted
        lir v1 static get(Box): int
          box: ref = start
          x: int = read Box.a: int (box)
          return (x)
        """);
    assertThat(answers("run(allocate(pasted), new Box(7))")).contains("returned 7");
  }

  @Test
  void aScheduleFromBeforeItsClassWasRedefinedSaysSo() {
    client.run("class Old { int a; } int of(Old old) { return old.a; }");
    client.run("Schedule early = schedule(graph(\"of\"));");
    client.run("class Old { int a, b; }");
    assertThat(answers("run(early, new Old())")).contains("if it was redefined");
  }

  @Test
  void aMagicBelowJavaIsPointedOut() {
    assertThat(answers("int mine;\n%%bril b\n@main { }")).contains("must be at the top");
  }

  @Test
  void aVariableWhoseCellFailedIsNamed() {
    client.run("var lost = schedule(graph(\"pcik\"));");
    assertThat(answers("var drawn = chart(lost);"))
        .contains("chart needs a value, but lost is null")
        .doesNotContain("at passbook.");
    assertThat(answers("lost.graph()")).contains("java.lang.NullPointerException");
  }

  @Test
  void aMethodThatWaitsForANameSaysSoWhenItsGraphIsAsked() {
    client.run("int waiting() { return later(); }");
    assertThat(answers("graph(\"waiting\")")).contains("until this is declared: method later()");
  }

  @Test
  void aHiddenCallOrTypeIsNamedAndCanStillBeReached() {
    client.run("int move(int from, int to) { return to - from; }\nclass Node {}");
    assertThat(answers("move(s, \"x\", 1)")).contains("write Passbook.move(...)");
    assertThat(answers("verify(Passbook.move(s, \"x\", 3))")).contains("ILLEGAL");
    assertThat(answers("Node first = g.node(0);")).contains("write passbook.graph.Node");
  }
}
