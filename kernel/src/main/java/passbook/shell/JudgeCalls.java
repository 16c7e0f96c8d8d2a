package passbook.shell;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreeScanner;
import java.lang.reflect.Member;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import jdk.jshell.JShell;
import jdk.jshell.Snippet;
import org.jspecify.annotations.Nullable;
import passbook.shell.definitions.Definitions;
import passbook.shell.syntax.Insertions;
import passbook.shell.syntax.Splitter.Piece;
import passbook.source.PassbookException;

/**
 * Keeps a notebook's own names from replacing the judge of an exercise.
 *
 * <p>A kernel is not told which cells are locked, so a test is known by its form: a call of {@code
 * grade} with an exercise and an answer. In the call and its exercise, a name that the notebook
 * hides is written out in full. The answer is the student's, and keeps the student's names.
 */
final class JudgeCalls {
  private static final String GRADE = "grade";
  private static final String EXERCISE = "passbook.course.Exercise";

  private final JShell jshell;
  private final Definitions definitions;
  private final List<String> imports;
  private final Snippet imported;

  /** Takes what every cell has imported, and the snippet that did it. */
  JudgeCalls(JShell jshell, Definitions definitions, List<String> imports, Snippet imported) {
    this.jshell = jshell;
    this.definitions = definitions;
    this.imports = Stream.concat(imports.stream(), Stream.of("java.lang.*")).toList();
    this.imported = imported;
  }

  /** Has every test in a piece call the real judge. */
  void protect(Piece piece, Insertions qualifiers) {
    new TreeScanner<@Nullable Void, @Nullable Void>() {
      @Override
      public @Nullable Void visitMethodInvocation(
          MethodInvocationTree call, @Nullable Void unused) {
        if (isTest(call, piece)) {
          qualify(judgesPartsOf(call), piece, qualifiers);
        }
        return super.visitMethodInvocation(call, null);
      }
    }.scan(piece.source().contains(GRADE) ? piece.tree() : null, null);
  }

  private boolean isTest(MethodInvocationTree call, Piece piece) {
    String callee = call.getMethodSelect().toString();
    if (!List.of(GRADE, "Passbook." + GRADE).contains(callee) || call.getArguments().size() != 2) {
      return false;
    }
    ExpressionTree exercise = call.getArguments().get(0);
    if (namesExercise(exercise)) {
      return true;
    }
    String text = piece.textOf(exercise);
    String type =
        isHidden(GRADE) ? jshell.sourceCodeAnalysis().analyzeType(text, text.length()) : null;
    return type != null && type.matches("(passbook\\.course\\.)?Exercise(<.*)?");
  }

  /** Whether it starts as {@code Exercises.KILL_RULE} or {@code Exercise.of} does. */
  private boolean namesExercise(ExpressionTree expression) {
    if (expression instanceof MethodInvocationTree call) {
      return namesExercise(call.getMethodSelect());
    }
    return expression instanceof MemberSelectTree select
        && (select.getExpression() instanceof IdentifierTree owner
            ? importedType(owner.toString())
                .filter(type -> type.getName().startsWith(EXERCISE))
                .filter(type -> hasStatic(type, select.getIdentifier().toString()))
                .isPresent()
            : namesExercise(select.getExpression()));
  }

  /** An answer such as {@code graph("mine")} is the test's way to fetch the student's method. */
  private static List<Tree> judgesPartsOf(MethodInvocationTree test) {
    List<Tree> parts = new ArrayList<>(List.of(test.getMethodSelect(), test.getArguments().get(0)));
    if (test.getArguments().get(1) instanceof MethodInvocationTree answer
        && answer.getMethodSelect().toString().equals("graph")
        && answer.getArguments().size() == 1
        && answer.getArguments().get(0) instanceof LiteralTree) {
      parts.add(answer.getMethodSelect());
    }
    return parts;
  }

  private void qualify(List<Tree> parts, Piece piece, Insertions qualifiers) {
    new TreeScanner<@Nullable Void, Boolean>() {
      @Override
      public @Nullable Void visitMethodInvocation(MethodInvocationTree call, Boolean called) {
        scan(call.getMethodSelect(), call.getMethodSelect() instanceof IdentifierTree);
        return scan(call.getArguments(), false);
      }

      /** A class has names of its own. */
      @Override
      public @Nullable Void visitClass(ClassTree body, Boolean called) {
        return null;
      }

      @Override
      public @Nullable Void visitIdentifier(IdentifierTree identifier, Boolean called) {
        String name = identifier.toString();
        if (isHidden(name)) {
          (called ? importedOwner(name) : Optional.<String>empty())
              .or(() -> importedType(name).map(Class::getPackageName))
              .ifPresent(
                  home -> qualifiers.add(piece.positionOf(identifier), reachable(home) + "."));
        }
        return null;
      }

      void scanParts() {
        parts.forEach(part -> scan(part, part != parts.get(1)));
      }
    }.scanParts();
  }

  private String reachable(String qualifier) {
    String root = qualifier.substring(0, qualifier.indexOf('.'));
    if (definitions.declares(root)) {
      throw new PassbookException(
          "this notebook's own " + root + " hides the judge; rename it, and restart the kernel");
    }
    return qualifier;
  }

  private boolean isHidden(String name) {
    return definitions.declares(name)
        || jshell
            .imports()
            .filter(other -> !other.equals(imported))
            .map(other -> other.fullname())
            .anyMatch(other -> other.endsWith("." + name) || other.endsWith("*"));
  }

  /** The class from which every cell has a static method. */
  private Optional<String> importedOwner(String method) {
    return imports.stream()
        .filter(line -> line.startsWith("static ") && line.endsWith(".*"))
        .flatMap(line -> load(line.substring("static ".length(), line.length() - 2)).stream())
        .filter(type -> hasStatic(type, method))
        .map(Class::getName)
        .findFirst();
  }

  private Optional<Class<?>> importedType(String name) {
    return imports.stream()
        .map(line -> line.replace("*", name))
        .filter(line -> line.endsWith("." + name))
        .flatMap(line -> load(line).stream())
        .findFirst();
  }

  private static boolean hasStatic(Class<?> type, String name) {
    return Stream.<Member>concat(Stream.of(type.getFields()), Stream.of(type.getMethods()))
        .anyMatch(
            member -> member.getName().equals(name) && Modifier.isStatic(member.getModifiers()));
  }

  private static Optional<Class<?>> load(String name) {
    try {
      return Optional.of(Class.forName(name, false, JudgeCalls.class.getClassLoader()));
    } catch (ClassNotFoundException absent) {
      return Optional.empty();
    }
  }
}
