package passbook.frontend.jvm;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.DocTrees;
import com.sun.source.util.JavacTask;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.net.URI;
import java.util.List;
import java.util.Optional;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;
import passbook.source.Internal;

/**
 * Java source as javac parses it, with no name resolved.
 *
 * @param trees gives the positions and the comments of the unit's parts
 */
@Internal
public record JavaSyntax(CompilationUnitTree unit, DocTrees trees, List<Diagnostic<?>> errors) {
  /** What to tell a user whose code has overflowed javac's stack. */
  public static final String TOO_DEEP =
      "the code nests too deep for the Java compiler; split its longest expression or chain of statements";

  private static final JavaCompiler JAVAC = ToolProvider.getSystemJavaCompiler();
  private static final JavaFileManager FILES = JAVAC.getStandardFileManager(null, null, null);
  private static final List<String> OPTIONS = List.of("-proc:none", "-Xmaxerrs", "1000000");

  /** Parses a file's text. Calls take turns, since they share a file manager. */
  public static synchronized JavaSyntax of(String text) {
    JavaFileObject file =
        new SimpleJavaFileObject(URI.create("string:///Source.java"), JavaFileObject.Kind.SOURCE) {
          @Override
          public CharSequence getCharContent(boolean ignoreEncodingErrors) {
            return text;
          }
        };
    DiagnosticCollector<JavaFileObject> found = new DiagnosticCollector<>();
    JavacTask task =
        (JavacTask) JAVAC.getTask(Writer.nullWriter(), FILES, found, OPTIONS, null, List.of(file));
    DocTrees trees = DocTrees.instance(task);
    try {
      return new JavaSyntax(
          task.parse().iterator().next(),
          trees,
          found.getDiagnostics().stream()
              .filter(diagnostic -> diagnostic.getKind() == Diagnostic.Kind.ERROR)
              .<Diagnostic<?>>map(diagnostic -> diagnostic)
              .toList());
    } catch (IOException impossible) {
      throw new UncheckedIOException(impossible);
    }
  }

  public Optional<Diagnostic<?>> firstError() {
    return errors.stream().findFirst();
  }

  public int start(Tree tree) {
    return (int) trees.getSourcePositions().getStartPosition(unit, tree);
  }

  public int end(Tree tree) {
    return (int) trees.getSourcePositions().getEndPosition(unit, tree);
  }
}
