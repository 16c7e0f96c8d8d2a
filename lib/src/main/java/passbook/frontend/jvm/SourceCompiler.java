package passbook.frontend.jvm;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.source.util.JavacTask;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import java.net.URI;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.LongToIntFunction;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;
import passbook.source.InputException;
import passbook.source.Limits;
import passbook.source.SourceText;

/** Compiles classes, or bare methods, in memory, with line numbers and variable names. */
final class SourceCompiler {
  private static final List<String> OPTIONS =
      List.of(
          "-g",
          "-proc:none",
          "-nowarn",
          "-implicit:none",
          "--add-exports=java.base/jdk.internal.misc=ALL-UNNAMED");

  private SourceCompiler() {}

  static ClassSource compile(SourceText source) {
    if (source.text().length() > Limits.JAVA_CHARACTERS) {
      throw new InputException(
          source.name(),
          "larger than "
              + Limits.inMegabytes(Limits.JAVA_CHARACTERS)
              + " for Java source; compile it with javac, and give its classes or their jar");
    }
    JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    if (compiler == null) {
      throw new InputException(
          source.name(), "compiling Java needs a JDK, and this is only a runtime");
    }
    try {
      return compileEitherForm(source, compiler);
    } catch (IOException failure) {
      throw new InputException(source.name(), "cannot be compiled: " + failure.getMessage());
    } catch (IllegalStateException crash) {
      throw gaveUp(source, crash);
    }
  }

  /** The compiler wraps whatever stops it. A full heap is no fault of the text's. */
  private static InputException gaveUp(SourceText source, IllegalStateException crash) {
    Throwable cause = Objects.requireNonNullElse(crash.getCause(), crash);
    if (cause instanceof OutOfMemoryError full) {
      throw full;
    }
    return new InputException(
        source.name(),
        cause instanceof StackOverflowError
            ? "the code nests too deep for the Java compiler; split its longest expression or chain of statements"
            : "the Java compiler failed with " + cause);
  }

  private static ClassSource compileEitherForm(SourceText source, JavaCompiler compiler)
      throws IOException {
    try {
      return compile(source, source.text(), offset -> (int) offset, compiler);
    } catch (InputException notClasses) {
      BareMembers bare = BareMembers.in(source.text(), compiler).orElseThrow(() -> notClasses);
      return compile(source, bare.text(), bare::originalOffset, compiler);
    }
  }

  private static ClassSource compile(
      SourceText source, String text, LongToIntFunction sourceOffset, JavaCompiler compiler)
      throws IOException {
    DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
    Map<String, byte[]> classes = new TreeMap<>();
    try (JavaFileManager files =
        new Output(compiler.getStandardFileManager(null, Locale.ROOT, UTF_8), classes)) {
      JavacTask task =
          (JavacTask)
              compiler.getTask(
                  Writer.nullWriter(), files, diagnostics, OPTIONS, null, List.of(new Input(text)));
      task.generate();
    } catch (IllegalStateException crash) {
      // The compiler may stumble over code that it has already found fault with.
      requireNoError(source, sourceOffset, diagnostics);
      throw crash;
    }
    requireNoError(source, sourceOffset, diagnostics);
    if (classes.isEmpty()) {
      throw new InputException(
          source.name(), "the file is empty: it declares no class and no method");
    }
    return new ClassFiles(classes, source.text().lines().toList());
  }

  private static void requireNoError(
      SourceText source,
      LongToIntFunction sourceOffset,
      DiagnosticCollector<JavaFileObject> diagnostics) {
    for (Diagnostic<? extends JavaFileObject> diagnostic : diagnostics.getDiagnostics()) {
      if (diagnostic.getKind() == Diagnostic.Kind.ERROR) {
        String message =
            diagnostic.getMessage(Locale.ROOT).replaceAll("\\s*\n\\s*", "; ").replaceAll(" +", " ");
        throw source.error(sourceOffset.applyAsInt(Math.max(diagnostic.getPosition(), 0)), message);
      }
    }
  }

  /** A text, as the compiler wants it. */
  static final class Input extends SimpleJavaFileObject {
    private final String text;

    Input(String text) {
      // No class can have this name, so a newer JDK does not wrap bare methods in its own way.
      super(URI.create("string:///in-memory.java"), JavaFileObject.Kind.SOURCE);
      this.text = text;
    }

    @Override
    public CharSequence getCharContent(boolean ignoreEncodingErrors) {
      return text;
    }

    /** As with {@code java File.java}, a public class need not match the file's name. */
    @Override
    public boolean isNameCompatible(String simpleName, JavaFileObject.Kind kind) {
      return !simpleName.endsWith("-info");
    }
  }

  /** Collects the class files in a map. */
  private static final class Output extends ForwardingJavaFileManager<JavaFileManager> {
    private final Map<String, byte[]> classes;

    Output(JavaFileManager standard, Map<String, byte[]> classes) {
      super(standard);
      this.classes = classes;
    }

    @Override
    public JavaFileObject getJavaFileForOutput(
        JavaFileManager.Location location,
        String className,
        JavaFileObject.Kind kind,
        FileObject sibling) {
      return new SimpleJavaFileObject(URI.create("memory:///Output.class"), kind) {
        @Override
        public OutputStream openOutputStream() {
          return new ByteArrayOutputStream() {
            @Override
            public void close() {
              classes.put(className.replace('.', '/'), toByteArray());
            }
          };
        }
      };
    }
  }
}
