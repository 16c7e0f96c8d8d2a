package passbook.jupyter;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.DocTrees;
import com.sun.source.util.JavacTask;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.util.List;
import java.util.Optional;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/**
 * Java source as javac parses it, with no name resolved.
 *
 * @param trees gives the positions and the comments of the unit's parts
 */
record JavaSyntax(CompilationUnitTree unit, DocTrees trees, Optional<Diagnostic<?>> firstError) {
  static JavaSyntax of(String text) {
    JavaFileObject file =
        new SimpleJavaFileObject(URI.create("string:///Source.java"), JavaFileObject.Kind.SOURCE) {
          @Override
          public CharSequence getCharContent(boolean ignoreEncodingErrors) {
            return text;
          }
        };
    DiagnosticCollector<JavaFileObject> found = new DiagnosticCollector<>();
    JavacTask task =
        (JavacTask)
            ToolProvider.getSystemJavaCompiler()
                .getTask(null, null, found, List.of("-proc:none"), null, List.of(file));
    DocTrees trees = DocTrees.instance(task);
    try {
      return new JavaSyntax(
          task.parse().iterator().next(),
          trees,
          found.getDiagnostics().stream()
              .filter(diagnostic -> diagnostic.getKind() == Diagnostic.Kind.ERROR)
              .<Diagnostic<?>>map(diagnostic -> diagnostic)
              .findFirst());
    } catch (IOException impossible) {
      throw new UncheckedIOException(impossible);
    }
  }
}
