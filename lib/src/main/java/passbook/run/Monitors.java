package passbook.run;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import passbook.source.PassbookException;

/** The monitors that the running program has entered. The {@link Engine} really holds them. */
final class Monitors {
  /** Each object that is held takes a frame of the JVM's own stack. */
  private static final int MOST_HELD = 2_000;

  private final List<Object> entries = new ArrayList<>();
  private final List<Object> held = new ArrayList<>();
  private final IdentityHashMap<Object, Integer> counts = new IdentityHashMap<>();

  /** How many entries have had no exit yet. */
  int entries() {
    return entries.size();
  }

  /** The objects to hold, each once, the outermost first. */
  List<Object> held() {
    return held;
  }

  void enter(Object lock) {
    if (held.size() == MOST_HELD) {
      throw new StackOverflowError();
    }
    entries.add(lock);
    if (counts.merge(lock, 1, Integer::sum) == 1) {
      held.add(lock);
    }
  }

  void exit(Object lock) {
    if (!counts.containsKey(lock)) {
      throw new IllegalMonitorStateException("current thread is not owner");
    } else if (entries.get(entries.size() - 1) != lock) {
      throw new PassbookException(
          "cannot run code that leaves its monitors in another order than Java does");
    }
    exitDownTo(entries.size() - 1);
  }

  void exitDownTo(int remaining) {
    while (entries.size() > remaining) {
      Object lock = entries.remove(entries.size() - 1);
      if (counts.merge(lock, -1, Integer::sum) == 0) {
        counts.remove(lock);
        held.remove(held.size() - 1);
      }
    }
  }
}
