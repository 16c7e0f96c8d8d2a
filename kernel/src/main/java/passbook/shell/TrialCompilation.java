package passbook.shell;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ModifiersTree;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import javax.lang.model.element.Modifier;
import jdk.jshell.Diag;
import jdk.jshell.JShell;
import jdk.jshell.Snippet;
import passbook.shell.syntax.Splitter.Piece;

/** Asks javac what it would make of some types and methods as the members of one class. */
final class TrialCompilation {
  private TrialCompilation() {}

  /**
   * Whether a declaration is sound among others, but for names that a later cell may supply.
   *
   * @param others of those with one key, the last counts
   */
  static boolean accepts(
      JShell jshell, Piece piece, List<Piece> others, Function<Piece, String> sources) {
    Map<String, Piece> members = new LinkedHashMap<>();
    others.forEach(other -> members.put(other.key(), other));
    members.remove(piece.key());
    if (members.isEmpty()) {
      return false;
    }
    StringBuilder source = new StringBuilder("class " + Shell.CELL_CLASS + " {");
    members.values().forEach(other -> source.append(staticFor(other)).append(sources.apply(other)));
    int start = source.length();
    source.append(staticFor(piece)).append(sources.apply(piece)).append('}');
    Snippet trial = jshell.eval(source.toString()).get(0).snippet();
    List<Diag> errors = jshell.diagnostics(trial).filter(Diag::isError).toList();
    jshell.drop(trial);
    return trial.kind() != Snippet.Kind.ERRONEOUS
        && errors.stream()
            .filter(error -> error.getPosition() >= start)
            .allMatch(error -> error.getCode().startsWith("compiler.err.cant.resolve"));
  }

  private static String staticFor(Piece piece) {
    ModifiersTree modifiers =
        piece.tree() instanceof ClassTree type
            ? type.getModifiers()
            : ((MethodTree) piece.tree()).getModifiers();
    return modifiers.getFlags().contains(Modifier.STATIC) ? "\n" : "\nstatic ";
  }
}
