package passbook.jupyter.magic;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.TreeScanner;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.lang.model.element.Modifier;
import javax.tools.Diagnostic;
import passbook.frontend.jvm.JavaSyntax;
import passbook.source.InputException;
import passbook.source.SourceText;

/**
 * A {@code %%test} cell, taken apart. Both texts keep the cell's line numbers.
 *
 * @param imports the imports that open the cell
 * @param members the rest, as the members of a class; its test classes are marked as nested
 * @param methods the names of its methods, in the order of the text
 */
record TestSource(SourceText imports, SourceText members, List<String> methods) {
  private static final String OPENING = "class Tests {";
  private static final Pattern IMPORTS =
      Pattern.compile("(?:(?:\\s++|//.*+|(?s:/\\*.*?\\*/))*+import\\s[^;]*+;)*+");
  private static final Pattern TEST_ANNOTATION = Pattern.compile("@[\\w.]*Test(Factory)?\\b");

  static TestSource of(SourceText cell) {
    Matcher matcher = IMPORTS.matcher(cell.text());
    String imports = matcher.lookingAt() ? matcher.group() : "";
    String rest = imports.replaceAll("[^\n]", " ") + cell.text().substring(imports.length());
    JavaSyntax syntax = JavaSyntax.of(OPENING + rest + "\n}");
    if (syntax.firstError().isPresent()) {
      throw placed(syntax.firstError().get(), cell);
    }
    CompilationUnitTree unit = syntax.unit();
    SourcePositions positions = syntax.trees().getSourcePositions();
    Tree tests = unit.getTypeDecls().get(0);
    if (unit.getTypeDecls().size() > 1) {
      int end = (int) positions.getEndPosition(unit, tests) - OPENING.length();
      throw cell.error(end - 1, "this brace closes nothing");
    }
    StringBuilder members = new StringBuilder(rest);
    for (Tree member : ((ClassTree) tests).getMembers()) {
      if (member instanceof ClassTree type && isInnerTestClass(type)) {
        int start = (int) positions.getStartPosition(unit, type) - OPENING.length();
        members.insert(start + members.length() - rest.length(), "@Nested ");
      }
    }
    return new TestSource(
        new SourceText(cell.name(), imports),
        new SourceText(cell.name(), members.toString()),
        methodsOf(unit));
  }

  private static boolean isInnerTestClass(ClassTree type) {
    Set<Modifier> flags = type.getModifiers().getFlags();
    return type.getKind() == Tree.Kind.CLASS
        && !flags.contains(Modifier.STATIC)
        && !flags.contains(Modifier.ABSTRACT)
        && type.getModifiers().getAnnotations().stream()
            .noneMatch(annotation -> annotation.getAnnotationType().toString().endsWith("Nested"))
        && (type.getExtendsClause() != null
            || !type.getImplementsClause().isEmpty()
            || TEST_ANNOTATION.matcher(type.toString()).find());
  }

  private static List<String> methodsOf(CompilationUnitTree unit) {
    List<String> names = new ArrayList<>();
    new TreeScanner<Boolean, List<String>>() {
      @Override
      public Boolean visitMethod(MethodTree method, List<String> found) {
        return found.add(method.getName().toString());
      }
    }.scan(unit, names);
    return List.copyOf(names);
  }

  private static InputException placed(Diagnostic<?> error, SourceText cell) {
    return cell.error(
        Math.max(0, (int) error.getPosition() - OPENING.length()),
        error.getMessage(Locale.ROOT) + " (a %%test cell holds methods, fields and classes)");
  }
}
