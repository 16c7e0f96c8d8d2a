package passbook.graph.rewrite;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static passbook.graph.Opcode.ADD;
import static passbook.graph.Opcode.CALL;
import static passbook.graph.Opcode.CONSTANT;
import static passbook.graph.Opcode.DIV;
import static passbook.graph.Opcode.LOAD;
import static passbook.graph.Opcode.MUL;
import static passbook.graph.Opcode.NEG;
import static passbook.graph.Opcode.PARAMETER;
import static passbook.graph.Opcode.PHI;
import static passbook.graph.Opcode.REM;
import static passbook.graph.Opcode.SHL;
import static passbook.graph.Opcode.SUB;
import static passbook.graph.Opcode.WRITE;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import passbook.experiment.Pipeline;
import passbook.experiment.Programs;
import passbook.graph.Graph;
import passbook.graph.Node;
import passbook.graph.Op;
import passbook.graph.Program;
import passbook.graph.analysis.Users;
import passbook.opt.FloatingReads;
import passbook.run.Interpreter;
import passbook.source.PassbookException;
import passbook.source.SourceText;
import passbook.verify.GraphVerifier;

class RewriterTest {
  private static final Program PROGRAM =
      Programs.parse(
          new SourceText(
              "Demo.java",
              """
              class Demo {
                static int s;
                static int ones(int x) { int y = x * 1; return y * 1 + y * y; }
                static long eight(long x) { return x * 8; }
                static int known() { int x = 6, zero = 0; return x * 7 + -x + (zero > 0 ? x / zero : 0); }
                static int loop(int n) { int k = 3; while (n-- > 0) k = k * 1; return k; }
                static int rest(int x, int y) { return x % y; }
                static int stored(int x) { s = x; s = 2; return s + Math.abs(x); }
              }"""));
  private static final Rule TIMES_ONE = n -> n.is(MUL) && n.right().isConstant(1) ? n.left() : n;

  private static Graph rewrite(String method, Rule... rules) {
    Graph graph = Rewriter.rewrite(PROGRAM.graph(method), rules);
    assertThat(GraphVerifier.verify(graph)).isEmpty();
    return graph;
  }

  private static Object run(Graph graph, Object... arguments) {
    Interpreter interpreter = new Interpreter(callee -> Pipeline.schedule(graph));
    return interpreter.run(Pipeline.schedule(graph), arguments).value();
  }

  private static void assertRefused(Graph graph, Rule rule, String... parts) {
    assertThatThrownBy(() -> Rewriter.rewrite(graph, rule))
        .isInstanceOf(PassbookException.class)
        .hasMessageContainingAll(parts);
  }

  @Test
  void whatDiedIsRemoved() {
    Graph graph = rewrite("ones", TIMES_ONE);
    assertThat(graph.nodes(MUL)).hasSize(1);
    assertThat(graph.nodes(CONSTANT)).isEmpty();
    assertThat(run(graph, 5)).isEqualTo(30);
  }

  @Test
  void rulesThatChangeNothingGiveTheSameGraph() {
    Graph graph = PROGRAM.graph("eight");
    Rule copy = n -> n.is(MUL) ? n.left().apply(MUL, n.right()) : n;
    assertThat(Rewriter.rewrite(graph, TIMES_ONE, copy)).isSameAs(graph);
  }

  @Test
  void aLongIsShiftedByAnInt() {
    Graph graph =
        rewrite("eight", n -> n.is(MUL) && n.right().value() == 8 ? n.left().apply(SHL, 3) : n);
    assertThat(graph.nodes(SHL)).hasSize(1);
    assertThat(run(graph, 1L << 40)).isEqualTo(1L << 43);
  }

  @Test
  void foldingLeavesADivisionByZero() {
    Graph graph = rewrite("known", Term::evaluated);
    assertThat(graph.nodes()).noneMatch(node -> node.is(MUL) || node.is(NEG));
    assertThat(graph.nodes(DIV)).hasSize(1);
    assertThat(run(graph)).isEqualTo(36);
  }

