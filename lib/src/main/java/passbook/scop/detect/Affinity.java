package passbook.scop.detect;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import passbook.ir.IrBlock;
import passbook.ir.IrConstant;
import passbook.ir.IrInstruction;
import passbook.ir.IrOpcode;
import passbook.ir.IrValue;
import passbook.scop.scev.Atom;
import passbook.scop.scev.ScalarEvolution;
import passbook.scop.scev.Scev;
import passbook.scop.scev.Unwrapped;
import passbook.source.Internal;

/** Decides whether an expression is affine in the counters and the parameters of a region. */
@Internal
public final class Affinity {
  /** How much an expression varies, from least to most. */
  enum Degree {
    CONSTANT,
    PARAMETER,
    COUNTER,
    NOT_AFFINE;

    Degree max(Degree other) {
      return compareTo(other) >= 0 ? this : other;
    }
  }

  /** Many divisions may share one, so its degree is remembered. */
  private record Dividend(Scev value, IrBlock scope, int divisions) {}

  private static final int DEEPEST_DIVISION = 8;

  /** Each {@code ?:} in an expression doubles its cases. */
  private static final int MOST_CHOICES = 3;

  private final Region region;
  private final ScalarEvolution evolution;
  private final LoadedPointers pointers;
  private final Map<Dividend, Degree> dividends = new HashMap<>();

  Affinity(Region region, ScalarEvolution evolution) {
    this.region = region;
    this.evolution = evolution;
    pointers = new LoadedPointers(region, evolution, offset -> !offset.mentions(this::changes));
  }

  LoadedPointers pointers() {
    return pointers;
  }

  boolean isAffine(Scev scev, IrBlock scope) {
    return degree(scev, scope, 0) != Degree.NOT_AFFINE && !hasManyChoices(scev, new HashSet<>());
  }

  private boolean hasManyChoices(Scev scev, Set<Atom> seen) {
    return scev.mentions(
        atom ->
            atom instanceof Atom.Unknown unknown
                && seen.add(atom)
                && (seen.stream().filter(each -> choice(each).isPresent()).count() > MOST_CHOICES
                    || parts(unknown).stream()
                        .anyMatch(part -> hasManyChoices(evolution.of(part), seen))));
  }

  /** An address without its narrow arithmetic, if its limits are affine. */
  Optional<Unwrapped> unwrapped(IrValue address, IrBlock scope) {
    Predicate<Scev> isAffine = scev -> isAffine(scev, scope);
    return Optional.of(new Unwrapped(evolution, address, scope, isAffine))
        .filter(found -> found.limits().stream().map(Unwrapped.Limit::value).allMatch(isAffine));
  }

  /** Whether it needs no value computed in the region, and no counter of a loop that has ended. */
  boolean isSynthesizable(Scev scev, IrBlock scope) {
    return !scev.mentions(
        atom ->
            atom instanceof Atom.Unknown unknown
                ? region.defines(unknown.value()) && !pointers.contains(unknown.value())
                : Scev.loopOf(atom)
                    .filter(loop -> region.contains(loop) && !loop.contains(scope))
                    .isPresent());
  }

  /** Whether it keeps its value while the region runs. */
  boolean isInvariant(Atom atom) {
    return !changes(atom)
        && atom.operands().stream().noneMatch(operand -> operand.mentions(this::changes));
  }

  private boolean changes(Atom atom) {
    return atom instanceof Atom.Unknown unknown
        ? region.defines(unknown.value()) && !evolution.isSteady(unknown.value())
        : Scev.loopOf(atom).filter(region::contains).isPresent();
  }

  /** The instruction, if an atom is a signed division or remainder by a constant other than 0. */
  public Optional<IrInstruction> signedDivision(Atom atom) {
    return atom instanceof Atom.Unknown unknown
            && unknown.value() instanceof IrInstruction division
            && (division.is(IrOpcode.SDIV) || division.is(IrOpcode.SREM))
            && isDivisor(evolution.of(division.operand(1)))
        ? Optional.of(division)
        : Optional.empty();
  }

