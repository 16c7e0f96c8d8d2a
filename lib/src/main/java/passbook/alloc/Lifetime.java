package passbook.alloc;

import static passbook.alloc.Positions.NEVER;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import passbook.lir.Register;
import passbook.lir.Slot;
import passbook.lir.Storage;
import passbook.lir.Value;

/** Where one value is live and where it is used, and the pieces that the scan cuts it into. */
final class Lifetime {
  final Value value;

  /** The place that its definition must leave it in, if there is one. */
  @Nullable Storage definedIn;

  /** The register that its first fixed use wants. */
  @Nullable Register wanted;

  /** A phi that it feeds, or an input of the phi that it is: sharing a register saves a move. */
  @Nullable Lifetime partner;

  boolean startsOnStack;
  boolean needsSlot;
  @Nullable Slot slot;

  private int from = NEVER;
  private int to;

  /** The start and the end of each lifetime hole, in turn. Most values have none. */
  private @Nullable Positions holes;

  /** Twice each use's position, plus one if it needs a register. The definition is the first. */
  private final Positions uses = new Positions();

  /** In order of position. */
  final List<Piece> pieces = new ArrayList<>(1);

  Lifetime(Value value) {
    this.value = value;
  }

  /** Starts a range, or carries on the last one if that ends here. */
  void open(int position) {
    if (!isDefined()) {
      from = position;
    } else if (to < position) {
      holes = holes == null ? new Positions() : holes;
      holes.add(to);
      holes.add(position);
    }
    extend(position + 1);
  }

  void extend(int end) {
    to = Math.max(to, end);
  }

  void use(int position, boolean needsRegister) {
    extend(position + 1);
    uses.add(2 * position + (needsRegister ? 1 : 0));
  }

  boolean isDefined() {
    return from != NEVER;
  }

  int from() {
    return from;
  }

  int to() {
    return to;
  }

  /** The first position, from the given one on, at which it is live. */
  int nextLive(int position) {
    if (position >= to) {
      return NEVER;
    } else if (holes == null || position <= from) {
      return Math.max(position, from);
    }
    int passed = holes.countBelow(position + 1);
    return passed % 2 == 0 ? position : holes.get(passed);
  }

  /** The end of the range that holds a live position. */
  int rangeEnd(int position) {
    return holes == null ? to : Math.min(to, holes.get(holes.countBelow(position + 1)));
  }

  int useCount() {
    return uses.size();
  }

  /** The index of the first use at or after a position. */
  int useIndex(int position) {
    return uses.countBelow(2 * position);
  }

  /** {@link Positions#NEVER} past the last use. */
  int usePosition(int index) {
    return index < uses.size() ? uses.get(index) / 2 : NEVER;
  }

  boolean needsRegister(int index) {
    return uses.get(index) % 2 == 1;
  }

  /** The last use before a position, or -1. */
  int lastUseBefore(int position) {
    int index = useIndex(position);
    return index == 0 ? -1 : usePosition(index - 1);
  }

  /**
   * The last position, from the given one to the end of its instruction, at which the value must be
   * in a register; -1 if there is none.
   */
  int neededUntil(int position) {
    int needed = -1;
    for (int index = useIndex(position);
        usePosition(index) <= Positions.writeOf(position);
        index++) {
      needed = needsRegister(index) ? usePosition(index) : needed;
    }
    return needed;
  }

  /** The last piece that starts at or before a position. */
  Piece pieceAt(int position) {
    return pieces.get(pieceIndex(position));
  }

  int pieceIndex(int position) {
    int low = 0;
    int high = pieces.size() - 1;
    while (low < high) {
      int middle = (low + high + 1) >>> 1;
      if (pieces.get(middle).from <= position) {
        low = middle;
      } else {
        high = middle - 1;
      }
    }
    return low;
  }

  Storage storageAt(int position) {
    return pieceAt(position).storage();
  }
}
