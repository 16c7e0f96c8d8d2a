package passbook.alloc.intervals;

import static passbook.alloc.intervals.Positions.NEVER;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import passbook.lir.Register;
import passbook.lir.Slot;
import passbook.lir.Storage;
import passbook.lir.Value;
import passbook.source.Internal;

/** Where one value is live and where it is used, and the intervals that it has been split into. */
public final class Lifetime {
  private final Value value;

  /** The place that its definition must leave it in, if there is one. */
  @Nullable Storage definedIn;

  /** The register that its first fixed use wants. */
  @Nullable Register wanted;

  /** A phi that it feeds, or an input of the phi that it is: sharing a register saves a move. */
  @Nullable Lifetime partner;

  boolean startsOnStack;
  boolean needsSlot;
  final List<Register> registers;

  private int from = NEVER;
  private int to;

  /** The start and the end of each lifetime hole, in turn. Most values have none. */
  private @Nullable PositionList holes;

  /** Twice each use's position, plus one if it needs a register. The definition is the first. */
  private final PositionList uses = new PositionList();

  /** In order of position. */
  private final List<LiveInterval> intervals = new ArrayList<>(1);

  Lifetime(Value value, List<Register> registers) {
    this.registers = registers;
    this.value = value;
  }

  /** Starts a range, or carries on the last one if that ends here. */
  void open(int position) {
    if (!isDefined()) {
      from = position;
    } else if (to < position) {
      holes = holes == null ? new PositionList() : holes;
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

  public Value value() {
    return value;
  }

  /** The position of its definition. */
  public int from() {
    return from;
  }

  /** The position from which it is never live. */
  public int to() {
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

  /** The first use at or after a position, or {@link Positions#NEVER}. A definition is a use. */
  public int useFrom(int position) {
    return usePosition(useIndex(position));
  }

  /** The last use before a position, or {@link Positions#NONE}. */
  public int lastUseBefore(int position) {
    int index = useIndex(position);
    return index == 0 ? Positions.NONE : usePosition(index - 1);
  }

  /** The number of uses after a position. */
  public int usesAfter(int position) {
    return uses.size() - useIndex(position + 1);
  }

  /** Whether a use at a position must find it in a register. */
  public boolean needsRegisterAt(int position) {
    return uses.get(uses.countBelow(2 * position + 1)) == 2 * position + 1;
  }

  int neededUntil(int position) {
    int needed = Positions.NONE;
    int last = Math.min(Positions.writeOf(position), to);
    for (int index = useIndex(position); usePosition(index) <= last; index++) {
      needed = uses.get(index) % 2 == 1 ? usePosition(index) : needed;
    }
    return needed;
  }

  private int useIndex(int position) {
    return position >= to ? uses.size() : uses.countBelow(2 * position);
  }

  private int usePosition(int index) {
    return index < uses.size() ? uses.get(index) / 2 : NEVER;
  }

  /** The slot in which its definition leaves it, as for an argument on the stack; or null. */
  @Internal
  public @Nullable Slot fixedSlot() {
    return definedIn instanceof Slot slot ? slot : null;
  }

  /** Whether one of its intervals was spilled, or an instruction must read it there. */
  @Internal
  public boolean needsSlot() {
    return needsSlot;
  }

  /** Whether it has more than one interval. */
  public boolean isSplit() {
    return intervals.size() > 1;
  }

  /** Its intervals, in order of position. */
  public List<LiveInterval> intervals() {
    return Collections.unmodifiableList(intervals);
  }

  /** The last interval that starts at or before a position, or else the first. */
  public LiveInterval intervalAt(int position) {
    return intervals.get(intervalIndex(position));
  }

  void insert(LiveInterval interval) {
    if (intervals.isEmpty()) {
      intervals.add(interval);
    } else {
      intervals.add(intervalIndex(interval.from()) + 1, interval);
    }
  }

  private int intervalIndex(int position) {
    int low = 0;
    int high = intervals.size() - 1;
    while (low < high) {
      int middle = (low + high + 1) >>> 1;
      if (intervals.get(middle).from() <= position) {
        low = middle;
      } else {
        high = middle - 1;
      }
    }
    return low;
  }
}
