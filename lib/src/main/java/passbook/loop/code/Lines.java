package passbook.loop.code;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** The indented lines of a method's body. A local's name is free again when its block closes. */
final class Lines {
  private final Identifiers identifiers;
  private final List<String> lines = new ArrayList<>();
  private final Map<String, Set<String>> authors = new HashMap<>();
  private final Deque<List<String>> declared = new ArrayDeque<>();

  Lines(Identifiers identifiers) {
    this.identifiers = identifiers;
    declared.push(new ArrayList<>());
  }

  void add(String line) {
    lines.add("  ".repeat(declared.size() - 1) + line);
  }

  /** Starts a block, as for {@code if (i < n)}. */
  void open(String head) {
    add(head + " {");
    declared.push(new ArrayList<>());
  }

  /** Starts a block whose head declares a name that {@link #name} has just given. */
  void open(String head, String local) {
    declared.element().remove(local);
    open(head);
    declared.element().add(local);
  }

  /** An {@code if} for each test, and one arm more. An arm with nothing in it is left out. */
  void choose(List<Java> tests, List<Runnable> arms) {
    for (int index = 0; index < arms.size(); index++) {
      String head = index == tests.size() ? "" : "if (" + tests.get(index) + ")";
      if (index == 0) {
        open(head);
      } else {
        boolean isEmpty = lines.get(lines.size() - 1).endsWith("{");
        declared.pop().forEach(identifiers::release);
        if (isEmpty && tests.size() == 1) {
          lines.remove(lines.size() - 1);
          open("if (" + tests.get(0).not() + ")");
        } else {
          open(("} else " + head).strip());
        }
      }
      arms.get(index).run();
    }
    close();
    tidyElse();
  }

  /**
   * Drops the last {@code else} if it is empty, and joins it to an {@code if} that is all it holds.
   */
  private void tidyElse() {
    String indent = "  ".repeat(declared.size() - 1);
    int start = lines.lastIndexOf(indent + "} else {");
    int end = lines.size() - 1;
    List<String> inside = List.copyOf(lines.subList(start + 1, end));
    List<String> heads =
        inside.stream().filter(line -> line.matches(indent + "  [^ }].*")).toList();
    if (start < 0 || inside.stream().anyMatch(line -> !line.startsWith(indent + " "))) {
      return;
    }
    if (inside.isEmpty()) {
      lines.remove(start);
    } else if (heads.size() == 1 && heads.get(0).matches(" *if \\(.*\\{")) {
      lines.subList(start, end + 1).clear();
      inside.forEach(line -> lines.add(line.substring(2)));
      lines.set(start, indent + "} else " + heads.get(0).strip());
    }
  }

  /** Credits a statement with the lines that its writer adds, other than closing braces. */
  void credit(String statement, Runnable writer) {
    int first = lines.size();
    writer.run();
    lines.stream()
        .skip(first)
        .map(String::strip)
        .filter(line -> !line.startsWith("}"))
        .forEach(line -> authors.computeIfAbsent(line, text -> new HashSet<>()).add(statement));
  }

  Map<String, Set<String>> authors() {
    return authors;
  }

  /** Adds to the last line. */
  void remark(String text) {
    lines.add(lines.remove(lines.size() - 1) + text);
  }

  void close() {
    close("");
  }

  void close(String tail) {
    declared.pop().forEach(identifiers::release);
    add("}" + tail);
  }

  /** A name for something that the block in hand declares. */
  String name(String hint) {
    String name = identifiers.local(hint);
    declared.element().add(name);
    return name;
  }

  /** Declares a local that holds a value, and returns it. */
  Java keep(String hint, Java value) {
    return define(name(hint), value);
  }

  Java define(String name, Java value) {
    add(value.type() + " " + name + " = " + value + ";");
    return Java.atom(name, value.type());
  }

  /**
   * Makes a declaration of an assignment, if it comes before all other uses and its block holds
   * them.
   */
  boolean declareAtFirstUse(Java variable) {
    Pattern mention =
        Pattern.compile("(?<![\\w$.])" + Pattern.quote(variable.text()) + "(?![\\w$])");
    int[] uses =
        IntStream.range(0, lines.size())
            .filter(index -> mention.matcher(lines.get(index)).find())
            .toArray();
    if (IntStream.of(uses).allMatch(index -> isOnlySet(variable, mention, lines.get(index)))) {
      // It served a subscript, which is written from the model instead.
      lines.removeIf(line -> mention.matcher(line).find());
      return true;
    }
    String assignment = lines.get(uses[0]).strip();
    String indent = " ".repeat(lines.get(uses[0]).indexOf(assignment));
    if (!isOnlySet(variable, mention, assignment)
        || !lines.subList(uses[0], uses[uses.length - 1] + 1).stream()
            .allMatch(line -> line.startsWith(indent))) {
      return false;
    }
    String declaration = variable.type() + " " + assignment;
    lines.set(uses[0], indent + declaration);
    authors.put(declaration, authors.getOrDefault(assignment, Set.of()));
    return true;
  }

  private static boolean isOnlySet(Java variable, Pattern mention, String line) {
    return line.strip().startsWith(variable + " = ")
        && mention.matcher(line).results().count() == 1;
  }

  /** Ends the method. */
  List<String> finish() {
    declared.element().forEach(identifiers::release);
    return List.copyOf(lines);
  }
}
