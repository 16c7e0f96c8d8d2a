package passbook.cfg;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class DominanceFrontiersTest {
  @Test
  void anArmEndsAtItsMergeAndALoopAtItsHeader() {
    FlowGraph flow =
        FlowGraph.of(Ints.of(1), Ints.of(2, 3), Ints.of(4), Ints.of(4), Ints.of(1, 5), Ints.EMPTY);
    DominanceFrontiers frontiers = new DominanceFrontiers(flow, new Dominators(flow));
    assertThat(frontiers).hasToString("B1: B1\nB2: B4\nB3: B4\nB4: B1\n");
    assertThat(frontiers.iterated(Ints.of(2))).isEqualTo(Ints.of(1, 4));
    assertThatThrownBy(() -> frontiers.of(6)).hasMessageContaining("the blocks are 0 to 5");
  }

  @Test
  void randomGraphsMeetTheDefinition() {
    for (int seed = 0; seed < 300; seed++) {
      Random random = new Random(seed);
      Ints[] successors = new Ints[2 + seed % 12];
      Arrays.setAll(
          successors, block -> Ints.of(random.ints(2, 0, successors.length).distinct().toArray()));
      FlowGraph flow = FlowGraph.of(successors);
      Dominators tree = new Dominators(flow);
      DominanceFrontiers frontiers = new DominanceFrontiers(flow, tree);
      for (int block = 0; block < flow.size(); block++) {
        assertThat(frontiers.of(block))
            .as("B%d of seed %d", block, seed)
            .isEqualTo(byDefinition(flow, tree, block));
      }
    }
  }

  private static Ints byDefinition(FlowGraph flow, Dominators tree, int block) {
    return Ints.of(
        IntStream.range(0, flow.size())
            .filter(merge -> flow.isReachable(block) && flow.isReachable(merge))
            .filter(merge -> merge == block || !tree.dominates(block, merge))
            .filter(
                merge ->
                    flow.predecessors(merge).stream()
                        .anyMatch(from -> flow.isReachable(from) && tree.dominates(block, from)))
            .toArray());
  }
}
