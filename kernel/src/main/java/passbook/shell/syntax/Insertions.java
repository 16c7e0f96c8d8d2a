package passbook.shell.syntax;

import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/** Text that we put into a snippet before it is compiled, and that no report may show. */
public final class Insertions {
  private final NavigableMap<Integer, String> byPosition = new TreeMap<>();

  /** Puts a text before a position of the source as it was typed, unless one is there already. */
  public void add(int position, String text) {
    byPosition.putIfAbsent(position, text);
  }

  /** Puts a text before a position, and before whatever has been put there. */
  void addFirst(int position, String text) {
    byPosition.merge(position, text, (old, added) -> added + old);
  }

  public String applyTo(String typed) {
    StringBuilder source = new StringBuilder(typed);
    byPosition.descendingMap().forEach(source::insert);
    return source.toString();
  }

  /** Where a position of the compiled source is in the typed one. */
  public int typedPosition(int compiled) {
    int position = compiled;
    for (Map.Entry<Integer, String> insertion : byPosition.entrySet()) {
      if (position <= insertion.getKey()) {
        break;
      }
      position = Math.max(insertion.getKey(), position - insertion.getValue().length());
    }
    return position;
  }
}
