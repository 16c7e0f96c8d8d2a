package passbook.cli.setup;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.net.JarURLConnection;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The students' notebooks and the datasets that the jar carries. */
public final class BundledCourse {
  public static final String TOUR = "00-tour.ipynb";

  private BundledCourse() {}

  /** Each file's content, by its place in a student's folder. */
  public static SortedMap<String, byte[]> files() throws IOException, URISyntaxException {
    SortedMap<String, byte[]> files = new TreeMap<>();
    for (String name : namesBeside("notebooks/", TOUR)) {
      files.put(name, read("notebooks/" + name));
    }
    for (String name : namesBeside("datasets/", "README.md")) {
      files.put("datasets/" + name, read("datasets/" + name));
    }
    return files;
  }

  /** A class loader cannot list a folder, so this asks where one known file of it is. */
  private static List<String> namesBeside(String folder, String known)
      throws IOException, URISyntaxException {
    URL place = resource(folder + known);
    if (place.openConnection() instanceof JarURLConnection jar) {
      return jar.getJarFile().stream()
          .filter(entry -> !entry.isDirectory() && entry.getName().startsWith(folder))
          .map(entry -> entry.getName().substring(folder.length()))
          .toList();
    }
    try (Stream<Path> files = Files.list(Path.of(place.toURI()).getParent())) {
      return files
          .filter(Files::isRegularFile)
          .map(file -> String.valueOf(file.getFileName()))
          .toList();
    }
  }

  private static byte[] read(String name) throws IOException {
    try (InputStream stream = resource(name).openStream()) {
      return stream.readAllBytes();
    }
  }

  private static URL resource(String name) {
    return requireNonNull(BundledCourse.class.getResource("/" + name), name);
  }
}
