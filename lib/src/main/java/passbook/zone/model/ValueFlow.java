package passbook.zone.model;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import passbook.ir.IrValue;
import passbook.isl.IslMap;
import passbook.isl.IslSet;

/**
 * For each instance of a statement, the dynamic value that it sees: Polly's ValInst. Different
 * instances may see different static values, so there is one piece for each. An instance that no
 * piece covers sees an unknown value, and two unknowns are never the same.
 */
public record ValueFlow(List<Piece> pieces) {
  public static final ValueFlow UNKNOWN = new ValueFlow(List.of());

  public ValueFlow {
    pieces = List.copyOf(pieces);
  }

  /**
   * A static value. It is compared in Java, so isl is asked only about values that can match.
   *
   * @param key the constant, argument or instruction, or the formula of a synthesizable value
   * @param definer the statement whose instances make it; empty if it is not made by one
   */
  public record Identity(Object key, String definer) {}

  /**
   * The instances that see one static value.
   *
   * @param instance from them to what tells its dynamic values apart: the defining instance, the
   *     counters in a formula, or nothing for a constant
   */
  public record Piece(Identity identity, IslMap instance) {}

  public static ValueFlow of(Identity identity, IslMap instance) {
    return new ValueFlow(List.of(new Piece(identity, instance)));
  }

  /** The same values, seen from other instances through a map {@code other -> these}. */
  public ValueFlow through(IslMap others) {
    return map(others::applyRange);
  }

  /** The same values, with the map of each piece changed. */
  public ValueFlow map(UnaryOperator<IslMap> change) {
    return new ValueFlow(
        pieces.stream()
            .map(piece -> new Piece(piece.identity(), change.apply(piece.instance())))
            .filter(piece -> !piece.instance().isEmpty())
            .toList());
  }

  public ValueFlow union(ValueFlow other) {
    Map<Identity, IslMap> united = new LinkedHashMap<>();
    for (Piece piece : Stream.concat(pieces.stream(), other.pieces.stream()).toList()) {
      united.merge(piece.identity(), piece.instance(), ValueFlow::unite);
    }
    return new ValueFlow(
        united.entrySet().stream()
            .map(entry -> new Piece(entry.getKey(), entry.getValue()))
            .toList());
  }

  /** A piece often meets itself, and isl need not be asked about that. */
  @SuppressWarnings("ReferenceEquality")
  private static IslMap unite(IslMap first, IslMap second) {
    return first == second ? first : first.union(second).coalesce();
  }

  /** The part that another flow says nothing about. */
  public ValueFlow outside(ValueFlow covered) {
    return map(
        instance -> {
          IslSet open = instance.domain();
          for (Piece piece : covered.pieces) {
            open = open.subtract(piece.instance().domain());
          }
          return instance.intersectDomain(open);
        });
  }

  /**
   * A quick test without isl: if it fails, no instance of the value is in this flow, normalised or
   * not.
   */
  public boolean mayInclude(IrValue value) {
    Set<IrValue> origins = PhiOperands.origins(value);
    return pieces.stream()
        .anyMatch(
            piece -> !(piece.identity().key() instanceof IrValue key) || origins.contains(key));
  }

  /**
   * Relates the instances here to those of another flow that see the same value; empty if none can.
   */
  public Optional<IslMap> sameAs(ValueFlow other) {
    List<IslMap> same = new ArrayList<>();
    for (Piece mine : pieces) {
      for (Piece theirs : other.pieces) {
        if (mine.identity().equals(theirs.identity())) {
          same.add(mine.instance().applyRange(theirs.instance().reverse()));
        }
      }
    }
    return same.stream().reduce(IslMap::union);
  }

  /** Those of some places at which this flow and another are not known to have the same value. */
  public IslSet differsFrom(ValueFlow other, IslSet places) {
    IslSet left = places.coalesce();
    for (Piece mine : pieces) {
      for (Piece theirs : other.pieces) {
        if (mine.identity().equals(theirs.identity()) && !left.isEmpty()) {
          left = left.subtract(mine.instance().intersect(theirs.instance()).domain()).coalesce();
        }
      }
    }
    return left;
  }
}
