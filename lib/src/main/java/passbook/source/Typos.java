package passbook.source;

import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** Guesses which name a mistyped one stands for. */
@Internal
public final class Typos {
  private Typos() {}

  /** Orders names by the edits that turn the typed one into them, whatever their case. */
  public static Comparator<String> nearestTo(String typed) {
    String lower = typed.toLowerCase(Locale.ROOT);
    return Comparator.comparingInt(name -> editDistance(lower, name.toLowerCase(Locale.ROOT)));
  }

  /** The nearest other name, if a slip of the fingers could explain the difference. */
  public static Optional<String> meant(String typed, Stream<String> names) {
    String lower = typed.toLowerCase(Locale.ROOT);
    int slips = typed.length() < 3 ? 0 : typed.length() < 4 ? 1 : Math.max(2, typed.length() / 4);
    return names
        .filter(name -> !name.equals(typed))
        .filter(name -> editDistance(lower, name.toLowerCase(Locale.ROOT)) <= slips)
        .min(nearestTo(typed).thenComparingInt(name -> editDistance(typed, name)));
  }

  private static int editDistance(String from, String to) {
    int[] previous = new int[to.length() + 1];
    for (int row = 0; row <= from.length(); row++) {
      int[] current = new int[to.length() + 1];
      for (int column = 0; column <= to.length(); column++) {
        if (row == 0 || column == 0) {
          current[column] = row + column;
        } else {
          int change = from.charAt(row - 1) == to.charAt(column - 1) ? 0 : 1;
          int insertOrDelete = Math.min(previous[column], current[column - 1]) + 1;
          current[column] = Math.min(previous[column - 1] + change, insertOrDelete);
        }
      }
      previous = current;
    }
    return previous[to.length()];
  }
}
