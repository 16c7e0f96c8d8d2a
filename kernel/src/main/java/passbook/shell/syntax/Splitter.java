package passbook.shell.syntax;

import com.sun.source.tree.ArrayTypeTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.EmptyStatementTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.SwitchTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreeScanner;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;
import javax.tools.Diagnostic;
import org.jspecify.annotations.Nullable;
import passbook.frontend.jvm.JavaSyntax;
import passbook.source.InputException;
import passbook.source.SourceText;

/**
 * Cuts a cell into snippets with javac's parser. JShell runs the first snippet of what it is given
 * and ignores the rest, and its own idea of where one ends is not always Java's.
 *
 * <p>No one place in Java takes statements, methods, imports and bare expressions, so the text is
 * read as each in turn, for as long as that goes well. A semicolon is put after the cell. Each
 * piece starts where the last one ended, and cutting ends only at that semicolon or with an error,
 * so no text is lost.
 */
public final class Splitter {
  /** What ends a cell, and so its last statement if that lacks a semicolon. */
  private static final String END = "\n;";

  private static final Pattern COMMENT_OR_BRACE = Pattern.compile("//.*|(?s:/\\*.*?\\*/)|\\{");

  /** One snippet, with the comments before it, and where it starts in its cell. */
  public record Piece(
      String source, int offset, JavaSyntax syntax, List<? extends Tree> declared, int shift) {
    /** The variables that it declares, as in {@code int a, b;}. */
    public List<VariableTree> variables() {
      return declared.stream()
          .filter(VariableTree.class::isInstance)
          .map(VariableTree.class::cast)
          .toList();
    }

    /** Its tree; the last, if it declares several variables. */
    public Tree tree() {
      return declared.get(declared.size() - 1);
    }

    /** The expression that is the whole of it, if one is. */
    Optional<Tree> expression() {
      if (tree() instanceof ReturnTree ours && positionOf(ours) < 0) {
        return Optional.ofNullable(ours.getExpression());
      }
      return tree() instanceof ExpressionStatementTree statement
          ? Optional.of(statement.getExpression())
          : Optional.empty();
    }

    /** Where a part of the tree starts in the source. */
    public int positionOf(Tree part) {
      return syntax.start(part) + shift - offset;
    }

    int endOf(Tree part) {
      return syntax.end(part) + shift - offset;
    }

    public String textOf(Tree part) {
      return source.substring(positionOf(part), endOf(part));
    }

    /** Where the brace is that opens the body of a class or an interface. */
    int bodyStart(ClassTree type) {
      int header =
          Stream.of(
                  List.of(type.getModifiers()),
                  type.getTypeParameters(),
                  type.getImplementsClause(),
                  type.getPermitsClause())
              .flatMap(List::stream)
              .mapToInt(this::endOf)
              .reduce(positionOf(type), Math::max);
      return COMMENT_OR_BRACE
          .matcher(source)
          .region(header, source.length())
          .results()
          .filter(found -> found.group().equals("{"))
          .findFirst()
          .orElseThrow()
          .start();
    }

    /** What a later type or method must share to replace this one; empty for any other piece. */
    public String key() {
      if (tree() instanceof MethodTree method) {
        return method.getName().toString()
            + method.getParameters().stream().map(VariableTree::getType).toList();
      }
      return tree() instanceof ClassTree type ? type.getSimpleName().toString() : "";
    }
  }

  /** A cell's pieces, up to its first syntax error. */
  public record Split(List<Piece> pieces, Optional<InputException> error) {}

  private enum Context {
    STATEMENTS("class $ { void $() {", "}}"),
    MEMBERS("class $ {", "}"),
    IMPORTS("", ""),
    /** As a statement, {@code a < b} would be the start of a generic type. */
    EXPRESSION("class $ { void $() { return ", "}}");

    final String opening;
    final String closing;

    Context(String opening, String closing) {
      this.opening = opening;
      this.closing = closing;
    }
  }

