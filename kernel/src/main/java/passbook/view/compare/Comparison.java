package passbook.view.compare;

import java.util.List;
import java.util.StringJoiner;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.stream.Stream;
import passbook.source.PassbookException;
import passbook.view.compare.Listing.Line;

/** What is particular to comparing one kind of value. */
public interface Comparison {
  int MOST_SIDES = 8;

  String title();

  /** The number of blocks that a focus can choose from: those of the first value. */
  default int blockCount() {
    return 1;
  }

  List<Listing> listings();

  /** The differences, in one line. */
  String summary(Alignment alignment);

  /** Where a line is, for the gap that it leaves in another row: as in {@code in B3}. */
  default String place(Line line) {
    return "elsewhere";
  }

  /** Checks that there is a fit number of values, and returns them. */
  static <T> List<T> sides(List<T> values, String noun) {
    if (values.size() < 2 || values.size() > MOST_SIDES) {
      throw new PassbookException(
          "compare takes 2 to " + MOST_SIDES + " " + noun + ", not " + values.size());
    }
    return values;
  }

  /** As in {@code a and b}, each name once. */
  static String subjects(Stream<?> names) {
    return String.join(" and ", names.map(String::valueOf).distinct().toList());
  }

  /** A sentence, as in {@code Against #1, #2 has 1 read moved; #3 has no difference}. */
  static String againstFirst(Alignment alignment, IntFunction<List<String>> differences) {
    StringJoiner summary = new StringJoiner("; ", "Against #1, ", ".");
    for (int side = 1; side < alignment.listings().size(); side++) {
      List<String> found =
          differences.apply(side).stream().filter(part -> !part.isEmpty()).toList();
      summary.add(
          "#"
              + (side + 1)
              + " has "
              + (found.isEmpty() ? "no difference" : String.join(", ", found)));
    }
    return summary.toString();
  }

  /** As in {@code 2 reads moved}; empty if there are none. */
  static String tally(long count, String noun, String verb) {
    String plural = noun.endsWith("s") ? noun + "es" : noun + "s";
    return count == 0 ? "" : count + " " + (count == 1 ? noun : plural) + " " + verb;
  }

  /** How many lines of some kind a listing has changed, added and removed, against the first. */
  static List<String> edits(Alignment alignment, int side, String noun, Predicate<Line> isOfKind) {
    List<Line> first = alignment.listings().get(0).lines().stream().filter(isOfKind).toList();
    long changed = changed(alignment, side, isOfKind);
    long removed =
        first.stream().filter(line -> alignment.counterpart(line, side).isEmpty()).count();
    long added =
        alignment.listings().get(side).lines().stream().filter(isOfKind).count()
            - first.size()
            + removed;
    return List.of(
        tally(changed, noun, "changed"),
        tally(added, noun, "added"),
        tally(removed, noun, "removed"));
  }

  /** How many lines of some kind differ from their counterparts in the first listing. */
  static long changed(Alignment alignment, int side, Predicate<Line> isOfKind) {
    return alignment.listings().get(0).lines().stream()
        .filter(isOfKind)
        .filter(
            line ->
                alignment
                    .counterpart(line, side)
                    .filter(other -> !other.gist().equals(line.gist()))
                    .isPresent())
        .count();
  }
}
