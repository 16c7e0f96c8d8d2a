package passbook.jupyter.magic;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** {@code %jars} and {@code %classpath}. One path needs no quotes, even if it has spaces. */
public final class Jars {
  private static final Pattern WORD = Pattern.compile("\"[^\"]*\"|\\S+");

  private Jars() {}

  public static Optional<Object> add(Magic.Call call) {
    return add(call, false);
  }

  /** Takes a folder that has no code in it too. */
  static Optional<Object> addAny(Magic.Call call) {
    return add(call, true);
  }

  private static Optional<Object> add(Magic.Call call, boolean anyFolder) {
    String line = call.argument().replaceFirst("\\h+//\\h.*", "");
    if (line.isEmpty()) {
      throw call.error("this magic needs a path, as in: %jars lib/*.jar");
    }
    try {
      List<String> patterns =
          expand(line).isEmpty()
              ? WORD.matcher(line).results().map(word -> word.group().replace("\"", "")).toList()
              : List.of(line);
      List<Path> libraries = new ArrayList<>();
      for (String pattern : patterns) {
        List<Path> matches = expand(pattern);
        if (matches.isEmpty()) {
          throw call.error("no file matches " + pattern);
        }
        int before = libraries.size();
        for (Path match : matches) {
          if (!Files.isDirectory(match) || anyFolder || hasClasses(match)) {
            libraries.add(match);
          }
          libraries.addAll(entries(match, "*.jar"));
        }
        if (libraries.size() == before) {
          throw call.error(pattern + " holds no jar and no class file");
        }
      }
      addAll(call, libraries);
      return Optional.empty();
    } catch (IOException | UncheckedIOException | IllegalArgumentException unreadable) {
      throw call.error("cannot read " + line + " as a jar: " + unreadable.getMessage());
    }
  }

  /** Adds all or none: one unreadable entry would make javac refuse every later cell. */
  static void addAll(Magic.Call call, List<Path> libraries) throws IOException {
    List<String> hidden = new ArrayList<>();
    for (Path library : libraries) {
      if (!Files.isDirectory(library)) {
        try (ZipFile jar = new ZipFile(library.toFile())) {
          if (jar.stream().map(ZipEntry::getName).anyMatch(Jars::isOurs)) {
            hidden.add(String.valueOf(library.getFileName()));
          }
        }
      }
    }
    libraries.forEach(call.shell()::addLibrary);
    if (!hidden.isEmpty()) {
      System.out.println(
          "Note: Passbook has its own version of classes in "
              + String.join(", ", hidden)
              + ", and cells get that");
    }
  }

  private static boolean isOurs(String entry) {
    return entry.endsWith(".class")
        && !entry.endsWith("-info.class")
        && Jars.class.getResource("/" + entry) != null;
  }

  private static boolean hasClasses(Path folder) throws IOException {
    try (Stream<Path> files = Files.walk(folder)) {
      return files.anyMatch(file -> file.toString().endsWith(".class"));
    }
  }

  private static List<Path> expand(String pattern) throws IOException {
    File file = new File(pattern).getAbsoluteFile();
    File folder = file.getParentFile();
    return file.exists() || folder == null
        ? List.of(file.toPath())
        : entries(folder.toPath(), file.getName());
  }

  private static List<Path> entries(Path folder, String glob) throws IOException {
    List<Path> matches = new ArrayList<>();
    if (Files.isDirectory(folder)) {
      try (DirectoryStream<Path> entries = Files.newDirectoryStream(folder, glob)) {
        entries.forEach(matches::add);
      }
    }
    return matches.stream().sorted().toList();
  }
}