  private record Mistake(int position, String reason) {}

  private final SourceText cell;
  private final String text;
  private final List<Piece> pieces = new ArrayList<>();
  private int done;

  private Splitter(SourceText cell) {
    this.cell = cell;
    this.text = cell.text() + END;
  }

  /** Cuts up what follows an offset of a cell. */
  public static Split split(SourceText cell, int start) {
    Splitter splitter = new Splitter(cell);
    splitter.done = start;
    Optional<InputException> error = Optional.empty();
    while (error.isEmpty() && splitter.done < splitter.text.length()) {
      error = splitter.advance();
    }
    return new Split(List.copyOf(splitter.pieces), error);
  }

  /** Takes some pieces, or else gives the error of the reading that got furthest. */
  private Optional<InputException> advance() {
    int start = done;
    Mistake furthest = new Mistake(-1, "");
    for (Context context : Context.values()) {
      Mistake mistake = read(context);
      if (done > start) {
        return Optional.empty();
      }
      furthest = mistake.position() > furthest.position() ? mistake : furthest;
    }
    int last = cell.text().stripTrailing().length();
    return Optional.of(cell.error(Math.min(furthest.position(), last), furthest.reason()));
  }

  /** Takes the pieces that are right in a context, and says what stopped it. */
  private Mistake read(Context context) {
    int shift = done - context.opening.length();
    JavaSyntax syntax = JavaSyntax.of(context.opening + text.substring(done) + context.closing);
    Mistake mistake =
        syntax.errors().stream()
            .filter(error -> !isLeftToJShell(error))
            .map(error -> new Mistake(shift + (int) error.getPosition(), reason(error)))
            .min(Comparator.comparingInt(Mistake::position))
            .orElse(new Mistake(text.length(), "reached end of file while parsing"));
    List<? extends Tree> trees = partsOf(syntax, context);
    if (trees.isEmpty() && context != Context.STATEMENTS) {
      return new Mistake(-1, "");
    } else if (trees.isEmpty()) {
      int closed = shift + syntax.end(wrapping(syntax).getMembers().get(0)) - 1;
      boolean stray = closed >= done && closed < mistake.position();
      return stray ? new Mistake(closed, "this '}' closes nothing") : mistake;
    }
    for (int index = 0; index < trees.size(); index++) {
      Tree tree = trees.get(index);
      if (index + 1 < trees.size() && continues(tree, trees.get(index + 1), syntax, shift)) {
        continue;
      }
      int end = shift + syntax.end(tree);
      if (end <= done || end > mistake.position() || !endsPiece(end, mistake)) {
        break;
      }
      if (!(tree instanceof EmptyStatementTree)) {
        if (end == text.length() && lacksBody(tree, syntax)) {
          return new Mistake(end, "reached end of file while parsing");
        }
        List<? extends Tree> declared =
            trees.stream().filter(other -> syntax.start(other) == syntax.start(tree)).toList();
        Piece piece = new Piece(text.substring(done, end), done, syntax, declared, shift);
        Optional<Tree> exit = piece.expression().isPresent() ? Optional.empty() : returnIn(tree);
        if (exit.isPresent()) {
          return new Mistake(shift + syntax.start(exit.get()), "return outside a method");
        }
        pieces.addAll(apart(piece));
      }
      done = end;
    }
    return mistake;
  }

  /** In {@code final int A = 1, B = A + 1;}, A must be known as a constant before B is compiled. */
  private static List<Piece> apart(Piece whole) {
    List<? extends Tree> declared = whole.declared();
    if (declared.size() == 1
        || !(declared.get(0) instanceof VariableTree first)
        || !first.getModifiers().getFlags().contains(Modifier.FINAL)
        || first.getType() == null
        || first.getType() instanceof ArrayTypeTree) {
      return List.of(whole);
    }
    List<Piece> parts = new ArrayList<>();
    String type = whole.source().substring(0, whole.endOf(first.getType()));
    int start = type.length();
    for (Tree variable : declared) {
      int end = whole.endOf(variable);
      String gap = whole.source().substring(type.length(), start).replaceAll("[^\n]", " ");
      String source = type + gap + whole.source().substring(start, end - 1) + ";";
      parts.add(
          new Piece(source, whole.offset(), whole.syntax(), List.of(variable), whole.shift()));
      start = end;
    }
    return parts;
  }

