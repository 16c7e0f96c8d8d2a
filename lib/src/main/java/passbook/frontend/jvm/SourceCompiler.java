package passbook.frontend.jvm;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import java.io.IOException;
import java.io.Writer;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.LongToIntFunction;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;
import org.jspecify.annotations.Nullable;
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
          "-implicit:class",
          "-Xprefer:source",
          "--add-exports=java.base/jdk.internal.misc=ALL-UNNAMED");

  private SourceCompiler() {}

  static ClassSource compile(SourceText source) {
    return compile(source, null);
  }

  /** Compiles a file, and those of its source tree that it needs. */
  static ClassSource compile(Path file) {
    return compile(SourceText.read(file), file);
  }

  static SourceText withinLimit(SourceText source) {
    if (source.text().length() > Limits.JAVA_CHARACTERS) {
      throw new InputException(
          source.name(),
          "larger than "
              + Limits.inMegabytes(Limits.JAVA_CHARACTERS)
              + " for Java source; compile it with javac, and give its classes or their jar");
    }
    return source;
  }

  private static ClassSource compile(SourceText source, @Nullable Path file) {
    JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    if (compiler == null) {
      throw new InputException(
          source.name(), "compiling Java needs a JDK, and this is only a runtime");
    }
    try {
      return compileEitherForm(withinLimit(source), file, compiler);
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
            ? JavaSyntax.TOO_DEEP
            : "the Java compiler failed with " + cause);
  }

  private static ClassSource compileEitherForm(
      SourceText source, @Nullable Path file, JavaCompiler compiler) throws IOException {
    try {
      return compile(source, file, new Input(source.text()), offset -> (int) offset, compiler);
    } catch (InputException notClasses) {
      BareMembers bare = BareMembers.in(source.text()).orElseThrow(() -> notClasses);
      return compile(source, file, new Input(bare.text()), bare::originalOffset, compiler);
    }
  }

  private static ClassSource compile(
      SourceText source,
      @Nullable Path file,
      Input input,
      LongToIntFunction sourceOffset,
      JavaCompiler compiler)
      throws IOException {
    DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
    try (ProgramFiles files =
        new ProgramFiles(compiler.getStandardFileManager(null, Locale.ROOT, UTF_8))) {
      JavacTask task =
          (JavacTask)
              compiler.getTask(
                  Writer.nullWriter(), files, diagnostics, OPTIONS, null, List.of(input));
      List<String> launched = List.of();
      try {
        CompilationUnitTree unit = task.parse().iterator().next();
        if (file != null) {
          String packageName = Objects.toString(unit.getPackageName(), "");
          files.search(SourceTree.around(file, packageName));
          launched = launched(unit, packageName, SourceTree.stem(file));
        }
        task.generate();
      } catch (RuntimeException crash) {
        // The compiler may stumble over code that it has already found fault with.
        requireNoError(source, sourceOffset, diagnostics);
        throw crash.getCause() instanceof InputException unreadable ? unreadable : crash;
      }
      requireNoError(source, sourceOffset, diagnostics);
      if (files.classes().isEmpty()) {
        throw new InputException(
            source.name(), "the file is empty: it declares no class and no method");
      }
      return new ClassFiles(files.classes(), files.sourceLines(source), launched);
    }
  }

  /** Where {@code java} looks for {@code main}: the first class, then the one named as the file. */
  private static List<String> launched(CompilationUnitTree unit, String packageName, String stem) {
    List<String> declared =
        unit.getTypeDecls().stream()
            .filter(ClassTree.class::isInstance)
            .map(type -> ((ClassTree) type).getSimpleName().toString())
            .toList();
    String prefix = packageName.isEmpty() ? "" : packageName.replace('.', '/') + "/";
    return declared.stream()
        .filter(name -> name.equals(declared.get(0)) || name.equals(stem))
        .map(name -> prefix + name)
        .toList();
  }

  private static void requireNoError(
      SourceText source,
      LongToIntFunction sourceOffset,
      DiagnosticCollector<JavaFileObject> diagnostics) {
    for (Diagnostic<? extends JavaFileObject> diagnostic : diagnostics.getDiagnostics()) {
      if (diagnostic.getKind() == Diagnostic.Kind.ERROR) {
        String message =
            diagnostic.getMessage(Locale.ROOT).replaceAll("\\s*\n\\s*", "; ").replaceAll(" +", " ");
        long offset = Math.max(diagnostic.getPosition(), 0);
        throw diagnostic.getSource() instanceof ProgramFiles.Neighbour other
            ? other.text().error((int) offset, message)
            : source.error(sourceOffset.applyAsInt(offset), message);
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
}
