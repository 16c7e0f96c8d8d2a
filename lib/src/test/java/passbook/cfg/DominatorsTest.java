package passbook.cfg;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Holds dominators and loops against their definitions, on seeded random flow graphs. */
class DominatorsTest {
  private static FlowGraph random(long seed) {
    Random random = new Random(seed);
    Ints[] successors = new Ints[2 + random.nextInt(11)];
    Arrays.setAll(
        successors,
        block -> Ints.of(random.ints(1 + random.nextInt(2), 1, successors.length).toArray()));
    return FlowGraph.of(successors);
  }

  private static boolean reaches(FlowGraph flow, int from, int to, int avoided) {
    Set<Integer> seen = new HashSet<>(Set.of(avoided));
    Deque<Integer> pending = new ArrayDeque<>(List.of(from));
    while (!pending.isEmpty()) {
      int block = pending.pop();
      if (seen.add(block)) {
        flow.successors(block).forEach(pending::push);
      }
    }
    return to != avoided && seen.contains(to);
  }

  @Test
  void aBlockDominatesThoseThatCannotBeReachedWithoutIt() {
    for (long seed = 0; seed < 1000; seed++) {
      FlowGraph flow = random(seed);
      Dominators dominators = new Dominators(flow);
      for (int upper : flow.reversePostorder()) {
        for (int lower : flow.reversePostorder()) {
          assertThat(dominators.dominates(upper, lower))
              .as("seed %d", seed)
              .isEqualTo(!reaches(flow, 0, lower, upper));
        }
      }
    }
  }

  @Test
  void aLoopHoldsWhatReachesItsBackEdgesAndStandsTogether() {
    for (long seed = 0; seed < 1000; seed++) {
      FlowGraph flow = random(seed);
      Dominators dominators = new Dominators(flow);
      Loops loops = new Loops(flow, dominators);
      Ints order = loops.blockOrder();
      for (int header : order) {
        int[] latches =
            flow.predecessors(header).stream()
                .filter(block -> dominators.dominates(header, block))
                .toArray();
        assertThat(loops.isHeader(header)).isEqualTo(latches.length > 0);
        if (latches.length > 0) {
          int[] body =
              order.stream()
                  .filter(
                      block ->
                          block == header
                              || IntStream.of(latches)
                                  .anyMatch(latch -> reaches(flow, block, latch, header)))
                  .toArray();
          assertThat(order.stream().filter(block -> loops.contains(header, block)).toArray())
              .as("seed %d", seed)
              .isEqualTo(body);
          assertThat(order.indexOf(body[body.length - 1]) - order.indexOf(header))
              .isEqualTo(body.length - 1);
        }
      }
    }
  }

  @Test
  void thereIsNoPathBetweenSiblings() {
    Dominators tree = new Dominators(FlowGraph.of(Ints.of(1, 2), Ints.EMPTY, Ints.EMPTY));
    assertThat(tree.path(0, 2)).containsExactly(0, 2);
    assertThatThrownBy(() -> tree.path(1, 2)).hasMessage("block 1 does not dominate block 2");
  }
}
