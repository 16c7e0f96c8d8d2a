package passbook.alloc;

import static java.util.Objects.requireNonNull;
import static passbook.alloc.Positions.NEVER;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;
import passbook.lir.Interval;
import passbook.lir.Register;
import passbook.lir.Storage;

/** An interval while it is being allocated: the part of a lifetime between two positions. */
final class Piece {
  final Lifetime lifetime;

  /** A position at which the value is live. */
  final int from;

  int to;

  /** Null while it is unhandled, and if it is on the stack. */
  @Nullable Register register;

  boolean onStack;

  /** While it is active, where its range ends; while inactive, where its next range starts. */
  int nextChange;

  Piece(Lifetime lifetime, int from, int to) {
    this.lifetime = lifetime;
    this.from = from;
    this.to = to;
  }

  int value() {
    return lifetime.value.id();
  }

  boolean isFirst() {
    return from == lifetime.from();
  }

  Storage storage() {
    return register == null ? requireNonNull(lifetime.slot) : register;
  }

  /** The first position, from the given one on, that it covers. */
  int nextLive(int position) {
    int live = position < to ? lifetime.nextLive(position) : NEVER;
    return live < to ? live : NEVER;
  }

  /** The end of the range that holds a covered position. */
  int rangeEnd(int position) {
    return Math.min(to, lifetime.rangeEnd(position));
  }

  /** Ends this piece at a position, and returns the rest, in which the value must be live. */
  Piece split(int position) {
    Piece rest = new Piece(lifetime, lifetime.nextLive(position), to);
    to = position;
    lifetime.pieces.add(lifetime.pieceIndex(from) + 1, rest);
    return rest;
  }

  /** The first position, from {@code start} and before {@code limit}, that both cover. */
  int firstOverlap(Piece other, int start, int limit) {
    for (int position = nextLive(start); position < limit; ) {
      int others = other.nextLive(position);
      if (others == position) {
        return position;
      }
      position = nextLive(others);
    }
    return NEVER;
  }

  /** The first of some positions, from {@code start} on, that it covers. */
  int firstCovered(Positions positions, int start) {
    for (int position = start; position < to; ) {
      int candidate = positions.get(positions.countBelow(position));
      position = nextLive(candidate);
      if (position == candidate) {
        return position;
      }
    }
    return NEVER;
  }

  /** Sets the positions that it covers. */
  void mark(BitSet positions) {
    for (int start = from; start != NEVER; start = nextLive(rangeEnd(start))) {
      positions.set(start, rangeEnd(start));
    }
  }

  List<Interval.Range> ranges() {
    List<Interval.Range> ranges = new ArrayList<>();
    for (int start = from; start != NEVER; start = nextLive(rangeEnd(start))) {
      ranges.add(new Interval.Range(start, rangeEnd(start)));
    }
    return ranges;
  }

  Interval toInterval() {
    List<Interval.Use> uses = new ArrayList<>();
    for (int index = lifetime.useIndex(from); lifetime.usePosition(index) < to; index++) {
      int position = lifetime.usePosition(index);
      if (position != lifetime.usePosition(index + 1)) {
        uses.add(new Interval.Use(position, lifetime.needsRegister(index)));
      }
    }
    return new Interval(value(), storage(), ranges(), uses);
  }
}
