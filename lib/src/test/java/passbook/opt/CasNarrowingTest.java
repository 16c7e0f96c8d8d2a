package passbook.opt;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import passbook.experiment.Pipeline;
import passbook.frontend.jvm.JavaProgram;
import passbook.graph.CasDecision;
import passbook.graph.Detail;
import passbook.graph.Graph;
import passbook.graph.Kind;
import passbook.graph.Location;
import passbook.graph.MemoryOrder;
import passbook.graph.Node;
import passbook.graph.Op;
import passbook.graph.Opcode;
import passbook.graph.Schedule;
import passbook.schedule.Strategy;
import passbook.source.SourceText;
import passbook.verify.ScheduleChecker;
import passbook.verify.ScheduleVerdict;

class CasNarrowingTest {
  private static final JavaProgram PROGRAM =
      JavaProgram.compile(
          new SourceText(
              "Lock.java",
              """
      import java.lang.invoke.*;
      class Base { byte small; int state; }
      class Lock extends Base {
        static final sun.misc.Unsafe U = null;
        static final long STATE, SMALL;
        static final VarHandle H, WIDE, NAME, FIXED;
        static int data, out;
        long wide; String name; final int fixed = out;
        static {
          try {
            STATE = U.objectFieldOffset(Base.class.getDeclaredField("state"));
            SMALL = U.objectFieldOffset(Base.class.getDeclaredField("small"));
            H = MethodHandles.lookup().findVarHandle(Base.class, "state", int.class);
            WIDE = MethodHandles.lookup().findVarHandle(Lock.class, "wide", long.class);
            NAME = MethodHandles.lookup().findVarHandle(Lock.class, "name", String.class);
            FIXED = MethodHandles.lookup().findVarHandle(Lock.class, "fixed", int.class);
          } catch (Exception e) { throw new Error(e); }
        }
        void inherited() { U.compareAndSwapInt(this, STATE, 0, 1); }
        void variable(long at) { U.compareAndSwapInt(this, at, 0, 1); }
        void literal() { U.compareAndSwapInt(this, 20L, 0, 1); }
        void untyped(Object o) { U.compareAndSwapInt(o, STATE, 0, 1); }
        void array(int[] o) { U.compareAndSwapInt(o, STATE, 0, 1); }
        void unrelated(Integer o) { U.compareAndSwapInt(o, STATE, 0, 1); }
        void small() { U.compareAndSwapInt(this, SMALL, 0, 1); }
        void tooWide() { U.compareAndSwapLong(this, STATE, 0, 1); }
        void widened() { WIDE.weakCompareAndSetRelease(this, 0, 1); }
        boolean handled(Object o, Object v) {
          try { return NAME.compareAndSet(o, null, v); } catch (RuntimeException e) { return false; }
        }
        void boxed(Integer v) { H.compareAndSet(this, v, v); }
        void readOnly() { FIXED.compareAndSet(this, 0, 1); }
        int sinks(boolean p) { int x = data; if (p) H.compareAndSet(this, 0, 1); return x; }
        int rises() { while (!H.compareAndSet(this, 0, 1)) {} return data; }
        void spins() { while (!H.compareAndSet(this, 0, data)) {} }
        int merges() { out = data; H.compareAndSet(this, 0, 1); return data; }
        int folds() { int was = data; while (!H.compareAndSet(this, 0, 1)) {} return data - was; }
        int tests() { int was = data; H.compareAndSet(this, 0, 1); return data == was ? 1 : 2; }
        int forks(boolean early) {
          int was = data; if (early) return was; H.compareAndSet(this, 0, 1); return data - was;
        }
        int foldsAbove() { int none = data - data; H.compareAndSet(this, 0, 1); return none; }
        int unused() { int was = data; H.compareAndSet(this, 0, 1); was = data; return 0; }
        int plain() { out = data; H.weakCompareAndSetPlain(this, 0, 1); return data; }
      }
      """));

