package passbook.frontend.jvm;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.SortedMap;
import java.util.TreeMap;
import javax.lang.model.SourceVersion;
import passbook.source.InputFiles;

/** The other files of a program, found as {@code java Main.java} finds them. */
record SourceTree(Path root, Path launched) {
  private static final String SUFFIX = ".java";

  /** The root is the folder in which the file's package starts, or else the file's own. */
  static SourceTree around(Path file, String packageName) {
    Path launched = file.toAbsolutePath().normalize();
    Path folder = launched.resolveSibling("");
    Path packageFolder = InputFiles.path(packageName.replace('.', '/'));
    int depth =
        folder.endsWith(packageFolder) && !packageName.isEmpty() ? packageFolder.getNameCount() : 0;
    return new SourceTree(folder.resolve("../".repeat(depth)).normalize(), launched);
  }

  /**
   * The files of a package but the launched one, by the name of the class that each should hold.
   */
  SortedMap<String, Path> filesOf(String packageName) throws IOException {
    SortedMap<String, Path> found = new TreeMap<>();
    Path folder = root.resolve(InputFiles.path(packageName.replace('.', '/')));
    if (Files.isDirectory(folder) && Files.isReadable(folder)) {
      try (DirectoryStream<Path> files = Files.newDirectoryStream(folder, "*" + SUFFIX)) {
        for (Path file : files) {
          String name = stem(file);
          if (SourceVersion.isIdentifier(name)
              && Files.isRegularFile(file)
              && !file.equals(launched)) {
            found.put(packageName.isEmpty() ? name : packageName + "." + name, file);
          }
        }
      }
    }
    return found;
  }

  static String stem(Path file) {
    return String.valueOf(file.getFileName()).replaceFirst("\\.\\w+$", "");
  }
}
