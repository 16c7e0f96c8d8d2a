package passbook.verify.scop;

import java.util.List;
import passbook.isl.IslSet;
import passbook.isl.IslUnionMap;

/**
 * How a value comes about, in each instance of a statement. A node is an isl tuple, and its inputs
 * are maps from that tuple to others.
 */
sealed interface ValueNode {
  /** A load, a store, a PHI or a scalar access: it only passes a value on. */
  record Copy(IslSet instances, IslUnionMap source) implements ValueNode {}

  /** Equal operators give equal values from equal operands. No more is known of them. */
  record Operation(IslSet instances, Object operator, List<IslUnionMap> operands)
      implements ValueNode {}

  /** A constant, a value from outside, or the first content of memory. */
  record Input() implements ValueNode {}

  /** What an instance uses, and neither reads nor computes. */
  record Missing() implements ValueNode {}

  /** A function of the loop counters. Another formula may be the same function. */
  record Formula() implements ValueNode {}

  /** A value that the analysis does not follow. */
  record Unknown(String reason) implements ValueNode {}

  /** The operator that cuts a piece from a value wider than its array's elements, or joins them. */
  record Piecewise(int piece, int pieces) {
    static Piecewise joining(int pieces) {
      return new Piecewise(-1, pieces);
    }
  }
}
