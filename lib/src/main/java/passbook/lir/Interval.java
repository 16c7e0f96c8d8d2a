package passbook.lir;

import java.util.List;

/**
 * The part of a value's life that it spends in one place. A value that was split has several.
 *
 * @param ranges where it is live, in order; the gaps between them are lifetime holes
 * @param uses the positions at which it is read or written, in order
 */
public record Interval(int value, Storage storage, List<Range> ranges, List<Use> uses) {
  /** The positions from {@code from} up to, and not including, {@code to}. */
  public record Range(int from, int to) {
    @Override
    public String toString() {
      return "[" + from + ", " + to + ")";
    }
  }

  /** A position at which a value is read or written. */
  public record Use(int position, boolean needsRegister) {}

  /** Where a register is taken by clobbers and fixed operands. */
  public record Fixed(Register register, List<Range> ranges) {
    public Fixed {
      ranges = List.copyOf(ranges);
    }
  }

  public Interval {
    ranges = List.copyOf(ranges);
    uses = List.copyOf(uses);
  }

  /** Its first position. */
  public int from() {
    return ranges.get(0).from();
  }

  /** The position just after its last. */
  public int to() {
    return ranges.get(ranges.size() - 1).to();
  }

  /** Whether it is live at a position, and not in a hole. */
  public boolean covers(int position) {
    return ranges.stream().anyMatch(range -> range.from() <= position && position < range.to());
  }
}
