package passbook.scop.detect;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.partitioningBy;

import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import passbook.ir.IrBlock;
import passbook.ir.IrValue;
import passbook.scop.scev.Atom;
import passbook.scop.scev.Scev;
import passbook.scop.scev.Unwrapped;

/**
 * Delinearisation: the parametric inner sizes of an array, recovered from its byte offsets.
 *
 * <p>In {@code 8*n*m*i + 8*m*j + 8*k} the counters are multiplied by {@code n*m} and by {@code m}.
 * Each such stride divides the one before it, and the quotients are the sizes: {@code [*][n][m]}.
 * Dividing the offset by the sizes then gives the subscripts {@code [i][j][k]}.
 *
 * @param innerSizes products of parameters, outermost first; the last may have a constant factor
 * @param reading the one under which it explains the addresses
 */
record ArrayShape(List<Scev> innerSizes, long elementSize, Reading reading) {
  /** The ways to read an address, in the order in which they are tried. */
  enum Reading {
    AS_WRITTEN,
    UNWRAPPED,
    SUMS_OPENED;

    Optional<Unwrapped> of(IrValue address, IrBlock scope, Affinity affinity) {
      return this == AS_WRITTEN
          ? Optional.empty()
          : affinity
              .unwrapped(address, scope)
              .map(found -> this == SUMS_OPENED ? found.withSumsOpened() : found)
              .filter(
                  found ->
                      found.limits().stream()
                          .allMatch(limit -> affinity.isAffine(limit.value(), scope)));
    }
  }

  static Optional<ArrayShape> guess(
      List<Scev> offsets, long elementSize, Reading reading, Affinity affinity) {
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
    if (sizes.isEmpty()) {
      return Optional.empty();
    }
    Scev row = sizes.remove(sizes.size() - 1);
    sizes.add(row.times(channels(offsets, row, elementSize, affinity)));
    return Optional.of(new ArrayShape(sizes, elementSize, reading));
  }

  /**
   * The 3 of {@code (y * w + x) * 3 + 1}, whose rows hold {@code 3 * w} elements: a factor that
   * everything counted in rows shares with a step along the row.
   */
  private static long channels(List<Scev> offsets, Scev row, long elementSize, Affinity affinity) {
    Map<Boolean, List<Scev.Term>> inRows =
        offsets.stream()
            .flatMap(offset -> offset.terms().stream())
            .collect(partitioningBy(term -> term.factors().containsAll(factors(row))));
    BigInteger bytes =
        requireNonNull(inRows.get(true)).stream()
            .map(Scev.Term::coefficient)
            .reduce(BigInteger.ZERO, BigInteger::gcd);
    boolean isShared =
        requireNonNull(inRows.get(false)).stream()
            .filter(term -> !term.factors().stream().allMatch(affinity::isInvariant))
            .anyMatch(term -> term.coefficient().mod(bytes).signum() == 0);
    return isShared ? Math.max(1, bytes.longValue() / elementSize) : 1;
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
    Scev rest = quotient(offset, BigInteger.valueOf(elementSize));
    if (!rest.times(elementSize).equals(offset)) {
      return Optional.empty();
    }
    Deque<Scev> subscripts = new ArrayDeque<>();
    for (int index = innerSizes.size() - 1; index >= 0; index--) {
      Scev size = innerSizes.get(index);
      Scev quotient = quotient(rest.dividedBy(factors(size)), size.terms().get(0).coefficient());
      subscripts.push(rest.minus(quotient.times(size)));
      rest = quotient;
    }
    subscripts.push(rest);
    return Optional.of(List.copyOf(subscripts));
  }

  /** The terms that a number divides, each divided by it. */
  static Scev quotient(Scev dividend, BigInteger divisor) {
    return new Scev(
        dividend.bits(),
        dividend.terms().stream()
            .filter(term -> term.coefficient().remainder(divisor).signum() == 0)
            .map(term -> new Scev.Term(term.coefficient().divide(divisor), term.factors()))
            .toList());
  }

  private static List<Atom> factors(Scev product) {
    return product.terms().get(0).factors();
  }
}
