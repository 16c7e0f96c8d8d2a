package passbook.view.compare;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import passbook.view.draw.Subject;

/** One side of a comparison: a schedule, an allocation or a SCoP as lines of text. */
public record Listing(String name, List<Line> lines) {
  /** How firmly a line holds its place, when not all lines can stand beside their counterparts. */
  enum Rank {
    HEADING(1L << 40),
    FIXED(1L << 20),
    LOOSE(1);

    private final long weight;

    Rank(long weight) {
      this.weight = weight;
    }

    long weight() {
      return weight;
    }
  }

  /**
   * One line.
   *
   * @param key unique in its listing, and shared with its counterparts in the others
   * @param section the number of its block or statement; -1 for what floats in a graph
   * @param gist what must be equal for a counterpart to count as the same
   */
  public record Line(
      String key, Rank rank, int section, String text, String gist, Subject subject) {}

  /** Makes keys unique, by counting how often each name has come. */
  static final class Keys {
    private final Map<String, Integer> counts = new HashMap<>();

    String next(String name) {
      return name + "#" + counts.merge(name, 1, Integer::sum);
    }
  }
}
