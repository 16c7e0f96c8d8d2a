package passbook.shell.definitions;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.net.URI;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;
import jdk.jshell.SourceCodeAnalysis.SnippetWrapper;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.tree.ClassNode;

/**
 * Gets the class files of another kernel's snippets. JShell leaves out the names of local
 * variables, by which reads are labelled, so a wrapper's source is compiled again with them.
 */
final class WrapperCompiler {
  private final ClassLoader loader;

  WrapperCompiler(ClassLoader loader) {
    this.loader = loader;
  }

  /**
   * The class files that run, of a wrapper and of the classes in it; none if it was never loaded.
   */
  SortedMap<String, byte[]> running(String wrapper) {
    SortedMap<String, byte[]> classFiles = new TreeMap<>();
    read(wrapper)
        .ifPresent(
            host -> {
              classFiles.put(wrapper, host);
              ClassNode outline = new ClassNode();
              new ClassReader(host).accept(outline, ClassReader.SKIP_CODE);
              for (String member :
                  Objects.requireNonNullElse(outline.nestMembers, List.<String>of())) {
                read(member).ifPresent(classFile -> classFiles.put(member, classFile));
              }
            });
    return classFiles;
  }

  /**
   * The same with local names, unless the source needs compiler options that only its kernel has.
   */
  SortedMap<String, byte[]> withLocalNames(SnippetWrapper wrapper) {
    String name = wrapper.fullClassName().replace('.', '/');
    List<JavaFileObject> neighbours = new ArrayList<>();
    WrapperNames.mentionedIn(wrapper.wrapped())
        .distinct()
        .filter(other -> !other.equals(name))
        .forEach(
            other ->
                running(other)
                    .forEach(
                        (type, bytes) ->
                            neighbours.add(new Memory(type, JavaFileObject.Kind.CLASS, bytes))));
    JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    List<String> options =
        List.of("-g", "-parameters", "-proc:none", "-implicit:none", "-classpath", classPath());
    List<Memory> source =
        List.of(new Memory(name, JavaFileObject.Kind.SOURCE, wrapper.wrapped().getBytes(UTF_8)));
    try (MemoryFiles files =
        new MemoryFiles(compiler.getStandardFileManager(null, Locale.ROOT, UTF_8), neighbours)) {
      return compiler.getTask(Writer.nullWriter(), files, null, options, null, source).call()
          ? files.written()
          : running(name);
    } catch (IOException unreadable) {
      throw new UncheckedIOException(unreadable);
    }
  }

  private String classPath() {
    StringBuilder path = new StringBuilder(System.getProperty("java.class.path"));
    if (loader instanceof URLClassLoader libraries) {
      for (URL library : libraries.getURLs()) {
        path.append(File.pathSeparator).append(Path.of(URI.create(library.toString())));
      }
    }
    return path.toString();
  }

  private Optional<byte[]> read(String className) {
    try (InputStream stream = loader.getResourceAsStream(className + ".class")) {
      return stream == null ? Optional.empty() : Optional.of(stream.readAllBytes());
    } catch (IOException unreadable) {
      throw new UncheckedIOException(unreadable);
    }
  }

  private static final class Memory extends SimpleJavaFileObject {
    private final String internalName;
    private final ByteArrayOutputStream content = new ByteArrayOutputStream();

    Memory(String internalName, JavaFileObject.Kind kind, byte[] bytes) {
      super(URI.create("memory:///" + internalName + kind.extension), kind);
      this.internalName = internalName;
      content.writeBytes(bytes);
    }

    @Override
    public CharSequence getCharContent(boolean ignoreEncodingErrors) {
      return content.toString(UTF_8);
    }

    @Override
    public InputStream openInputStream() {
      return new ByteArrayInputStream(content.toByteArray());
    }

    @Override
    public OutputStream openOutputStream() {
      return content;
    }
  }

  private static final class MemoryFiles extends ForwardingJavaFileManager<JavaFileManager> {
    private final List<JavaFileObject> wrappers;
    private final List<Memory> outputs = new ArrayList<>();

    MemoryFiles(JavaFileManager standard, List<JavaFileObject> wrappers) {
      super(standard);
      this.wrappers = wrappers;
    }

    SortedMap<String, byte[]> written() {
      SortedMap<String, byte[]> classFiles = new TreeMap<>();
      outputs.forEach(file -> classFiles.put(file.internalName, file.content.toByteArray()));
      return classFiles;
    }

    @Override
    public Iterable<JavaFileObject> list(
        JavaFileManager.Location location,
        String packageName,
        Set<JavaFileObject.Kind> kinds,
        boolean recurse)
        throws IOException {
      return location == StandardLocation.CLASS_PATH && packageName.equals("REPL")
          ? wrappers
          : super.list(location, packageName, kinds, recurse);
    }

    @Override
    public String inferBinaryName(JavaFileManager.Location location, JavaFileObject file) {
      return file instanceof Memory memory
          ? memory.internalName.replace('/', '.')
          : super.inferBinaryName(location, file);
    }

    @Override
    public JavaFileObject getJavaFileForOutput(
        JavaFileManager.Location location,
        String className,
        JavaFileObject.Kind kind,
        FileObject sibling) {
      Memory file = new Memory(className.replace('.', '/'), kind, new byte[0]);
      outputs.add(file);
      return file;
    }
  }
}
