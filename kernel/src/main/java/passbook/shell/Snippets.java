package passbook.shell;

import com.sun.source.tree.VariableTree;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import jdk.jshell.DeclarationSnippet;
import jdk.jshell.JShell;
import jdk.jshell.Snippet;
import jdk.jshell.SnippetEvent;
import jdk.jshell.VarSnippet;
import org.jspecify.annotations.Nullable;
import passbook.shell.definitions.CellSnippet;
import passbook.shell.definitions.Definitions;
import passbook.shell.definitions.Finals;
import passbook.shell.runtime.SnippetEngine;
import passbook.shell.runtime.Variables;
import passbook.shell.runtime.Worker.Outcome;
import passbook.shell.syntax.FileScope;
import passbook.shell.syntax.Insertions;
import passbook.shell.syntax.Splitter.Piece;
import passbook.source.SourceText;

/** Gives JShell one snippet at a time, and follows what that does to all that is declared. */
final class Snippets {
  /** Turns the way in which a cell's code ended into its value, or its failure. */
  interface Ending {
    @Nullable Object valueOf(Outcome outcome, SourceText cell) throws CellException;
  }

  private final JShell jshell;
  private final SnippetEngine engine;
  private final Definitions definitions;
  private final Variables variables;
  private final Reports reports;
  private final Ending ending;
  private final Set<Snippet> touched = new LinkedHashSet<>();
  private final Set<Snippet> reset = new LinkedHashSet<>();

  Snippets(
      JShell jshell,
      SnippetEngine engine,
      Definitions definitions,
      Variables variables,
      Reports reports,
      Ending ending) {
    this.jshell = jshell;
    this.engine = engine;
    this.definitions = definitions;
    this.variables = variables;
    this.reports = reports;
    this.ending = ending;
  }

  /** Declares or runs a piece of a cell, and gives its value if that is to be shown. */
  @Nullable Object evaluate(Piece piece, SourceText cell, Insertions insertions)
      throws CellException {
    for (VariableTree variable : piece.variables()) {
      if (variables.declare(variable)) {
        // Its type may be the same, and then JShell would keep the field as it is.
        jshell
            .variables()
            .filter(old -> variable.getName().contentEquals(old.name()))
            .toList()
            .forEach(old -> drop(old, cell));
      }
    }
    boolean isFinal = piece.tree() instanceof VariableTree variable && Finals.isFinal(variable);
    return evaluate(piece.source(), cell, piece.offset(), insertions, isFinal);
  }

  /** Takes the declaration of a variable as if a cell had it. */
  void declareVariable(String source, SourceText cell) throws CellException {
    evaluate(source, cell, 0, new Insertions(), false);
  }

  /** Declares something of our own, which runs no code. */
  Snippet declareQuietly(String source, SourceText cell, int offset) {
    List<SnippetEvent> events = jshell.eval(source);
    follow(events, cell, offset, new Insertions());
    return events.get(0).snippet();
  }

  /** Takes a declaration away, unless another has replaced it. */
  void drop(Snippet declaration, SourceText cell) {
    if (jshell.status(declaration).isActive()) {
      follow(jshell.drop(declaration), cell, 0, new Insertions());
    }
  }

  /** Fails where a declared piece first uses a name that it still waits for. */
  void requireComplete(Piece piece, SourceText cell) throws CellException {
    for (CellSnippet origin : definitions.declarations()) {
      if (origin.cell().equals(cell) && origin.offset() == piece.offset()) {
        Optional<String> missing =
            jshell.unresolvedDependencies((DeclarationSnippet) origin.snippet()).findFirst();
        if (missing.isPresent()) {
          touched.remove(origin.snippet());
          int place = FileScope.firstUse(piece, missing.get().replaceAll("^\\w+ |\\(.*", ""));
          throw reports.unparsed(cell.error(place, "cannot find symbol: " + missing.get()), cell);
        }
      }
    }
  }

  /** Warnings about what has run since they were last taken, such as lost values. */
  List<String> takeWarnings() {
    List<String> warnings = new ArrayList<>();
    List<String> lost = new ArrayList<>();
    for (CellSnippet origin : definitions.declarations()) {
      Snippet snippet = origin.snippet();
      if (touched.contains(snippet) && jshell.status(snippet) != Snippet.Status.VALID) {
        warnings.add(origin.error(origin.start(), reports.waitsFor(origin)).getMessage());
      } else if (reset.contains(snippet)) {
        lost.add(origin.name());
      }
    }
    if (!lost.isEmpty()) {
      warnings.add(
          "a type was redefined, so these variables are now null: " + String.join(", ", lost));
    }
    touched.clear();
    reset.clear();
    return warnings;
  }

  private @Nullable Object evaluate(
      String source, SourceText cell, int offset, Insertions insertions, boolean isFinal)
      throws CellException {
    List<SnippetEvent> events = jshell.eval(insertions.applyTo(source));
    if (events.isEmpty()) {
      throw reports.unparsed(cell.error(offset, "JShell cannot read this"), cell);
    }
    Outcome outcome = follow(events, cell, offset, insertions);
    definitions.settleFinals(events, isFinal, touched, name -> compileUsersOf(name, cell));
    boolean shown = false;
    for (SnippetEvent event : events) {
      if (event.causeSnippet() == null) {
        accept(new CellSnippet(event.snippet(), cell, offset, insertions));
        shown = isShown(event.snippet());
      }
    }
    Object value = ending.valueOf(outcome, cell);
    return shown ? value : null;
  }

  private Outcome follow(
      List<SnippetEvent> events, SourceText cell, int offset, Insertions insertions) {
    Outcome outcome = engine.takeOutcome();
    definitions.update(events, cell, offset, insertions);
    events.stream().filter(event -> event.causeSnippet() != null).forEach(this::noteSideEffect);
    return outcome;
  }

  /** Has JShell compile the users of a name again, as it does when a method of that name goes. */
  private void compileUsersOf(String name, SourceText cell) {
    drop(declareQuietly("void " + name + "(Void a, Void b, Void c) {}", cell, 0), cell);
  }

  private void accept(CellSnippet origin) throws CellException {
    Snippet snippet = origin.snippet();
    Snippet.Status status = jshell.status(snippet);
    // A method may wait for a later cell, but a variable's initialiser would never run.
    if (status == Snippet.Status.REJECTED
        || (snippet instanceof VarSnippet && !status.isDefined())) {
      throw reports.rejected(origin);
    }
    touched.add(snippet);
    if (snippet instanceof VarSnippet variable && Definitions.isTemporary(variable)) {
      // Otherwise every chart that was ever shown would stay in the heap.
      variables.assign(variable.name(), null);
      jshell.drop(variable);
    }
  }

  private void noteSideEffect(SnippetEvent event) {
    touched.add(event.snippet());
    if (event.snippet() instanceof VarSnippet variable
        && event.isSignatureChange()
        && variables.hasLostValue(variable.name())) {
      reset.add(event.snippet());
    }
  }

  private static boolean isShown(Snippet snippet) {
    return Definitions.isTemporary(snippet)
        || (snippet.kind() == Snippet.Kind.EXPRESSION
            && snippet.subKind() != Snippet.SubKind.ASSIGNMENT_SUBKIND);
  }
}
