package passbook.scop.detect;

import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import passbook.scop.scev.Atom;
import passbook.scop.scev.Scev;

/**
 * Delinearisation: the parametric inner sizes of an array, recovered from its byte offsets.
 *
 * <p>In {@code 8*n*m*i + 8*m*j + 8*k} the counters are multiplied by {@code n*m} and by {@code m}.
 * Each such stride divides the one before it, and the quotients are the sizes: {@code [*][n][m]}.
 * Dividing the offset by the sizes then gives the subscripts {@code [i][j][k]}.
 *
 * @param innerSizes products of parameters, outermost first
 */
record ArrayShape(List<Scev> innerSizes, long elementSize) {
  static Optional<ArrayShape> guess(List<Scev> offsets, long elementSize, Affinity affinity) {
    List<Scev> strides =
        offsets.stream()
            .flatMap(offset -> strides(offset, affinity))
            .distinct()
            .sorted(Comparator.comparingInt(stride -> factors(stride).size()))
            .toList();
    List<Scev> sizes = new ArrayList<>();
    List<Atom> inner = List.of();
    for (Scev stride : strides) {
      Scev size = stride.dividedBy(inner);
      if (size.isZero()) {
        return Optional.empty();
      }
      sizes.add(0, size);
      inner = factors(stride);
    }
    return sizes.isEmpty() ? Optional.empty() : Optional.of(new ArrayShape(sizes, elementSize));
  }

  /** The products of parameters that multiply something that a loop changes. */
  private static Stream<Scev> strides(Scev offset, Affinity affinity) {
    Predicate<Atom> steps =
        atom ->
            !affinity.isInvariant(atom)
                || Scev.of(offset.bits(), atom).mentions(Atom.Counter.class::isInstance);
    return offset.terms().stream()
        .filter(term -> term.factors().stream().anyMatch(steps))
        .map(
            term ->
                Scev.product(
                    offset.bits(), term.factors().stream().filter(steps.negate()).toList()))
        .filter(stride -> !stride.isConstant());
  }

  /** The subscripts, outermost first; empty if the offset falls between elements. */
  Optional<List<Scev>> subscripts(Scev offset) {
    List<Scev.Term> elements = new ArrayList<>();
    for (Scev.Term term : offset.terms()) {
      BigInteger[] division =
          term.coefficient().divideAndRemainder(BigInteger.valueOf(elementSize));
      if (division[1].signum() != 0) {
        return Optional.empty();
      }
      elements.add(new Scev.Term(division[0], term.factors()));
    }
    Deque<Scev> subscripts = new ArrayDeque<>();
    Scev rest = new Scev(offset.bits(), elements);
    for (int index = innerSizes.size() - 1; index >= 0; index--) {
      Scev size = innerSizes.get(index);
      Scev quotient = rest.dividedBy(factors(size));
      subscripts.push(rest.minus(quotient.times(size)));
      rest = quotient;
    }
    subscripts.push(rest);
    return Optional.of(List.copyOf(subscripts));
  }

  private static List<Atom> factors(Scev product) {
    return product.terms().get(0).factors();
  }
}
