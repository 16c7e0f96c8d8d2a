package passbook.shell;

import com.sun.source.tree.ClassTree;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import jdk.jshell.JShell;
import jdk.jshell.MethodSnippet;
import jdk.jshell.Snippet;
import jdk.jshell.TypeDeclSnippet;
import org.jspecify.annotations.Nullable;
import passbook.shell.definitions.CellSnippet;
import passbook.shell.definitions.Definitions;
import passbook.shell.edit.Revisions;
import passbook.shell.runtime.CellLoader;
import passbook.shell.syntax.Amendments;
import passbook.shell.syntax.FileScope;
import passbook.shell.syntax.Insertions;
import passbook.shell.syntax.Splitter;
import passbook.shell.syntax.Splitter.Piece;
import passbook.shell.syntax.StandIn;
import passbook.source.SourceText;

/** One run of one cell: its pieces in order, but for declarations that need later ones. */
final class CellRun {
  private final SourceText cell;
  private final JShell jshell;
  private final Snippets snippets;
  private final Definitions definitions;
  private final JudgeCalls judgeCalls;
  private final Revisions revisions;
  private final Optional<FileScope> file;
  private final Splitter.Split split;
  private final Amendments amendments;
  private final Set<Piece> declaredEarly = new HashSet<>();

  CellRun(
      SourceText cell,
      JShell jshell,
      Snippets snippets,
      Definitions definitions,
      JudgeCalls judgeCalls,
      CellLoader loader) {
    this.cell = cell;
    this.jshell = jshell;
    this.snippets = snippets;
    this.definitions = definitions;
    this.judgeCalls = judgeCalls;
    revisions = loader.revisions();
    file = FileScope.of(cell, loader);
    split = Splitter.split(cell, file.map(FileScope::bodyStart).orElse(0));
    file.ifPresent(scope -> split.pieces().forEach(scope::declare));
    amendments = new Amendments(split.pieces());
  }

  /** Runs it up to its first failure, and gives the value of its last piece. */
  Optional<Object> run(Reports reports) throws CellException {
    Object value = null;
    List<Piece> classesOfFile = new ArrayList<>();
    for (Piece piece : split.pieces()) {
      if (file.isPresent() && piece.tree() instanceof ClassTree) {
        classesOfFile.add(piece);
        if (!declaredEarly.contains(piece)) {
          revisions.retire(piece.key());
        }
      } else {
        requireComplete(classesOfFile);
      }
      value = declaredEarly.contains(piece) ? null : evaluateAloneOrInGroup(piece);
    }
    if (split.error().isPresent()) {
      throw reports.unparsed(split.error().get(), cell);
    }
    requireComplete(classesOfFile);
    return Optional.ofNullable(value);
  }

  /**
   * A file's classes wait for no later cell, so a name that they lack is an error where it stands.
   */
  private void requireComplete(List<Piece> classes) throws CellException {
    for (Piece piece : classes) {
      snippets.requireComplete(piece, cell);
    }
  }

  private @Nullable Object evaluateAloneOrInGroup(Piece piece) throws CellException {
    try {
      return snippets.evaluate(piece, cell, insertionsFor(piece));
    } catch (CellException rejected) {
      List<Piece> group = groupFrom(piece);
      if (group.isEmpty()) {
        throw rejected;
      }
      declareTogether(group);
      declaredEarly.addAll(group);
      return null;
    }
  }

  private Insertions insertionsFor(Piece piece) {
    Insertions made = new Insertions();
    judgeCalls.protect(piece, made);
    file.ifPresent(scope -> scope.qualify(piece, made, definitions::declares));
    amendments.amend(piece, made);
    return made;
  }

  /**
   * A rejected declaration and those after it, if it only failed for want of them. In their absence
   * its names may have meant an import, or what an earlier run of the cell declared.
   */
  private List<Piece> groupFrom(Piece rejected) {
    if (rejected.key().isEmpty()) {
      return List.of();
    }
    Set<String> keys = new HashSet<>();
    List<Piece> group =
        split.pieces().stream()
            .filter(piece -> piece.offset() >= rejected.offset() && !piece.key().isEmpty())
            .takeWhile(piece -> keys.add(piece.key()))
            .toList();
    List<Piece> others = new ArrayList<>();
    for (CellSnippet origin : definitions.declarations()) {
      Snippet known = origin.snippet();
      boolean isOverload =
          known instanceof MethodSnippet && rejected.key().startsWith(origin.name() + "[");
      if (isOverload || (known instanceof TypeDeclSnippet && !jshell.status(known).isDefined())) {
        others.addAll(Splitter.split(new SourceText(origin.name(), known.source()), 0).pieces());
      }
    }
    split.pieces().stream()
        .filter(piece -> piece.offset() < rejected.offset() && !piece.key().isEmpty())
        .forEach(others::add);
    others.addAll(group);
    Function<Piece, String> sources =
        piece ->
            split.pieces().contains(piece)
                ? insertionsFor(piece).applyTo(piece.source())
                : piece.source();
    return TrialCompilation.accepts(jshell, rejected, others, sources) ? group : List.of();
  }

  /** Declares each that can be. An outline holds the place of any other until the rest are in. */
  private void declareTogether(List<Piece> group) throws CellException {
    List<Piece> left = new ArrayList<>(group);
    List<Snippet> standIns = new ArrayList<>();
    try {
      for (int round = 0; !left.isEmpty(); round++) {
        int before = left.size();
        List<CellException> failures = new ArrayList<>();
        for (Piece piece : List.copyOf(left)) {
          try {
            if (piece.tree() instanceof ClassTree) {
              // JShell compiles a type together with those that use it only if it replaces another.
              standIns.add(
                  snippets.declareQuietly("class " + piece.key() + " {}", cell, piece.offset()));
            }
            snippets.evaluate(piece, cell, insertionsFor(piece));
            left.remove(piece);
          } catch (CellException failure) {
            failures.add(failure);
            standIns.add(snippets.declareQuietly(StandIn.outlineOf(piece), cell, piece.offset()));
          }
        }
        if (round > 0 && left.size() == before) {
          throw failures.get(0);
        }
      }
    } finally {
      standIns.forEach(standIn -> snippets.drop(standIn, cell));
    }
  }
}
