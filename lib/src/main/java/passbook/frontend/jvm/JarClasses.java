package passbook.frontend.jvm;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.objectweb.asm.ClassReader;
import passbook.source.InputException;
import passbook.source.InputFiles;
import passbook.source.Interruption;
import passbook.source.Limits;

/** Unpacks the classes of a jar into memory, within the {@link Limits}. */
final class JarClasses {
  private JarClasses() {}

  /** The class files by internal name. */
  static Map<String, byte[]> read(Path file) throws IOException {
    InputFiles.requireFile(file);
    String name = file.toString();
    // Windows spells entries' names in a code page of its own. Any bytes are valid in this one.
    try (ZipFile jar = new ZipFile(file.toFile(), ISO_8859_1)) {
      return unpack(name, jar, classEntries(name, jar));
    } catch (ZipException | EOFException | IllegalArgumentException damage) {
      throw new InputException(
          name, "not a jar, or a truncated or damaged one (" + damage.getMessage() + ")");
    }
  }

  private static List<? extends ZipEntry> classEntries(String name, ZipFile jar) {
    if (jar.size() > Limits.JAR_ENTRIES) {
      throw new InputException(
          name, "it has more than the limit of " + Limits.JAR_ENTRIES + " entries");
    }
    List<? extends ZipEntry> entries = jar.stream().filter(JarClasses::isClass).toList();
    if (entries.isEmpty()) {
      throw new InputException(name, "this jar holds no classes");
    }
    requireRoom(name, entries.stream().mapToLong(ZipEntry::getSize).sum());
    return entries;
  }

  /** Other releases' classes lie under META-INF, and macOS adds a shadow of each file. */
  private static boolean isClass(ZipEntry entry) {
    String path = entry.getName();
    return ClassInputs.isClass(path)
        && !path.startsWith("META-INF/")
        && !path.startsWith("__MACOSX/");
  }

  private static Map<String, byte[]> unpack(
      String name, ZipFile jar, List<? extends ZipEntry> entries) throws IOException {
    Map<String, byte[]> classes = new TreeMap<>();
    long unpacked = 0;
    for (ZipEntry entry : entries) {
      Interruption.poll();
      String place = name + "!/" + entry.getName();
      try (InputStream stream = jar.getInputStream(entry)) {
        byte[] bytes = InputFiles.read(place, stream);
        // The sizes that a jar declares may be false.
        unpacked += bytes.length;
        requireRoom(name, unpacked);
        classes.put(ClassParser.parse(place, bytes, ClassReader.SKIP_CODE).name, bytes);
      }
    }
    return classes;
  }

  private static void requireRoom(String name, long unpacked) {
    if (unpacked > Limits.UNPACKED_JAR_BYTES) {
      throw new InputException(
          name, "its classes unpack to more than " + Limits.inMegabytes(Limits.UNPACKED_JAR_BYTES));
    }
  }
}
