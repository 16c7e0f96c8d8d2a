package passbook.zone;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import passbook.isl.IslMap;

/**
 * For each instance of a statement, the dynamic value that it sees: Polly's ValInst. Different
 * instances may see different static values, so there is one piece for each. An instance that no
 * piece covers sees an unknown value, and two unknowns are never the same.
 */
record ValueFlow(List<Piece> pieces) {
  static final ValueFlow UNKNOWN = new ValueFlow(List.of());

  /**
   * A static value. It is compared in Java, so isl is asked only about values that can match.
   *
   * @param key the constant, argument or instruction, or the formula of a synthesizable value
   * @param definer the statement whose instances make it; empty if it is not made by one
   */
  record Identity(Object key, String definer) {}

  /**
   * The instances that see one static value.
   *
   * @param instance from them to what tells its dynamic values apart: the defining instance, the
   *     counters in a formula, or nothing for a constant
   */
  record Piece(Identity identity, IslMap instance) {}

  static ValueFlow of(Identity identity, IslMap instance) {
    return new ValueFlow(List.of(new Piece(identity, instance)));
  }

  /** The same values, seen from other instances through a map {@code other -> these}. */
  ValueFlow through(IslMap others) {
    return map(others::applyRange);
  }

  ValueFlow map(UnaryOperator<IslMap> change) {
    return new ValueFlow(
        pieces.stream()
            .map(piece -> new Piece(piece.identity(), change.apply(piece.instance())))
            .filter(piece -> !piece.instance().isEmpty())
            .toList());
  }

  ValueFlow union(ValueFlow other) {
    Map<Identity, IslMap> united = new LinkedHashMap<>();
    for (Piece piece : Stream.concat(pieces.stream(), other.pieces.stream()).toList()) {
      united.merge(
          piece.identity(), piece.instance(), (first, second) -> first.union(second).coalesce());
    }
    return new ValueFlow(
        united.entrySet().stream()
            .map(entry -> new Piece(entry.getKey(), entry.getValue()))
            .toList());
  }

  /**
   * Relates the instances here to those of another flow that see the same value; null if none can.
   */
  @Nullable IslMap sameAs(ValueFlow other) {
    IslMap same = null;
    for (Piece mine : pieces) {
      for (Piece theirs : other.pieces) {
        if (mine.identity().equals(theirs.identity())) {
          IslMap pairs = mine.instance().applyRange(theirs.instance().reverse());
          same = same == null ? pairs : same.union(pairs);
        }
      }
    }
    return same;
  }
}