  @Test
  void whatComesRoundALoopIsSeenInTheNextRound() {
    Rule idlePhi = n -> n.is(PHI) && n.right().equals(n) ? n.left() : n;
    assertThat(rewrite("loop", idlePhi).nodes(PHI)).hasSize(2);
    assertThat(rewrite("loop", idlePhi, TIMES_ONE).nodes(PHI)).hasSize(1);
  }

  @Test
  void aNewDivisionWaitsForTheZeroCheck() {
    Graph graph =
        rewrite(
            "rest",
            n ->
                n.is(REM)
                    ? n.left().apply(SUB, n.left().apply(DIV, n.right()).apply(MUL, n.right()))
                    : n);
    assertThat(graph.nodes(DIV).get(0).guard())
        .isEqualTo(PROGRAM.graph("rest").nodes(REM).get(0).guard());
    assertThat(run(graph, 17, 5)).isEqualTo(2);
  }

  @Test
  void usersComeOnceAndFollowAReplacementAtOnce() {
    Graph graph = PROGRAM.graph("ones");
    assertThat(new Users(graph).of(graph.nodes(MUL).get(0)))
        .extracting(Node::code)
        .containsExactly(MUL, MUL);
    List<List<Term>> seen = new ArrayList<>();
    rewrite(
        "ones",
        TIMES_ONE,
        n -> {
          if (n.is(ADD)) {
            seen.add(n.left().users());
          }
          return n;
        });
    assertThat(seen).hasSize(2);
    assertThat(seen.get(0)).extracting(Term::code).containsExactlyInAnyOrder(MUL, ADD);
  }

  @Test
  void aLoadOrAWriteLeavesTheControlChain() {
    Graph graph =
        rewrite(
            "stored",
            n -> n.is(LOAD) ? n.control().get(0).left() : n,
            n -> n.is(WRITE) && n.next().get(0).is(WRITE) ? n.removed() : n);
    assertThat(graph.nodes(LOAD)).isEmpty();
    assertThat(graph.nodes(WRITE)).hasSize(1);
    assertThat(run(graph, -5)).isEqualTo(7);
  }

  @Test
  void rulesThatNeverSettleAreShown() {
    Graph graph = PROGRAM.graph("eight");
    assertRefused(
        graph,
        n -> n.is(MUL) ? n.right().apply(MUL, n.left()) : n,
        "have not settled on",
        "eight",
        "rule 1: n");
    // This one grows the graph, by one node in each round.
    assertRefused(
        graph,
        n -> n.is(MUL) ? n.left().apply(MUL, n.right()).apply(ADD, 0) : n,
        "have not settled");
  }

  @Test
  void aWrongAnswerIsRefusedWithItsReason() {
    Graph graph = PROGRAM.graph("stored");
    assertRefused(graph, n -> null, "rule 1 gave null");
    assertRefused(graph, n -> n.is(CALL) ? n.left() : n, "only values with no effect");
    assertRefused(
        graph, n -> n.is(ADD) ? n.make(Op.constant(1L)) : n, "one is int and the other long");
    assertRefused(graph, n -> n.is(ADD) ? n.removed() : n, "only a write");
    assertRefused(graph, n -> n.is(ADD) ? n.apply(PHI) : n, "cannot make a phi");
    assertRefused(graph, n -> n.is(ADD) ? n.memory() : n, "not a floating read");
    assertRefused(graph, n -> n.is(PARAMETER) ? n.constant(n.value()) : n, "not a constant");
    assertRefused(
        new FloatingReads().run(graph), n -> n.is(WRITE) ? n.removed() : n, "the last kill before");
    List<Term> kept = new ArrayList<>();
    Rewriter.rewrite(graph, n -> kept.add(n) ? n : n.left());
    assertRefused(graph, n -> kept.get(0), "another graph");
  }
}
