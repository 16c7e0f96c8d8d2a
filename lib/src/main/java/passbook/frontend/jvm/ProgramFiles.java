package passbook.frontend.jvm;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardLocation;
import org.jspecify.annotations.Nullable;
import passbook.source.SourceText;

/** Shows javac a program's other source files, and collects the class files in memory. */
final class ProgramFiles extends ForwardingJavaFileManager<JavaFileManager> {
  private final Map<String, byte[]> classes = new TreeMap<>();
  private final Map<String, Neighbour> origins = new HashMap<>();
  private @Nullable SourceTree tree;

  ProgramFiles(JavaFileManager standard) {
    super(standard);
  }

  /** The tree is known only once the first file is parsed, since its package decides the root. */
  void search(SourceTree found) {
    tree = found;
  }

  /** The class files by internal name. */
  Map<String, byte[]> classes() {
    return classes;
  }

  /** Gives the lines of the file that a class came from. */
  Function<String, List<String>> sourceLines(SourceText first) {
    Map<SourceText, List<String>> ofFile = new HashMap<>();
    Map<String, List<String>> ofClass = new HashMap<>();
    for (String name : classes.keySet()) {
      Neighbour origin = origins.get(name);
      ofClass.put(
          name,
          ofFile.computeIfAbsent(
              origin == null ? first : origin.text(),
              file -> List.copyOf(file.text().lines().toList())));
    }
    return name -> ofClass.getOrDefault(name, List.of());
  }

  @Override
  public boolean hasLocation(Location location) {
    return location == StandardLocation.SOURCE_PATH || super.hasLocation(location);
  }

  @Override
  public Iterable<JavaFileObject> list(
      Location location, String packageName, Set<JavaFileObject.Kind> kinds, boolean recurse)
      throws IOException {
    if (location != StandardLocation.SOURCE_PATH || tree == null) {
      return super.list(location, packageName, kinds, recurse);
    }
    List<JavaFileObject> files = new ArrayList<>();
    tree.filesOf(packageName).forEach((name, file) -> files.add(new Neighbour(name, file)));
    return files;
  }

  @Override
  public String inferBinaryName(Location location, JavaFileObject file) {
    return file instanceof Neighbour other
        ? other.className
        : super.inferBinaryName(location, file);
  }

  @Override
  public JavaFileObject getJavaFileForOutput(
      Location location, String className, JavaFileObject.Kind kind, FileObject sibling) {
    String name = className.replace('.', '/');
    if (sibling instanceof Neighbour origin) {
      origins.put(name, origin);
    }
    return new SimpleJavaFileObject(URI.create("memory:///Output.class"), kind) {
      @Override
      public OutputStream openOutputStream() {
        return new ByteArrayOutputStream() {
          @Override
          public void close() {
            classes.put(name, toByteArray());
          }
        };
      }
    };
  }

  /** Another file of the program. It is read only if javac needs its class. */
  static final class Neighbour extends SimpleJavaFileObject {
    private final String className;
    private final Path file;
    private @Nullable SourceText text;

    private Neighbour(String className, Path file) {
      super(file.toUri(), Kind.SOURCE);
      this.className = className;
      this.file = file;
    }

    SourceText text() {
      if (text == null) {
        text = SourceCompiler.withinLimit(SourceText.read(file));
      }
      return text;
    }

    @Override
    public CharSequence getCharContent(boolean ignoreEncodingErrors) {
      return text().text();
    }
  }
}
