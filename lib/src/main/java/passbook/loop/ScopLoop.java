package passbook.loop;

import java.util.List;
import passbook.scop.Statement;
import passbook.source.Internal;

/**
 * A dimension of a schedule along which some statements repeat.
 *
 * @param name what it counts, in the user's counters: {@code i}, {@code i + j} or {@code
 *     floor(i/32)}
 * @param isDownward whether that count falls as the loop runs
 * @param line of the source's loop that it comes from, or 0
 * @param dimension its place in the timepoints of its statements
 * @param statements the names of all that lie in it, in the order in which they stand
 */
public record ScopLoop(
    String name, boolean isDownward, int line, int dimension, List<String> statements) {
  @Internal
  public ScopLoop {
    statements = List.copyOf(statements);
  }

  public boolean contains(Statement statement) {
    return statements.contains(statement.name());
  }

  /** Whether it counts tiles, and not single iterations. */
  public boolean isOverTiles() {
    return name.matches("floor\\(.*\\)");
  }

  /** Whether it counts a sum of several counters. */
  public boolean isSkewed() {
    return !isOverTiles() && !name.matches("[\\w$']+( [-+] \\d+)?");
  }

  /** Whether another loop lies inside this one, at any depth. */
  public boolean encloses(ScopLoop other) {
    return dimension < other.dimension && statements.containsAll(other.statements);
  }

  @Override
  public String toString() {
    return name;
  }
}
