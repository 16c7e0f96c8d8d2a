package passbook.dataflow;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigInteger;
import java.util.*;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.UnaryOperator;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import passbook.alloc.*;
import passbook.cfg.*;
import passbook.dataflow.DataFlow.Visit;
import passbook.experiment.Pipeline;
import passbook.experiment.programs.RandomProgram;
import passbook.experiment.programs.RandomPrograms;
import passbook.frontend.jvm.JavaProgram;
import passbook.lir.*;
import passbook.source.PassbookException;
import passbook.source.SourceText;

class DataFlowTest {
  private static final int SEEDS = Integer.getInteger("passbook.seeds", 100);

  /** B1 heads a loop, which B2 closes and B3 leaves. */
  private static final FlowGraph LOOP =
      FlowGraph.of(Ints.of(1), Ints.of(2, 3), Ints.of(1), Ints.EMPTY);

  private record Sum(Object left, Object right) {}

  private static Lir randomLir(int seed) {
    Machine machine = Machine.generic(4);
    return Lir.parse(new SourceText("seed " + seed, RandomLir.text(seed, machine)), machine);
  }

  private static void assertAgreesWithLiveness(Lir lir) {
    Facts<Set<Value>> facts =
        DataFlow.backward(lir, Set.<Value>of())
            .named("Live values")
            .meet(DataFlow::union)
            .onEdge((edge, live) -> DataFlow.union(live, lir.phiInputs(edge)))
            .transfer(
                (block, live) -> {
                  for (int index = lir.last(block); index >= lir.first(block); index--) {
                    live.removeAll(lir.definedBy(index));
                    live.addAll(lir.usedBy(index));
                  }
                  lir.phis(block).forEach(phi -> live.remove(lir.value(phi.value())));
                  return live;
                })
            .solve();
    Liveness expected = Liveness.of(lir);
    for (int block = 0; block < lir.blockCount(); block++) {
      assertThat(facts.in(block).stream().map(Value::id).sorted())
          .as(lir::toString)
          .containsExactlyElementsOf(expected.liveIn(block));
      assertThat(facts.out(block).stream().map(Value::id).sorted())
          .as(lir::toString)
          .containsExactlyElementsOf(expected.liveOut(block));
    }
    assertThat(expected).hasToString(facts.toString());
  }

  /** Each block adds its own number. */
  private static DataFlow<Set<Integer>> blocksPassed(DataFlow<Set<Integer>> problem) {
    return problem.transfer((block, passed) -> DataFlow.union(passed, Set.of(block)));
  }

  private static <F> DataFlow<F> repeating(F start, UnaryOperator<F> step) {
    return DataFlow.forward(LOOP, start)
        .meet((entering, back) -> back)
        .transfer((block, fact) -> step.apply(fact));
  }

  @Test
  void livenessAgreesWithTheAllocatorsOnIrreducibleCodeWithHandlers() {
    for (int seed = 0; seed < SEEDS; seed++) {
      assertAgreesWithLiveness(randomLir(seed));
    }
  }

  @Test
  void livenessAgreesOnRandomJavaAndOnLoopsThatNeverEnd() {
    List<RandomProgram> programs =
        LongStream.range(0, SEEDS / 10).mapToObj(RandomPrograms::generate).toList();
    JavaProgram compiled = RandomPrograms.compile(programs);
    programs.forEach(
        program -> assertAgreesWithLiveness(lower(compiled, program.className() + ".run")));
    String endless =
        "class Demo { int a; void spin(int p, int q) { if (p > 9) return; for (;;) { while (a < p) a += q; a = p++; } } }";
    assertAgreesWithLiveness(
        lower(JavaProgram.compile(new SourceText("Demo.java", endless)), "spin"));
  }

  private static Lir lower(JavaProgram program, String method) {
    return LinearScan.allocate(Pipeline.schedule(program.graph(method)), Machine.generic(4)).lir();
  }

  @Test
  void theBlocksOnEveryPathAreTheDominators() {
    for (int seed = 0; seed < SEEDS; seed++) {
      FlowGraph flow = randomLir(seed).flow();
      Dominators dominators = new Dominators(flow);
      Facts<Set<Integer>> facts =
          blocksPassed(DataFlow.forward(flow, Set.of())).meet(DataFlow::intersection).solve();
      for (int block : flow.reversePostorder()) {
        assertThat(facts.out(block))
            .as("seed " + seed)
            .containsExactlyInAnyOrderElementsOf(dominators.path(0, block));
      }
    }
  }

