package passbook.graph.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import passbook.cfg.Dominators;
import passbook.cfg.FlowGraph;
import passbook.cfg.Ints;
import passbook.graph.Node;

class ProofsTest {
  private static final int ARMS = 40;

  /** The entry, block 1, which switches, and then the arms. */
  private static Dominators wideSwitch() {
    Ints[] successors = new Ints[ARMS + 2];
    Arrays.fill(successors, Ints.EMPTY);
    successors[0] = Ints.of(1);
    successors[1] = Ints.of(IntStream.range(2, ARMS + 2).toArray());
    return new Dominators(FlowGraph.of(successors));
  }

  @Test
  void anArmsProofHoldsInNoOtherArm() {
    Dominators dominators = wideSwitch();
    Proofs proofs = new Proofs();
    for (int arm = 2; arm < ARMS + 2; arm++) {
      assertThat(proofs.holdingIn(arm, dominators)).isEqualTo(Node.NONE);
      proofs.add(100 + arm, arm);
      assertThat(proofs.holdingIn(arm, dominators)).isEqualTo(100 + arm);
    }
  }

  @Test
  void theLatestProofAboveABlockIsFoundAmongAnyNumber() {
    Dominators dominators = wideSwitch();
    Proofs proofs = new Proofs();
    proofs.add(100, 0);
    proofs.add(101, 1);
    for (int arm = 2; arm < ARMS + 2; arm++) {
      assertThat(proofs.holdingIn(arm, dominators)).isEqualTo(101);
      assertThat(proofs.holdingIn(0, dominators)).isEqualTo(100);
      proofs.add(100 + arm, arm);
    }
  }
}
