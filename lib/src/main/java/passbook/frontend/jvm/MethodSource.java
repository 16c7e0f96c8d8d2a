package passbook.frontend.jvm;

import com.sun.source.tree.LineMap;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreeScanner;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.lang.model.element.Modifier;
import javax.tools.ToolProvider;
import org.jspecify.annotations.Nullable;
import passbook.graph.Graph;
import passbook.source.Internal;
import passbook.source.PassbookException;

/**
 * Where a method stands in a file or a cell, as javac's parser finds it. The numbers are offsets.
 *
 * @param types where its type parameters or else its result's type start, after the modifiers
 * @param result where its result's type starts
 * @param name where its name starts
 * @param body where its body's brace is
 */
@Internal
public record MethodSource(
    String text,
    int start,
    int types,
    int result,
    int name,
    int body,
    int end,
    List<String> parameters,
    boolean isStatic) {
  /** A cell's statements are no members, but the parser finds the methods between them. */
  private static final String WRAPPER = "class Cell { ";

  /** The declaration of a graph's method in a text; empty if it has none, as a lambda has not. */
  public static Optional<MethodSource> find(Graph graph, String text) {
    return find(graph, "", text).or(() -> find(graph, WRAPPER, text));
  }

  private static Optional<MethodSource> find(Graph graph, String before, String text) {
    if (ToolProvider.getSystemJavaCompiler() == null) {
      return Optional.empty();
    }
    JavaSyntax syntax = JavaSyntax.of(before + text + (before.isEmpty() ? "" : "\n}"));
    LineMap lines = syntax.unit().getLineMap();
    ToIntFunction<Tree> startOf = tree -> syntax.start(tree) - before.length();
    ToIntFunction<Tree> endOf = tree -> syntax.end(tree) - before.length();
    int line = graph.start().origin().line();
    List<MethodTree> found = new ArrayList<>();
    new TreeScanner<@Nullable Void, @Nullable Void>() {
      @Override
      public @Nullable Void visitMethod(MethodTree method, @Nullable Void unused) {
        if (declares(method, graph)
            && lines.getLineNumber(syntax.start(method)) <= line
            && lines.getLineNumber(syntax.end(method) - 1L) >= line) {
          found.add(method);
        }
        return super.visitMethod(method, null);
      }
    }.scan(syntax.unit(), null);
    return found.size() == 1
        ? Optional.of(of(found.get(0), text, startOf, endOf))
        : Optional.empty();
  }

  private static boolean declares(MethodTree method, Graph graph) {
    return method.getBody() != null
        && method.getReturnType() != null
        && method.getName().contentEquals(graph.method().name())
        && method.getParameters().size() == graph.method().declaredTypes().size();
  }

  private static MethodSource of(
      MethodTree method, String text, ToIntFunction<Tree> startOf, ToIntFunction<Tree> endOf) {
    int result = startOf.applyAsInt(method.getReturnType());
    Matcher name =
        Pattern.compile("\\b" + Pattern.quote(method.getName().toString()) + "\\s*\\(")
            .matcher(text);
    if (!name.find(result)) {
      throw new PassbookException("cannot find the name of " + method.getName() + " in its source");
    }
    return new MethodSource(
        text,
        startOf.applyAsInt(method),
        method.getTypeParameters().isEmpty()
            ? result
            : text.lastIndexOf('<', startOf.applyAsInt(method.getTypeParameters().get(0))),
        result,
        name.start(),
        startOf.applyAsInt(method.getBody()),
        endOf.applyAsInt(method),
        method.getParameters().stream().map(parameter -> parameter.getName().toString()).toList(),
        method.getModifiers().getFlags().contains(Modifier.STATIC));
  }

  /** The white space before it on its line. */
  public String indent() {
    return text.substring(text.lastIndexOf('\n', start) + 1, start).replaceFirst("(?s)\\S.*", "");
  }
}
