package passbook.jupyter.help;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.JarURLConnection;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import passbook.notebook.Passbook;
import passbook.source.SourceText;

/** Passbook's own source files, which the jar carries for their Javadoc. */
final class ShippedSources {
  private static final String FOLDER = "/sources";
  private static final String KERNEL = FOLDER + "/kernel/";

  private ShippedSources() {}

  /** The file of a top-level class of the kernel module. */
  static SourceText of(Class<?> type) {
    try (InputStream stream = locate(type).openStream()) {
      return SourceText.decode(type.getSimpleName(), stream.readAllBytes());
    } catch (IOException unreadable) {
      throw new UncheckedIOException(unreadable);
    }
  }

  /** The files that seem to declare a type of this simple name, at the top level or nested. */
  static List<SourceText> declaring(String simpleName) {
    Pattern declaration =
        Pattern.compile("(?:class|enum|interface|record) " + Pattern.quote(simpleName) + "\\b");
    return all().stream()
        .filter(file -> file.text().contains(simpleName) && declaration.matcher(file.text()).find())
        .toList();
  }

  private static List<SourceText> all() {
    URL known = locate(Passbook.class);
    try {
      if (known.openConnection() instanceof JarURLConnection entry) {
        try (FileSystem jar = FileSystems.newFileSystem(Path.of(entry.getJarFileURL().toURI()))) {
          return readAll(jar.getPath(FOLDER));
        }
      }
      // From kernel/passbook/notebook up to the folder that holds both modules.
      return readAll(Path.of(known.toURI().resolve("../../..")));
    } catch (IOException | URISyntaxException unreadable) {
      throw new IllegalStateException("cannot read the sources beside " + known, unreadable);
    }
  }

  private static List<SourceText> readAll(Path folder) throws IOException {
    List<SourceText> files = new ArrayList<>();
    try (Stream<Path> paths = Files.walk(folder, FileVisitOption.FOLLOW_LINKS)) {
      for (Path path : paths.filter(Files::isRegularFile).sorted().toList()) {
        files.add(new SourceText(path.toString(), Files.readString(path)));
      }
    }
    return files;
  }

  private static URL locate(Class<?> type) {
    String file = KERNEL + type.getName().replace('.', '/') + ".java";
    return requireNonNull(ShippedSources.class.getResource(file), file);
  }
}
