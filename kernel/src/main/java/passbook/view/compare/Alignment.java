package passbook.view.compare;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import passbook.source.Interruption;
import passbook.view.compare.Listing.Line;

/**
 * Listings side by side, each in its own order, with as many lines as possible beside their
 * counterparts. Each listing in turn is merged into the rows so far, along the heaviest common
 * subsequence of their keys.
 */
public final class Alignment {
  /** How a line stands to its counterparts. */
  enum Mark {
    SAME,
    CHANGED,
    MOVED,
    ADDED,
    REMOVED
  }

  /** Lines with one key, by the number of their listing. */
  public record Row(SortedMap<Integer, Line> lines) {
    Line first() {
      return requireNonNull(lines.get(lines.firstKey()));
    }
  }

  /** The last match of a common subsequence, with the weight of the whole. */
  private record Match(int row, int line, long weight, @Nullable Match previous) {}

  private final List<Listing> listings;
  private final List<Map<String, Line>> byKey = new ArrayList<>();
  private List<Row> rows = List.of();

  public Alignment(List<Listing> listings) {
    this.listings = listings;
    for (int side = 0; side < listings.size(); side++) {
      Map<String, Line> index = new HashMap<>();
      listings.get(side).lines().forEach(line -> index.put(line.key(), line));
      byKey.add(index);
      rows = merge(side);
    }
  }

  List<Listing> listings() {
    return listings;
  }

  public List<Row> rows() {
    return rows;
  }

  /** A line's counterpart in a listing, wherever it stands there. */
  Optional<Line> counterpart(Line line, int side) {
    return Optional.ofNullable(byKey.get(side).get(line.key()));
  }

  /** The mark of a row's line in one listing. Of two that differ, the later one has changed. */
  Mark mark(Row row, int side) {
    Line line = row.lines().get(side);
    if (line == null) {
      return Mark.SAME;
    } else if (row.lines().size() == listings.size()) {
      return line.gist().equals(row.first().gist()) ? Mark.SAME : Mark.CHANGED;
    }
    long holders = byKey.stream().filter(index -> index.containsKey(line.key())).count();
    if (holders > row.lines().size()) {
      return Mark.MOVED;
    }
    return row.lines().containsKey(0) ? Mark.REMOVED : Mark.ADDED;
  }

  boolean differs(Row row) {
    return row.lines().keySet().stream().anyMatch(side -> mark(row, side) != Mark.SAME);
  }

  private List<Row> merge(int side) {
    List<Line> lines = listings.get(side).lines();
    List<Row> merged = new ArrayList<>();
    int nextRow = 0;
    int nextLine = 0;
    for (Match match : matches(lines)) {
      merged.addAll(rows.subList(nextRow, match.row()));
      lines.subList(nextLine, match.line()).forEach(line -> merged.add(alone(side, line)));
      rows.get(match.row()).lines().put(side, lines.get(match.line()));
      merged.add(rows.get(match.row()));
      nextRow = match.row() + 1;
      nextLine = match.line() + 1;
    }
    merged.addAll(rows.subList(nextRow, rows.size()));
    lines.subList(nextLine, lines.size()).forEach(line -> merged.add(alone(side, line)));
    return merged;
  }

  private static Row alone(int side, Line line) {
    return new Row(new TreeMap<>(Map.of(side, line)));
  }

  /** Hunt and Szymanski's search, with weights. */
  private Deque<Match> matches(List<Line> lines) {
    Map<String, List<Integer>> fallingRows = new HashMap<>();
    for (int row = rows.size() - 1; row >= 0; row--) {
      fallingRows.computeIfAbsent(rows.get(row).first().key(), key -> new ArrayList<>()).add(row);
    }
    // The heaviest subsequence that ends in each row; the weights rise with the rows.
    NavigableMap<Integer, Match> best = new TreeMap<>(Map.of(-1, new Match(-1, -1, 0, null)));
    for (int index = 0; index < lines.size(); index++) {
      Interruption.poll();
      Line line = lines.get(index);
      for (int row : fallingRows.getOrDefault(line.key(), List.of())) {
        Match previous = requireNonNull(best.lowerEntry(row)).getValue();
        offer(best, new Match(row, index, previous.weight() + line.rank().weight(), previous));
      }
    }
    Deque<Match> chain = new ArrayDeque<>();
    for (Match match = requireNonNull(best.lastEntry()).getValue();
        match.previous() != null;
        match = match.previous()) {
      chain.addFirst(match);
    }
    return chain;
  }

  private static void offer(NavigableMap<Integer, Match> best, Match match) {
    if (requireNonNull(best.floorEntry(match.row())).getValue().weight() < match.weight()) {
      Iterator<Match> later = best.tailMap(match.row(), true).values().iterator();
      while (later.hasNext() && later.next().weight() <= match.weight()) {
        later.remove();
      }
      best.put(match.row(), match);
    }
  }
}
