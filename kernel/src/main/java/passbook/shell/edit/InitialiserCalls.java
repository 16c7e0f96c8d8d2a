package passbook.shell.edit;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import passbook.shell.edit.Outline.Member;

/**
 * Which methods ran while a class's static initialiser did. That runs only once, so after an edit
 * of one of them the class's static fields would be out of date. Classes go by their wrappers.
 */
final class InitialiserCalls {
  private final List<String> running = new ArrayList<>();
  private final Map<Member, Set<String>> fedBy = new HashMap<>();

  synchronized void begin(String wrapper) {
    running.add(wrapper);
  }

  synchronized void end(String wrapper) {
    running.remove(wrapper);
  }

  synchronized void noteCall(Member method) {
    if (!running.isEmpty()) {
      fedBy.computeIfAbsent(method, unused -> new HashSet<>()).addAll(running);
    }
  }

  /** Whether the initialiser of one of some wrappers' classes called a method. */
  synchronized boolean called(Member method, Set<String> wrappers) {
    return fedBy.getOrDefault(method, Set.of()).stream().anyMatch(wrappers::contains);
  }
}
