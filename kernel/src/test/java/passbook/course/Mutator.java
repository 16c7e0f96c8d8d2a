package passbook.course;

import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.BreakTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.ConditionalExpressionTree;
import com.sun.source.tree.ContinueTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.TreeScanner;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.net.URI;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;
import org.jspecify.annotations.Nullable;

/** Makes small mistakes in the solution of a cell, one at a time. Many will not compile. */
final class Mutator extends TreeScanner<@Nullable Void, @Nullable Void> {
  private static final String OPENING = "class Cell {";

  /** A pattern, then what may replace it: in code, and in strings of Java, isl or graph text. */
  private static final List<List<String>> SWAPS =
      List.of(
          List.of(" < ", " <= ", " >= "),
          List.of(" <= ", " < ", " > "),
          List.of(" > ", " >= ", " <= "),
          List.of(" == ", " != "),
          List.of(" != ", " == ", " < "),
          List.of(" \\+ ", " - "),
          List.of(" - ", " + "),
          List.of(" \\+= ", " = "),
          List.of(" [*/] ", " + "),
          List.of("\\b0\\b", "1"),
          List.of("\\b1\\b", "0", "2"),
          List.of("\\b2\\b", "1", "3"),
          List.of("\\btrue\\b", "false"),
          List.of("\\bdata\\b", "0"),
          List.of("!(?!=)", ""),
          List.of("\\bLT\\b", "LE", "GE"),
          List.of("\\bG[TE]\\b", "GT", "GE", "LT"),
          List.of("\\blt\\b", "le", "ge", "ne"),
          List.of("\\blexmax\\b", "lexmin"),
          List.of("\\blexGreater\\b", "lexGreaterOrEqual", "lexLess"),
          List.of("\\bretainAll\\b", "addAll"),
          List.of("\\bisSpill\\b", "isReload"),
          List.of("\\bi0\\b", "0", "(i0 + 1)", "(i0 mod 64)"),
          List.of("(?<=: )[^:]*? and | and [^:}]*?(?= and | })", ""),
          List.of("(?= }\")", " and n < 64"),
          List.of("\\bcall\\(\\);|\\b[ab] = \\w;", "{}"));

  /** The cell with the text between two offsets replaced. */
  record Mutant(String original, int from, int to, String replacement) {
    String cell() {
      return original.substring(0, from) + replacement + original.substring(to);
    }

    /** The line, with the change in it as {@code «old → new»}. */
    @Override
    public String toString() {
      String before = original.substring(original.lastIndexOf('\n', from - 1) + 1, from);
      String after = original.substring(to, original.indexOf('\n', to));
      return (before + "«" + original.substring(from, to) + " → " + replacement + "»" + after)
          .replaceAll("\\s+", " ")
          .strip();
    }
  }

  private final String cell;
  private final CompilationUnitTree unit;
  private final SourcePositions positions;
  private final Set<Mutant> mutants = new LinkedHashSet<>();
  private final Set<String> constants =
      new LinkedHashSet<>(List.of("true", "false", "0", "Set.of()", "List.of()"));

  private Mutator(String cell) throws IOException {
    this.cell = cell;
    JavacTask task =
        (JavacTask)
            ToolProvider.getSystemJavaCompiler()
                .getTask(null, null, null, null, null, List.of(file("Cell", OPENING + cell + "}")));
    unit = task.parse().iterator().next();
    positions = Trees.instance(task).getSourcePositions();
  }

  static List<Mutant> mutants(String cell) throws IOException {
    Mutator mutator = new Mutator(cell);
    mutator.scan(mutator.unit, null);
    for (List<String> swap : SWAPS) {
      Pattern.compile(swap.get(0))
          .matcher(cell)
          .results()
          .forEach(
              found ->
                  swap.stream()
                      .skip(1)
                      .forEach(other -> mutator.add(found.start(), found.end(), other)));
    }
    return List.copyOf(mutator.mutants);
  }

  static JavaFileObject file(String name, String text) {
    return new SimpleJavaFileObject(
        URI.create("string:///" + name + ".java"), JavaFileObject.Kind.SOURCE) {
      @Override
      public CharSequence getCharContent(boolean ignoreErrors) {
        return text;
      }
    };
  }

  @Override
  public @Nullable Void scan(@Nullable Tree tree, @Nullable Void unused) {
    if (tree instanceof LambdaExpressionTree lambda && start(lambda) < cell.indexOf("// BEGIN")) {
      lambda.getParameters().forEach(parameter -> constants.add(parameter.getName().toString()));
    } else if (tree instanceof IfTree choice) {
      replace(choice.getCondition(), "(true)", "(false)");
    } else if (tree instanceof ConditionalExpressionTree choice) {
      replace(choice.getCondition(), "true", "false");
    } else if (tree instanceof BinaryTree both && isLogical(both)) {
      replace(both, text(both.getLeftOperand()), text(both.getRightOperand()));
    } else if (tree instanceof ReturnTree exit && exit.getExpression() != null) {
      replace(exit.getExpression(), constants.toArray(String[]::new));
    } else if (tree instanceof BreakTree || tree instanceof ContinueTree) {
      replace(tree, "{}", "break;", "continue;");
    } else if (tree instanceof ExpressionStatementTree && text(tree).endsWith(";")) {
      replace(tree, "{}");
    } else if (tree instanceof MethodInvocationTree call
        && call.getMethodSelect() instanceof MemberSelectTree select) {
      add(end(select.getExpression()), end(call), "");
    }
    return super.scan(tree, null);
  }

  private static boolean isLogical(BinaryTree tree) {
    return tree.getKind() == Tree.Kind.CONDITIONAL_AND
        || tree.getKind() == Tree.Kind.CONDITIONAL_OR;
  }

  private void replace(Tree tree, String... replacements) {
    for (String replacement : replacements) {
      add(start(tree), end(tree), replacement);
    }
  }

  private void add(int from, int to, String replacement) {
    Mutant mutant = new Mutant(cell, from, to, replacement);
    if (cell.indexOf("// BEGIN") < from
        && to < cell.indexOf("// END")
        && !mutant.cell().equals(cell)) {
      mutants.add(mutant);
    }
  }

  private String text(Tree tree) {
    return cell.substring(start(tree), end(tree));
  }

  private int start(Tree tree) {
    return (int) positions.getStartPosition(unit, tree) - OPENING.length();
  }

  private int end(Tree tree) {
    return (int) positions.getEndPosition(unit, tree) - OPENING.length();
  }
}