  @Test
  void theListenerHearsEachTransferAndChangesNothing() {
    AtomicInteger transfers = new AtomicInteger();
    DataFlow<Set<Integer>> problem =
        DataFlow.forward(LOOP, Set.<Integer>of())
            .meet(DataFlow::union)
            .transfer(
                (block, passed) -> {
                  transfers.incrementAndGet();
                  passed.add(block);
                  return passed;
                });
    List<Visit<Set<Integer>>> visits = new ArrayList<>();
    Facts<Set<Integer>> heard =
        problem.solve(
            visit -> {
              visits.add(visit);
              visit.out().clear();
            });
    assertThat(visits)
        .hasSize(transfers.get())
        .map(visit -> visit.round() + ":" + visit.block() + (visit.changed() ? "" : " same"))
        .containsExactly("1:0", "1:1", "1:2", "1:3", "2:1", "2:2 same", "2:3");
    heard.out(3).clear();
    assertThat(heard.out(3)).containsExactlyInAnyOrder(0, 1, 2, 3);
    assertThat(heard).hasToString(problem.solve().toString());
  }

  @Test
  void aTransferMayChangeAnyUsualCollection() {
    assertThat(
            repeating(
                    new BitSet(),
                    bits -> {
                      bits.set(Math.min(bits.length(), 5));
                      return bits;
                    })
                .solve()
                .out(0)
                .cardinality())
        .isOne();
    assertThat(
            repeating(
                    List.<Integer>of(),
                    list -> {
                      if (list.size() < 5) {
                        list.add(0);
                      }
                      return list;
                    })
                .solve()
                .out(0))
        .hasSize(1);
    Map<String, Set<Integer>> nested = Map.of("x", Set.of());
    assertThat(
            repeating(
                    nested,
                    map -> {
                      map.get("x").add(Math.min(map.get("x").size(), 2));
                      return map;
                    })
                .solve()
                .toString())
        .contains("B0\n  in   {x: {}}\n  out  {x: {0}}", "B3\n  in   {x: {0, 1, 2}}");
    assertThat(
            repeating(
                    new EnumMap<Thread.State, Integer>(Thread.State.class),
                    map -> {
                      map.put(Thread.State.NEW, 1);
                      return map;
                    })
                .solve()
                .in(0))
        .isEmpty();
  }

  @Test
  void factsThatNeverSettleAreAnError() {
    assertThatThrownBy(() -> repeating(0, count -> count + 1).solve())
        .isInstanceOf(PassbookException.class)
        .hasMessageContainingAll("do not settle", "B1", "after 1000 rounds, from 2000 to 2002");
    assertThatThrownBy(() -> repeating("x", text -> text + text).solve())
        .hasMessageContaining("has grown past");
    assertThatThrownBy(() -> repeating(BigInteger.TWO, number -> number.multiply(number)).solve())
        .hasMessageContaining("has grown past");
    assertThatThrownBy(() -> repeating(new Sum(1, 1), sum -> new Sum(sum, sum)).solve())
        .hasMessageContaining("has grown past");
    assertThatThrownBy(() -> repeating(new Sum(1, 1), sum -> new Sum(sum, 1)).solve())
        .hasMessageContaining("is nested more than");
  }

  @Test
  void aSlowProblemMayHaveMoreRounds() {
    DataFlow<Integer> slow = repeating(0, count -> Math.min(count + 1, 5000));
    assertThatThrownBy(slow::solve).hasMessageContaining("withMaxRounds");
    assertThat(slow.withMaxRounds(3000).solve().out(3)).isEqualTo(5000);
  }

  @Test
  void mistakesAreNamed() {
    assertThatThrownBy(() -> DataFlow.forward(LOOP, 0).solve())
        .hasMessageContaining("needs a meet");
    assertThatThrownBy(() -> DataFlow.forward(LOOP, 0).meet(Math::max).solve())
        .hasMessageContaining("needs a transfer");
    assertThatThrownBy(() -> repeating(0, count -> null).solve())
        .hasMessageContaining("the transfer at B0 is null");
    assertThatThrownBy(() -> DataFlow.forward(LOOP, new StringBuilder()))
        .hasMessageContaining("has no equals");
    assertThatThrownBy(
            () ->
                repeating(
                        new int[1],
                        array -> {
                          array[0]++;
                          return array;
                        })
                    .solve())
        .hasMessageContaining("the transfer at B0 changed the fact");
    Set<Integer> shared = ConcurrentHashMap.newKeySet();
    assertThatThrownBy(() -> DataFlow.union(shared, Set.of(1))).hasMessageContaining("cannot copy");
    assertThatThrownBy(() -> FlowGraph.of(Ints.of(1))).hasMessageContaining("there is no block 1");
  }

  @Test
  void anUnreachableBlockHasNoFactsAndGivesNone() {
    FlowGraph flow = FlowGraph.of(Ints.of(2), Ints.of(2), Ints.EMPTY);
    Facts<Set<Integer>> facts =
        blocksPassed(DataFlow.forward(flow, Set.of())).meet(DataFlow::union).solve();
    assertThat(facts.in(2)).containsExactly(0);
    assertThatThrownBy(() -> facts.in(1)).hasMessageContaining("B1 is unreachable");
    assertThatThrownBy(() -> facts.in(3)).hasMessageContaining("there is no block 3");
    assertThat(flow).hasToString("B0 -> B2\nB1 -> B2\nB2\n");
  }
}
