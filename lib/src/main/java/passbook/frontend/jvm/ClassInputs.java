package passbook.frontend.jvm;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.objectweb.asm.ClassReader;
import passbook.source.InputException;
import passbook.source.InputFiles;
import passbook.source.Interruption;
import passbook.source.Limits;
import passbook.source.SourceText;

/** Reads the classes of a source file, a class file, a jar, or a part of the running JDK. */
final class ClassInputs {
  private static final String JDK_PREFIX = "jrt:";
  private static final String CLASS_SUFFIX = ".class";

  private ClassInputs() {}

  static ClassSource read(String file) {
    try {
      if (file.startsWith(JDK_PREFIX)) {
        return fromJdk(file);
      }
      return switch (InputFiles.extension(file)) {
        case "java" -> SourceCompiler.compile(SourceText.read(Path.of(file)));
        case "class" -> fromClassFile(Path.of(file));
        case "jar" -> fromJar(Path.of(file));
        default -> throw new InputException(file, "not a .java, .class or .jar file");
      };
    } catch (IOException | UncheckedIOException | InvalidPathException e) {
      throw new InputException(file, "cannot be read: " + e.getMessage());
    }
  }

  private static ClassSource fromClassFile(Path file) {
    byte[] bytes = InputFiles.read(file);
    String name = Classes.parse(file.toString(), bytes, 0).name;
    // The classes that it uses lie under the folder in which its package starts.
    Path root =
        file.toAbsolutePath().resolveSibling("../".repeat(name.split("/", -1).length - 1) + ".");
    return new ClassFiles(Map.of(name, bytes), other -> neighbour(root, other), List.of());
  }

  private static Optional<byte[]> neighbour(Path root, String className) {
    if (!className.matches(
        "[\\p{javaJavaIdentifierPart}&&[^\\p{Cntrl}]][\\p{javaJavaIdentifierPart}/&&[^\\p{Cntrl}]]*")) {
      return Optional.empty();
    }
    return Optional.of(root.resolve(className + CLASS_SUFFIX))
        .filter(Files::isRegularFile)
        .map(InputFiles::read);
  }

  private static ClassSource fromJar(Path file) throws IOException {
    InputFiles.requireFile(file);
    Map<String, byte[]> classes = new TreeMap<>();
    long unpacked = 0;
    try (ZipFile jar = new ZipFile(file.toFile())) {
      for (ZipEntry entry : Collections.list(jar.entries())) {
        if (isClass(entry.getName()) && !entry.getName().startsWith("META-INF/")) {
          Interruption.poll();
          String place = file + "!/" + entry.getName();
          byte[] bytes = InputFiles.read(place, jar.getInputStream(entry));
          unpacked += bytes.length;
          if (unpacked > Limits.UNPACKED_JAR_BYTES) {
            throw new InputException(
                file.toString(),
                "its classes unpack to more than the limit of "
                    + (Limits.UNPACKED_JAR_BYTES >> 20)
                    + " MB");
          }
          classes.put(Classes.parse(place, bytes, ClassReader.SKIP_CODE).name, bytes);
        }
      }
    } catch (ZipException | IllegalArgumentException e) {
      throw new InputException(
          file.toString(), "not a jar, or a damaged one (" + e.getMessage() + ")");
    }
    if (classes.isEmpty()) {
      throw new InputException(file.toString(), "this jar holds no classes");
    }
    return new ClassFiles(classes, List.of());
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
    return new ClassFiles(classes, List.of());
  }

  private static boolean isClass(String path) {
    return path.endsWith(CLASS_SUFFIX) && !path.endsWith("module-info.class");
  }
}