  @ParameterizedTest
  @CsvSource({
    "inherited, Base.state narrowed",
    "variable, any unknown-offset",
    "literal, any foreign-offset",
    "untyped, any unknown-type",
    "array, any array",
    "unrelated, any no-field",
    "small, any wrong-kind",
    "tooWide, any wrong-kind",
    "widened, Lock.wide narrowed",
    "handled, Lock.name narrowed",
    "boxed, ''",
    "readOnly, ''"
  })
  void eachCasHasItsReason(String method, String expected) {
    assertThat(decisions(Pipeline.schedule(PROGRAM.graph(method)))).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource({
    "sinks, LATEST, SANK",
    "sinks, EARLIEST, ''",
    "rises, EARLIEST, ROSE",
    "rises, LATEST, ''",
    "spins, OUT_OF_LOOPS, LEFT_LOOP",
    "spins, LATEST, ''",
    "merges, LATEST, MERGED",
    "plain, LATEST, ''",
    "folds, LATEST, MERGED",
    "tests, EARLIEST, MERGED",
    "forks, LATEST, MERGED",
    "foldsAbove, LATEST, ''",
    "unused, LATEST, ''"
  })
  void crossingADroppedFenceIsAWarning(String method, Strategy strategy, String expected) {
    Schedule unfenced = Pipeline.schedule(PROGRAM.graph(method), strategy, CasMode.UNFENCED);
    assertThat(crossings(unfenced)).isEqualTo(expected);
    assertThat(crossings(Pipeline.schedule(unfenced.graph(), strategy))).isEqualTo(expected);
    assertThat(crossings(Pipeline.schedule(PROGRAM.graph(method), strategy))).isEmpty();
  }

  @Test
  void aFenceStaysOnceReadsFloat() {
    Schedule again =
        Pipeline.schedule(Pipeline.schedule(PROGRAM.graph("rises")).graph(), CasMode.UNFENCED);
    assertThat(decisions(again)).isEqualTo("Base.state reads-float");
    assertThat(crossings(again)).isEmpty();
  }

  @Test
  void theDisplacementCountsTowardsTheAddress() {
    Graph graph = PROGRAM.graph("literal");
    Node cas = graph.nodes(Opcode.CAS).get(0);
    Detail.Swap displaced =
        new Detail.Swap(Kind.LONG, 4, Location.ANY, MemoryOrder.PLAIN, false, true);
    assertThat(
            CasMode.NARROW
                .decide(graph, cas.withOp(new Op(Opcode.CAS, Kind.INT, displaced)))
                .location())
        .hasToString("Lock.wide");
  }

  @Test
  void aLambdaCanBeTheRule() {
    CasRule rule = (graph, cas) -> CasDecision.unchanged(cas, CasDecision.Reason.CUSTOM);
    Schedule schedule = Pipeline.schedule(PROGRAM.graph("inherited"), rule);
    assertThat(decisions(schedule)).isEqualTo("any custom");
    assertThat(schedule.label()).isEqualTo("out-of-loops, optimal, cas custom");
  }

  @Test
  void narrowingKeepsTheFrameState() {
    Graph graph = Pipeline.schedule(PROGRAM.graph("sinks"), Feature.FRAME_STATES).graph();
    assertThat(graph.nodes(Opcode.CAS).get(0).state()).isNotEqualTo(Node.NONE);
  }

  @Test
  void frameStatesNeedTheFrontEndsGraph() {
    Graph floated = Pipeline.schedule(PROGRAM.graph("sinks")).graph();
    assertThatThrownBy(() -> Pipeline.schedule(floated, Feature.FRAME_STATES))
        .hasMessageContaining("frame states come from bytecode");
  }

  private static String decisions(Schedule schedule) {
    return String.join(
        ", ",
        schedule.casDecisions().stream()
            .map(decision -> decision.location() + " " + decision.reason())
            .toList());
  }

  private static String crossings(Schedule schedule) {
    ScheduleVerdict legality = ScheduleChecker.check(schedule);
    assertThat(legality.isLegal()).isTrue();
    return String.join(
        ", ", legality.warnings().stream().map(warning -> warning.crossing().name()).toList());
  }
}
