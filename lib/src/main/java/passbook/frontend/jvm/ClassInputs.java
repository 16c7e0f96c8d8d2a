package passbook.frontend.jvm;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import passbook.source.FileKind;
import passbook.source.InputException;
import passbook.source.InputFiles;

/** Reads the classes of a source file, a class file, a jar, or a part of the running JDK. */
final class ClassInputs {
  private static final String JDK_PREFIX = "jrt:";
  private static final String CLASS_SUFFIX = ".class";

  /** A class's name that cannot lead out of a folder: it has no dot, root or drive letter. */
  private static final Pattern PLAIN_NAME =
      Pattern.compile("(?!/)[\\p{javaJavaIdentifierPart}/&&[^\\p{Cntrl}]]+");

  private ClassInputs() {}

  static ClassSource read(String file) {
    try {
      if (file.startsWith(JDK_PREFIX)) {
        return fromJdk(file);
      }
      return switch (FileKind.of(file)) {
        case JAVA -> SourceCompiler.compile(InputFiles.path(file));
        case CLASS -> fromClassFile(InputFiles.path(file));
        case JAR -> new ClassFiles(JarClasses.read(InputFiles.path(file)));
        default -> throw FileKind.unwanted(file, ".java, .class or .jar");
      };
    } catch (IOException failure) {
      throw InputFiles.unreadable(file, failure);
    } catch (UncheckedIOException | InvalidPathException failure) {
      throw new InputException(file, "cannot be read: " + failure.getMessage());
    }
  }

  private static ClassSource fromClassFile(Path file) {
    byte[] bytes = InputFiles.read(file);
    String name = ClassParser.parse(file.toString(), bytes, 0).name;
    // The classes that it uses lie under the folder in which its package starts.
    Path root =
        file.toAbsolutePath().resolveSibling("../".repeat(name.split("/", -1).length - 1) + ".");
    return new ClassFiles(Map.of(name, bytes), other -> neighbour(root, other));
  }

  private static Optional<byte[]> neighbour(Path root, String className) {
    if (!PLAIN_NAME.matcher(className).matches()) {
      return Optional.empty();
    }
    return Optional.of(root.resolve(InputFiles.path(className + CLASS_SUFFIX)))
        .filter(Files::isRegularFile)
        .map(InputFiles::read);
  }

  private static ClassSource fromJdk(String file) throws IOException {
    Path modules = FileSystems.getFileSystem(URI.create("jrt:/")).getPath("/modules");
    Path start =
        modules.resolve(file.substring(JDK_PREFIX.length()).replaceFirst("^/+", "")).normalize();
    if (!start.startsWith(modules) || start.equals(modules) || !Files.exists(start)) {
      throw new InputException(
          file,
          "not in this JDK; name a module, package or class, as in jrt:/java.base/java/util/Arrays.class");
    }
    Map<String, byte[]> classes = new TreeMap<>();
    try (Stream<Path> paths = Files.walk(start)) {
      for (Path path : paths.filter(found -> isClass(found.toString())).toList()) {
        String inModule = path.subpath(2, path.getNameCount()).toString();
        classes.put(
            inModule.substring(0, inModule.length() - CLASS_SUFFIX.length()),
            Files.readAllBytes(path));
      }
    }
    return new ClassFiles(classes);
  }

  static boolean isClass(String path) {
    return path.endsWith(CLASS_SUFFIX) && !path.endsWith("module-info.class");
  }
}
