package passbook.graph;

import passbook.source.Spelling;

/**
 * A part of memory, as the scheduler tells parts apart: a field of every object of a class, the
 * elements of every array of a kind, {@link #ANY} or {@link #FINAL}. A write <em>kills</em> its
 * location: no read of that location may move across it.
 */
public sealed interface Location permits Field, Element, Cell, Location.Special {
  /** Every location that can change. A call kills it. */
  Location ANY = Special.ANY;

  /** Memory that never changes, so nothing kills it. */
  Location FINAL = Special.FINAL;

  /** Whether killing one location kills the other. */
  static boolean overlap(Location one, Location other) {
    return one != FINAL && other != FINAL && (one == ANY || other == ANY || one.equals(other));
  }

  /** The two locations that are neither a field nor an element. */
  enum Special implements Location {
    ANY,
    FINAL;

    @Override
    public String toString() {
      return Spelling.of(this);
    }
  }
}