  /** Two trees are one snippet in {@code int a, b;} and in {@code switch (a) {...} + 1}. */
  private boolean continues(Tree tree, Tree next, JavaSyntax syntax, int shift) {
    int start = shift + syntax.start(next);
    return syntax.start(next) == syntax.start(tree)
        || (tree instanceof SwitchTree
            && start >= 0
            && start + 2 <= text.length()
            && text.substring(start, start + 2).matches("\\+[^+]|-[^-]"));
  }

  /** javac puts a missing semicolon at the end of the tree that lacks it. */
  private boolean endsPiece(int end, Mistake mistake) {
    return end <= text.length()
        && (end < mistake.position()
            || text.charAt(end - 1) == ';'
            || (text.charAt(end - 1) == '}' && !mistake.reason().endsWith("';' expected")));
  }

  private static List<? extends Tree> partsOf(JavaSyntax syntax, Context context) {
    return switch (context) {
      case STATEMENTS, EXPRESSION ->
          ((MethodTree) wrapping(syntax).getMembers().get(0)).getBody().getStatements();
      case MEMBERS -> wrapping(syntax).getMembers();
      case IMPORTS -> syntax.unit().getImports();
    };
  }

  private static ClassTree wrapping(JavaSyntax syntax) {
    ClassTree first = (ClassTree) syntax.unit().getTypeDecls().get(0);
    // After a stray brace, a newer javac may put a class of its own around ours.
    return first.getSimpleName().contentEquals("$") ? first : (ClassTree) first.getMembers().get(0);
  }

  /** Whether a tree's last semicolon stands for a body, as in {@code while (more);}. */
  private static boolean lacksBody(Tree tree, JavaSyntax syntax) {
    TreeScanner<Boolean, @Nullable Void> finder =
        new TreeScanner<>() {
          @Override
          public Boolean visitEmptyStatement(EmptyStatementTree empty, @Nullable Void unused) {
            return syntax.end(empty) == syntax.end(tree);
          }

          @Override
          public Boolean reduce(@Nullable Boolean first, @Nullable Boolean second) {
            return Boolean.TRUE.equals(first) || Boolean.TRUE.equals(second);
          }
        };
    return tree instanceof MethodTree || Boolean.TRUE.equals(finder.scan(tree, null));
  }

  /** JShell would end the one snippet there, and the rest of the cell would run. */
  private static Optional<Tree> returnIn(Tree statement) {
    List<Tree> found = new ArrayList<>();
    new TreeScanner<@Nullable Void, @Nullable Void>() {
      @Override
      public @Nullable Void scan(@Nullable Tree tree, @Nullable Void unused) {
        if (tree instanceof ReturnTree) {
          found.add(tree);
        }
        boolean hasOwnReturns =
            tree instanceof MethodTree
                || tree instanceof ClassTree
                || tree instanceof ExpressionTree;
        return hasOwnReturns ? null : super.scan(tree, null);
      }
    }.scan(statement, null);
    return found.stream().findFirst();
  }

  /** A cell may have a bare expression, and a {@code static var}. Neither upsets the parser. */
  private static boolean isLeftToJShell(Diagnostic<?> error) {
    return error.getCode().equals("compiler.err.not.stmt")
        || error.getCode().equals("compiler.err.restricted.type.not.allowed.here");
  }

  private static String reason(Diagnostic<?> error) {
    return error.getMessage(Locale.ROOT);
  }
}
