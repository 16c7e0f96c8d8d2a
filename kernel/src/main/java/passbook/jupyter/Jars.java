package passbook.jupyter;

import java.io.File;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.zip.ZipFile;

/** The {@code %jars} magic. The rest of the line is one path, so spaces need no quotes. */
final class Jars {
  private Jars() {}

  static Optional<Object> add(Magic.Call call) {
    String pattern = call.argument().replaceAll("^\"(.*)\"$", "$1");
    if (pattern.isEmpty()) {
      throw call.body().error(0, "%jars needs a path, as in: %jars lib/*.jar");
    }
    try {
      List<Path> libraries = expand(pattern);
      for (Path library : libraries) {
        // One unreadable entry on its class path would make javac refuse every later cell.
        if (!Files.isDirectory(library)) {
          new ZipFile(library.toFile()).close();
        }
      }
      if (libraries.isEmpty()) {
        throw call.body().error(0, "no file matches " + pattern);
      }
      libraries.forEach(call.shell()::addLibrary);
      return Optional.empty();
    } catch (IOException | IllegalArgumentException unreadable) {
      throw call.body()
          .error(0, "cannot read " + pattern + " as a jar: " + unreadable.getMessage());
    }
  }

  private static List<Path> expand(String pattern) throws IOException {
    File file = new File(pattern).getAbsoluteFile();
    if (file.exists()) {
      return List.of(file.toPath());
    }
    List<Path> matches = new ArrayList<>();
    File folder = file.getParentFile();
    if (folder != null && folder.isDirectory()) {
      try (DirectoryStream<Path> entries =
          Files.newDirectoryStream(folder.toPath(), file.getName())) {
        entries.forEach(matches::add);
      }
    }
    return matches.stream().sorted().toList();
  }
}
