package passbook.lir;

import java.util.List;

/** A value that is defined on entry to a block, from one input for each predecessor, in order. */
public record Phi(int value, List<Operand> inputs) {
  public Phi {
    inputs = List.copyOf(inputs);
  }
}
