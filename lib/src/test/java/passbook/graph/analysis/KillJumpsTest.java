package passbook.graph.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.BitSet;
import java.util.Random;
import java.util.function.IntPredicate;
import org.junit.jupiter.api.Test;
import passbook.cfg.Dominators;
import passbook.cfg.Ints;
import passbook.graph.Blocks;
import passbook.graph.Condition;
import passbook.graph.Graph;
import passbook.graph.GraphBuilder;
import passbook.graph.Node;
import passbook.graph.build.GraphValue;

class KillJumpsTest {
  private static final int LOCATIONS = 6;

  @Test
  void jumpsFindWhatAWalkFinds() {
    Blocks blocks = Blocks.of(branchesInARow(70));
    Dominators tree = blocks.dominators();
    Random random = new Random(1);
    BitSet[] marks = new BitSet[blocks.size()];
    for (int block = 0; block < blocks.size(); block++) {
      marks[block] = new BitSet();
      for (int location = 0; location < LOCATIONS; location++) {
        marks[block].set(location, random.nextInt(2 << location) == 0);
      }
    }
    KillJumps jumps = new KillJumps(blocks, block -> marks[block]);

    for (int trial = 0; trial < 2000; trial++) {
      int location = random.nextInt(LOCATIONS);
      int lower = random.nextInt(blocks.size());
      Ints path = tree.path(0, lower);
      int depth = random.nextInt(path.size());
      IntPredicate isMarked = block -> marks[block].get(location);
      assertThat(jumps.highest(path.get(depth), lower, location))
          .isEqualTo(path.stream().skip(depth + 1L).filter(isMarked).findFirst().orElse(Node.NONE));
      assertThat(jumps.lowest(lower, location))
          .isEqualTo(path.stream().filter(isMarked).reduce(0, (higher, next) -> next));
    }
  }

  private static Graph branchesInARow(int count) {
    GraphBuilder code = new GraphBuilder("row");
    GraphValue number = code.parameter("number", int.class);
    for (int index = 0; index < count; index++) {
      code.beginIf(number, Condition.GE, code.constant(index));
      code.call("log");
      code.endIf();
    }
    return code.returns(number).build();
  }
}
