package passbook.scop.scev;

import static java.util.Objects.requireNonNull;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import passbook.ir.IrBlock;
import passbook.ir.IrConstant;
import passbook.ir.IrInstruction;
import passbook.ir.IrOpcode;
import passbook.ir.IrPredicate;
import passbook.ir.IrValue;
import passbook.ir.JavaCheck;
import passbook.scop.scev.Atom.Operator;

/**
 * Finds how often a loop's back edge is taken. That gives its counters a value after the loop.
 * Domains do not depend on it: isl finds those from the branch conditions.
 */
final class TripCounts {
  private final ScalarEvolution evolution;
  private final ScevAlgebra algebra;
  private final Map<Loop, Optional<Scev>> counts = new HashMap<>();

  TripCounts(ScalarEvolution evolution, ScevAlgebra algebra) {
    this.evolution = evolution;
    this.algebra = algebra;
  }

  /** The count, read as unsigned; empty if there is no formula for it. */
  Optional<Scev> backEdgesTaken(Loop loop) {
    if (counts.putIfAbsent(loop, Optional.empty()) == null) {
      Optional<Scev> count = count(loop, false);
      count.ifPresent(found -> algebra.limit(loop, algebra.unsignedRange(found).high()));
      if (loop.header().function().attributes().has(JavaCheck.GUARDED)) {
        // This sets no limit, lest the guard drop the very test that it rests on.
        count = count.or(() -> count(loop, true)).map(TripCounts::asOneFactor);
      }
      counts.put(loop, count);
    }
    return requireNonNull(counts.get(loop));
  }

  /**
   * A sum such as {@code max(n, 1) - 1} would be multiplied out, and no longer show as a row's
   * size.
   */
  private static Scev asOneFactor(Scev count) {
    List<Scev> operands = List.of(count, Scev.constant(count.bits(), 0));
    return count.terms().size() < 2 || count.innermostLoop().isPresent()
        ? count
        : Scev.of(count.bits(), new Atom.Applied(Operator.SMAX, operands, count.bits()));
  }

  private Optional<Scev> count(Loop loop, boolean neverWraps) {
    List<Optional<Scev>> exits = new ArrayList<>();
    for (IrBlock exiting : loop.exiting()) {
      IrInstruction branch = exiting.terminator();
      if (!branch.is(IrOpcode.BR)
          || loop.latches().size() != 1
          || !exiting.dominates(loop.latches().get(0))) {
        return Optional.empty();
      }
      boolean staysIf = loop.contains(branch.blocks().get(0));
      if (!(branch.operand(0) instanceof IrConstant.Int constant)) {
        exits.add(count(loop, branch.operand(0), staysIf, neverWraps, 0));
      } else if ((constant.value().signum() != 0) != staysIf) {
        exits.add(Optional.of(Scev.constant(Long.SIZE, 0)));
      }
    }
    return exits.stream().reduce(this::earlier).flatMap(count -> count);
  }

  private Optional<Scev> count(
      Loop loop, IrValue condition, boolean staysIf, boolean neverWraps, int depth) {
    if (!(condition instanceof IrInstruction test) || depth > ScevCondition.DEEPEST) {
      return Optional.empty();
    }
    Junction.Kind needsBoth = staysIf ? Junction.Kind.AND : Junction.Kind.OR;
    Junction both = Junction.of(test).filter(found -> found.kind() == needsBoth).orElse(null);
    if (both != null) {
      return earlier(
          count(loop, both.left(), staysIf != both.negatesLeft(), neverWraps, depth + 1),
          count(loop, both.right(), staysIf, neverWraps, depth + 1));
    } else if (!test.is(IrOpcode.ICMP)) {
      return Optional.empty();
    }
    ScevCondition comparison = evolution.comparison(test, loop.header());
    ScevCondition stays = staysIf ? comparison : comparison.negated();
    return count(loop, stays.left().isInvariantIn(loop) ? stays.swapped() : stays, neverWraps);
  }

  /** The count for a loop that goes on while {@code start + step * counter} passes a test. */
  private Optional<Scev> count(Loop loop, ScevCondition stays, boolean neverWraps) {
    Scev start = stays.left().start(loop);
    Scev step = stays.left().step(loop);
    if (!stays.right().isInvariantIn(loop)
        || !start.isInvariantIn(loop)
        || !step.isConstant()
        || step.isZero()) {
      return Optional.empty();
    }
    int direction = step.constant().signum();
    Scev stride = step.times(direction);
    boolean cannotSkip = neverWraps || stride.plus(-1).isZero() || cannotWrap(stays);
    if (stays.predicate() == IrPredicate.NE) {
      Scev distance = stays.right().minus(start).times(direction);
      boolean hits =
          distance.isConstant()
              && distance.unsignedConstant().mod(stride.unsignedConstant()).signum() == 0;
      return cannotSkip || hits ? Optional.of(algebra.divide(distance, stride)) : Optional.empty();
    }
    if (stays.isEquality()
        || stays.isGreater() != (direction < 0)
        || !(cannotSkip || stays.right().isConstant())) {
      return Optional.empty();
    }
    return firstFailing(loop, stays, direction, neverWraps)
        .map(
            bound -> {
              Operator further =
                  stays.isUnsigned()
                      ? (direction > 0 ? Operator.UMAX : Operator.UMIN)
                      : (direction > 0 ? Operator.SMAX : Operator.SMIN);
              Scev distance = algebra.extremum(further, bound, start).minus(start).times(direction);
              return algebra.divide(distance.plus(stride).plus(-1), stride);
            });
  }

  /** Whether the counter stays in order as the test reads it, signed or unsigned. */
  private boolean cannotWrap(ScevCondition stays) {
    boolean signed = algebra.hasNoSignedWrap(stays.left());
    boolean unsigned = algebra.hasNoUnsignedWrap(stays.left());
    if (stays.isUnsigned()) {
      return unsigned || (signed && algebra.range(stays.left()).isNonNegative());
    }
    return signed || (unsigned && stays.isEquality());
  }

  /** The first value past the bound. With {@code i <= n} there is none if n can be the largest. */
  private Optional<Scev> firstFailing(
      Loop loop, ScevCondition stays, int direction, boolean neverWraps) {
    Scev bound = stays.right();
    if (stays.isStrict()) {
      return Optional.of(bound);
    }
    Range values = stays.isUnsigned() ? algebra.unsignedRange(bound) : algebra.range(bound);
    Range type = stays.isUnsigned() ? Range.unsigned(bound.bits()) : Range.signed(bound.bits());
    boolean mustEnd =
        neverWraps
            || loop.latches().get(0).terminator().source().metadata().contains("llvm.loop")
            || loop.header().function().attributes().has("mustprogress");
    return mustEnd || values.plus(Range.of(BigInteger.valueOf(direction))).isWithin(type)
        ? Optional.of(bound.plus(direction))
        : Optional.empty();
  }

  private Optional<Scev> earlier(Optional<Scev> first, Optional<Scev> second) {
    return first.flatMap(
        left ->
            second.map(
                right -> {
                  int bits = Math.max(left.bits(), right.bits());
                  return algebra.extremum(
                      Operator.UMIN,
                      algebra.unsignedResize(left, bits),
                      algebra.unsignedResize(right, bits));
                }));
  }
}
