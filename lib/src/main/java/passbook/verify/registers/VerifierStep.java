package passbook.verify.registers;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import passbook.lir.Storage;
import passbook.source.Internal;

/**
 * One visit of a register verifier to a block on its work list.
 *
 * @param meets what the block's edges did to the input states of its successors
 * @param workList the blocks that wait afterwards
 */
@Internal
public record VerifierStep(
    int block, State input, State output, List<Meet> meets, List<Integer> workList) {
  /**
   * The names of the values and constants in each place that is known to hold any. A slot stands
   * for whatever starts at its offset, and is always given as four bytes wide.
   */
  public record State(Map<Storage, List<String>> contents) {
    public State {
      contents = Collections.unmodifiableMap(new LinkedHashMap<>(contents));
    }

    public List<String> in(Storage place) {
      return contents.getOrDefault(place, List.of());
    }
  }

  /**
   * A state arrives at a block, which keeps what it and the states before it agree on.
   *
   * @param before empty if no path had reached the block
   * @param arriving the output state, after the edge's moves
   */
  public record Meet(int block, Optional<State> before, State arriving, State after) {
    /** Whether the block must be visited with a new input. */
    public boolean isChange() {
      return !before.equals(Optional.of(after));
    }
  }

  public VerifierStep {
    meets = List.copyOf(meets);
    workList = List.copyOf(workList);
  }
}
