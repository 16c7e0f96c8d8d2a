package passbook.scop.detect.model;

import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import passbook.ir.IrInstruction;
import passbook.isl.IslSet;
import passbook.scop.InitialContent;
import passbook.scop.detect.Candidate;
import passbook.scop.scev.ScalarEvolution;
import passbook.scop.scev.Scev;

/**
 * Finds the loads that run just before a region, with no write after them, and read one of its
 * arrays at a constant offset. Optimisers leave such loads behind when they hoist out of a loop.
 */
final class LoadsAhead {
  private LoadsAhead() {}

  static List<InitialContent> of(Candidate candidate, ArrayTable arrays) {
    return candidate.region().loadsAhead().stream()
        .flatMap(load -> content(load, candidate, arrays).stream())
        .toList();
  }

  private static Optional<InitialContent> content(
      IrInstruction load, Candidate candidate, ArrayTable arrays) {
    Scev address = candidate.evolution().at(load.address(), load.block());
    return arrays.all().stream()
        .filter(
            array ->
                !array.isScalar() && !array.hasRows() && array.elementType().equals(load.type()))
        .filter(array -> ScalarEvolution.base(address).filter(array.base()::equals).isPresent())
        .findFirst()
        .flatMap(
            array ->
                subscripts(
                        address.minus(candidate.evolution().unknown(array.base())),
                        arrays.layout(array.base()))
                    .map(
                        subscripts ->
                            new InitialContent(
                                array,
                                IslSet.parse("{ " + array.name() + subscripts + " }"),
                                load)));
  }

  private static Optional<List<BigInteger>> subscripts(Scev offset, ArrayLayout layout) {
    BigInteger size = BigInteger.valueOf(layout.elementSize());
    if (!offset.isConstant()
        || offset.constant().signum() < 0
        || offset.constant().mod(size).signum() != 0) {
      return Optional.empty();
    }
    BigInteger rest = offset.constant().divide(size);
    Deque<BigInteger> subscripts = new ArrayDeque<>();
    List<Scev> rows = layout.innerSizes();
    for (int inner = rows.size() - 1; inner >= 0; inner--) {
      if (!rows.get(inner).isConstant() && rest.signum() != 0) {
        return Optional.empty();
      }
      BigInteger width = rows.get(inner).isConstant() ? rows.get(inner).constant() : BigInteger.ONE;
      subscripts.addFirst(rest.mod(width));
      rest = rest.divide(width);
    }
    subscripts.addFirst(rest);
    return Optional.of(List.copyOf(subscripts));
  }
}
