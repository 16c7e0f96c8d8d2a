package passbook.frontend.jvm;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ModifiersTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.lang.model.element.Modifier;
import org.jspecify.annotations.Nullable;

/**
 * Source whose methods stand outside any class, as in a cell. They and their neighbours become the
 * static members of a class {@code Notebook}. No line is added, so line numbers stay as they were.
 */
final class BareMembers {
  private static final Pattern HEADER_PART =
      Pattern.compile("\\s+|//[^\n]*|/\\*.*?\\*/|(?:import|package)\\s[^;]*;", Pattern.DOTALL);
  private static final String OPENING =
      "import java.util.*; import java.util.concurrent.atomic.*; import java.util.function.*;"
          + " import java.util.stream.*; import java.io.*; import java.math.*; import java.nio.file.*;"
          + " class Notebook { ";

  private final String original;
  private final NavigableMap<Integer, String> insertions = new TreeMap<>();

  /** Where the class ends in the user's text: at its end, or at a closing brace too many. */
  private int classEnd;

  private BareMembers(String original) {
    this.original = original;
    this.classEnd = original.length();
    Matcher header = HEADER_PART.matcher(original);
    int end = 0;
    while (header.region(end, original.length()).lookingAt()) {
      end = header.end();
    }
    insertions.put(end, OPENING);
    insertions.merge(original.length(), "\n}", String::concat);
  }

  /** The text in a class of its own; empty if it has no bare method. */
  static Optional<BareMembers> in(String text) {
    BareMembers bare = new BareMembers(text);
    JavaSyntax syntax;
    try {
      syntax = JavaSyntax.of(bare.text());
    } catch (IllegalStateException crash) {
      if (crash.getCause() instanceof AssertionError) {
        // The parser gave up recovering from errors, so it found no method.
        return Optional.empty();
      }
      throw crash;
    }
    ClassTree wrapper = wrapperAmong(syntax.unit().getTypeDecls());
    if (wrapper == null || wrapper.getMembers().stream().noneMatch(BareMembers::isMethod)) {
      return Optional.empty();
    }
    int end = syntax.end(wrapper);
    if (end > 0) {
      bare.classEnd = bare.originalOffset(end - 1);
    }
    List<Integer> starts =
        wrapper.getMembers().stream()
            .filter(BareMembers::needsStatic)
            .map(syntax::start)
            .map(bare::originalOffset)
            .distinct()
            .toList();
    starts.forEach(start -> bare.insertions.merge(start, "static ", String::concat));
    return Optional.of(bare);
  }

  String text() {
    StringBuilder text = new StringBuilder();
    int copied = 0;
    for (Map.Entry<Integer, String> insertion : insertions.entrySet()) {
      text.append(original, copied, insertion.getKey()).append(insertion.getValue());
      copied = insertion.getKey();
    }
    return text.toString();
  }

  /**
   * Where an offset into {@link #text} lies in what the user wrote. What follows a closing brace
   * too many is blamed on that brace.
   */
  int originalOffset(long offset) {
    int rest = (int) offset;
    for (Map.Entry<Integer, String> insertion : insertions.entrySet()) {
      if (rest > insertion.getKey()) {
        rest = Math.max(insertion.getKey(), rest - insertion.getValue().length());
      }
    }
    return Math.min(rest, classEnd);
  }

  /** A newer JDK puts a class of its own around ours if a method follows a brace too many. */
  private static @Nullable ClassTree wrapperAmong(List<? extends Tree> declarations) {
    if (declarations.isEmpty() || !(declarations.get(0) instanceof ClassTree first)) {
      return null;
    }
    return first.getSimpleName().contentEquals("Notebook")
        ? first
        : wrapperAmong(first.getMembers());
  }

  private static boolean isMethod(Tree member) {
    return member instanceof MethodTree method
        && method.getReturnType() != null
        && method.getBody() != null;
  }

  private static boolean needsStatic(Tree member) {
    if (member instanceof MethodTree method) {
      return lacksStatic(method.getModifiers());
    } else if (member instanceof VariableTree field) {
      return lacksStatic(field.getModifiers());
    }
    return member instanceof ClassTree type && lacksStatic(type.getModifiers());
  }

  private static boolean lacksStatic(ModifiersTree modifiers) {
    return !modifiers.getFlags().contains(Modifier.STATIC);
  }
}
