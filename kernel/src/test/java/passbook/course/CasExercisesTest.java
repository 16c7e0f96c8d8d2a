package passbook.course;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import passbook.frontend.jvm.JavaProgram;
import passbook.graph.CasDecision;
import passbook.graph.CasDecision.Reason;
import passbook.graph.Detail;
import passbook.graph.Element;
import passbook.graph.FieldLayout;
import passbook.graph.Graph;
import passbook.graph.Node;
import passbook.graph.Types;
import passbook.opt.CasMode;
import passbook.opt.CasRule;
import passbook.source.SourceText;

class CasExercisesTest {
  private static final JavaProgram LOCKS =
      JavaProgram.compile(
          new SourceText(
              "Lock.java",
              """
              import java.lang.invoke.*;
              class Lock {
                int state, data, out;
                static final VarHandle STATE;
                static {
                  try {
                    STATE = MethodHandles.lookup().findVarHandle(Lock.class, "state", int.class);
                  } catch (Exception e) { throw new Error(e); }
                }
                int sinks(boolean p) { int x = data; if (p) STATE.compareAndSet(this, 1, 0); return x; }
                void sinksIntoAnArm() { int x = data; if (STATE.compareAndSet(this, 1, 0)) out = x; }
                void spins() { while (!STATE.compareAndSet(this, 0, data)) {} }
                void polls() { do { STATE.compareAndSet(this, 0, 1); } while (data == 0); }
                int merges() { out = data; STATE.compareAndSet(this, 0, 1); return data; }
                int plain() { out = data; STATE.weakCompareAndSetPlain(this, 0, 1); return data; }
              }
              """));

  /** Looks the field up with no regard to its size, and perhaps none to the displacement. */
  private static CasDecision lookUp(Graph graph, Node cas, boolean displaced) {
    Detail.Swap swap = (Detail.Swap) cas.op().detail();
    Number offset = graph.node(cas.input(1)).op().number();
    String type = graph.method().parameterTypes().get(graph.node(cas.input(0)).op().index());
    CasDecision unchanged = CasDecision.unchanged(cas, Reason.CUSTOM);
    if (offset == null || type.startsWith("[")) {
      return unchanged;
    }
    long address = offset.longValue() + (displaced ? swap.displacement() : 0);
    return graph
        .program()
        .layout()
        .fieldAt(Types.internalName(type), address)
        .filter(field -> displaced || FieldLayout.sizeOf(field) == swap.values().bytes())
        .map(field -> new CasDecision(cas, field, swap.fence(), Reason.CUSTOM))
        .orElse(unchanged);
  }

  private static String rule(CasRule rule) {
    return Exercises.CAS_RULE.judge(rule).toString();
  }

  private static String method(Exercise<Graph> exercise, String name) {
    return exercise.judge(LOCKS.graph(name)).toString();
  }

  @Test
  void acceptsTheBuiltInRuleAndOneThatNarrowsArraysToo() {
    assertThat(rule(CasMode.NARROW)).contains(": right");
    Grade bolder =
        Exercises.CAS_RULE.judge(
            (graph, cas) -> {
              CasDecision usual = CasMode.NARROW.decide(graph, cas);
              int parameter = graph.node(cas.input(0)).op().index();
              return graph.method().parameterTypes().get(parameter).equals("[I")
                  ? new CasDecision(cas, Element.INT, usual.fence(), Reason.CUSTOM)
                  : usual;
            });
    assertThat(bolder.isRight()).as("%s", bolder).isTrue();
    assertThat(bolder.qualities().get(0).yours()).isLessThan(bolder.qualities().get(0).builtIn());
  }

  @Test
  void rejectsTimidRules() {
    assertThat(rule(CasMode.ANY)).contains("you left it at any");
    assertThat(
            rule(
                (graph, cas) ->
                    new CasDecision(
                        cas, CasMode.NARROW.decide(graph, cas).location(), true, Reason.CUSTOM)))
        .contains("you gave this one a fence");
  }

  @Test
  void rejectsADroppedFence() {
    assertThat(rule(CasMode.UNFENCED)).contains("whose fence was dropped");
  }

  @Test
  void shrinksAnIgnoredDisplacementToItsCas() {
    assertThat(rule((graph, cas) -> lookUp(graph, cas, false)))
        .contains("writes Pair.first", "displacement 4", "first=0 second=1", "first=1 second=0")
        .doesNotContain("31 * sum");
  }

  @Test
  void rejectsACasWiderThanItsField() {
    assertThat(rule((graph, cas) -> lookUp(graph, cas, true))).contains("more than one field");
  }

  @Test
  void acceptsAnyMethodThatShowsTheCrossing() {
    assertThat(method(Exercises.READ_SINKS_PAST_CAS, "sinks")).contains(": right");
    assertThat(method(Exercises.READ_SINKS_PAST_CAS, "sinksIntoAnArm")).contains(": right");
    assertThat(method(Exercises.READ_LEAVES_CAS_LOOP, "spins")).contains(": right");
    assertThat(method(Exercises.READ_LEAVES_CAS_LOOP, "polls")).contains(": right");
  }

  @Test
  void rejectsAnotherCrossingAndACasWithNoFenceToLose() {
    for (Exercise<Graph> exercise :
        List.of(Exercises.READ_SINKS_PAST_CAS, Exercises.READ_LEAVES_CAS_LOOP)) {
      assertThat(method(exercise, "merges")).contains(": wrong", "Instead", "has merged");
      assertThat(method(exercise, "plain")).contains("No CAS in it loses a fence");
    }
  }

  @Test
  void aMistakeCostsItsOwnPartAndTheLast() {
    assertThat(Marks.of(Exercises.CAS_RULE.judge(CasMode.UNFENCED))).isEqualTo("+-+-");
    assertThat(Marks.of(Exercises.CAS_RULE.judge((graph, cas) -> lookUp(graph, cas, true))))
        .isEqualTo("++--");
    assertThat(Marks.of(Exercises.CAS_RULE.judge(CasMode.ANY))).isEqualTo("----");
  }
}
