package passbook.cli.setup;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The machine that a command runs on: all that differs between operating systems is decided here.
 */
public record Host(Family family, Map<String, String> environment, Path home, Path javaHome) {
  enum Family {
    UNIX,
    MAC,
    WINDOWS;

    static Family of(String systemName) {
      if (systemName.startsWith("Windows")) {
        return WINDOWS;
      }
      return systemName.startsWith("Mac") ? MAC : UNIX;
    }
  }

  public static Host current() {
    return new Host(
        Family.of(System.getProperty("os.name")),
        System.getenv(),
        Path.of(System.getProperty("user.home")),
        Path.of(System.getProperty("java.home")));
  }

  /** The checkout whose launcher started this command, if one did. */
  public static Optional<Path> checkout() {
    return Optional.ofNullable(System.getProperty("passbook.checkout")).map(Path::of);
  }

  /** Whether the running Java has the compiler and the JShell that cells need. */
  public static boolean hasJdk() {
    return ModuleLayer.boot().findModule("jdk.jshell").isPresent();
  }

  /** Where Jupyter keeps the current user's kernels and other data. */
  public Path userData() {
    Path standard =
        switch (family) {
          case UNIX ->
              folder("XDG_DATA_HOME").orElse(unixHome().resolve(".local/share")).resolve("jupyter");
          case MAC -> unixHome().resolve("Library/Jupyter");
          case WINDOWS ->
              folder("APPDATA")
                  .map(base -> base.resolve("jupyter"))
                  .orElse(home.resolve(".jupyter/data"));
        };
    return folder("JUPYTER_DATA_DIR").orElse(standard);
  }

  /** The folders in which any Jupyter of this user looks for data, whatever its own prefix. */
  List<Path> dataFolders() {
    List<Path> folders = new ArrayList<>(folders("JUPYTER_PATH"));
    folders.add(userData());
    if (family == Family.WINDOWS) {
      folder("PROGRAMDATA").ifPresent(base -> folders.add(base.resolve("jupyter")));
    } else {
      folders.addAll(List.of(Path.of("/usr/local/share/jupyter"), Path.of("/usr/share/jupyter")));
    }
    return folders;
  }

  /** The program that a shell would start by this name. */
  Optional<Path> program(String name) {
    List<String> endings =
        family == Family.WINDOWS
            ? List.of(
                variable("PATHEXT")
                    .orElse(".COM;.EXE;.BAT;.CMD")
                    .toLowerCase(Locale.ROOT)
                    .split(";", -1))
            : List.of("");
    return folders("PATH").stream()
        .flatMap(folder -> endings.stream().map(ending -> folder.resolve(name + ending)))
        .filter(
            file ->
                Files.isRegularFile(file) && (family == Family.WINDOWS || Files.isExecutable(file)))
        .findFirst();
  }

  /**
   * The running Java, by the name most likely to outlast an upgrade. Its real folder often has a
   * version in its name, and an upgrade removes it, but moves the link in JAVA_HOME or on PATH.
   */
  public Path java() {
    String file = family == Family.WINDOWS ? "java.exe" : "java";
    Path real = javaHome.resolve("bin").resolve(file);
    return Stream.of(
            folder("JAVA_HOME").map(jdk -> jdk.resolve("bin").resolve(file)), program("java"))
        .flatMap(Optional::stream)
        .filter(link -> link.isAbsolute() && isSameFile(link, real))
        .findFirst()
        .orElse(real);
  }

  /** Jupyter believes HOME, where Java asks the password file. */
  private Path unixHome() {
    return folder("HOME").orElse(home);
  }

  private Optional<Path> folder(String name) {
    return variable(name).flatMap(this::path);
  }

  private List<Path> folders(String name) {
    String separator = family == Family.WINDOWS ? ";" : ":";
    return Stream.of(variable(name).orElse("").split(separator, -1))
        .filter(entry -> !entry.isEmpty())
        .flatMap(entry -> path(entry).stream())
        .toList();
  }

  private Optional<Path> path(String text) {
    try {
      return Optional.of(Path.of(family == Family.WINDOWS ? text.replace("\"", "") : text));
    } catch (InvalidPathException malformed) {
      return Optional.empty();
    }
  }

  /** Windows ignores the case of a variable's name, and usually writes {@code Path}. */
  private Optional<String> variable(String name) {
    return environment.entrySet().stream()
        .filter(
            entry ->
                family == Family.WINDOWS
                    ? entry.getKey().equalsIgnoreCase(name)
                    : entry.getKey().equals(name))
        .map(Map.Entry::getValue)
        .filter(value -> !value.isEmpty())
        .findFirst();
  }

  private static boolean isSameFile(Path first, Path second) {
    try {
      return Files.isSameFile(first, second);
    } catch (IOException absent) {
      return false;
    }
  }
}