  /** The instruction, if an atom is a select in the region on a signed comparison. */
  public Optional<IrInstruction> choice(Atom atom) {
    return atom instanceof Atom.Unknown unknown
            && unknown.value() instanceof IrInstruction select
            && select.is(IrOpcode.SELECT)
            && region.defines(select)
            && select.type().isInteger()
            && select.operand(0) instanceof IrInstruction test
            && test.is(IrOpcode.ICMP)
            && test.operand(0).type().isInteger()
            && !evolution.comparison(test, select.block()).isUnsigned()
        ? Optional.of(select)
        : Optional.empty();
  }

  static boolean isDivisor(Scev scev) {
    return scev.isConstant() && !scev.isZero();
  }

  private Degree degree(Scev scev, IrBlock scope, int divisions) {
    Degree sum = Degree.CONSTANT;
    for (Scev.Term term : scev.terms()) {
      Degree product = Degree.CONSTANT;
      for (Atom factor : term.factors()) {
        product = product.max(degree(factor, scope, divisions));
      }
      sum =
          sum.max(
              term.factors().size() > 1 && product == Degree.COUNTER ? Degree.NOT_AFFINE : product);
    }
    return sum;
  }

  private Degree degree(Atom atom, IrBlock scope, int divisions) {
    if (atom instanceof Atom.Counter counter) {
      if (!region.contains(counter.loop())) {
        return Degree.PARAMETER;
      }
      return counter.loop().contains(scope) ? Degree.COUNTER : Degree.NOT_AFFINE;
    } else if (atom instanceof Atom.Applied applied) {
      Degree operands =
          applied.operands().stream()
              .map(operand -> degree(operand, scope, divisions))
              .reduce(Degree.CONSTANT, Degree::max);
      boolean isQuotient = applied.operator() == Atom.Operator.UDIV && !isDivisor(applied.second());
      return isQuotient && operands == Degree.COUNTER ? Degree.NOT_AFFINE : operands;
    } else if (atom instanceof Atom.Unknown unknown) {
      List<IrValue> parts = parts(unknown);
      if (!parts.isEmpty()) {
        return divisions > DEEPEST_DIVISION
            ? Degree.NOT_AFFINE
            : parts.stream()
                .map(part -> degree(new Dividend(evolution.of(part), scope, divisions + 1)))
                .reduce(choice(atom).isPresent() ? Degree.COUNTER : Degree.CONSTANT, Degree::max);
      }
      return changes(atom) || unknown.value() instanceof IrConstant.Undefined
          ? Degree.NOT_AFFINE
          : Degree.PARAMETER;
    }
    return Degree.NOT_AFFINE;
  }

  /**
   * What isl needs to write a value that scalar evolution cannot see into; nothing if it cannot.
   */
  private List<IrValue> parts(Atom.Unknown atom) {
    IrInstruction select = choice(atom).orElse(null);
    if (select == null) {
      return signedDivision(atom).stream().map(division -> division.operand(0)).toList();
    }
    IrInstruction test = (IrInstruction) select.operand(0);
    return List.of(test.operand(0), test.operand(1), select.operand(1), select.operand(2));
  }

  private Degree degree(Dividend dividend) {
    Degree degree = dividends.get(dividend);
    if (degree == null) {
      degree = degree(dividend.value(), dividend.scope(), dividend.divisions());
      dividends.put(dividend, degree);
    }
    return degree;
  }

  /** Whether an operation is modelled by making its whole result a parameter. */
  public boolean isBeyondIsl(Atom.Applied applied) {
    return switch (applied.operator()) {
      case UMAX, UMIN -> isInvariant(applied);
      case UDIV -> !isDivisor(applied.second());
      default -> false;
    };
  }
}
