package passbook.isl;

import com.sun.jna.Native;
import com.sun.jna.NativeLibrary;
import com.sun.jna.Platform;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Finds the shared library and binds its functions. */
final class Loader {
  private static final String FILE = Platform.isMac() ? "libisl.23.dylib" : "libisl.so.23";
  private static final String REMEDY =
      "Install isl 0.25 or later with 'apt install libisl23' or 'conda install -c conda-forge isl' (on Windows, under WSL), or set PASSBOOK_ISL to the library's path; then restart.";

  private Loader() {}

  /** Returns where the library was found. */
  static String bind() {
    String cause = "";
    for (String candidate :
        candidates(System.getenv(), System.getProperty("passbook.checkout", ""))) {
      try {
        NativeLibrary library = NativeLibrary.getInstance(candidate);
        for (Class<?> functions :
            List.of(LibIsl.class, LibSet.class, LibMap.class, LibUnion.class, LibLoops.class)) {
          Native.register(functions, library);
        }
        return Objects.toString(library.getFile(), candidate);
      } catch (LinkageError unusable) {
        cause = candidate + " could not be loaded";
      }
    }
    throw new IslException("zones need the isl library, but " + cause + ". " + REMEDY);
  }

  /** In order of preference. A library that the user chose has no fallback. */
  static List<String> candidates(Map<String, String> environment, String checkout) {
    String chosen = environment.getOrDefault("PASSBOOK_ISL", "");
    if (!chosen.isEmpty()) {
      Path path = Path.of(chosen).toAbsolutePath();
      return List.of((Files.isDirectory(path) ? path.resolve(FILE) : path).toString());
    }
    List<String> found = new ArrayList<>();
    List<String> prefixes = new ArrayList<>();
    if (!checkout.isEmpty()) {
      prefixes.addAll(List.of(checkout + "/.env", checkout + "/.env.isl"));
    }
    prefixes.addAll(List.of(environment.getOrDefault("CONDA_PREFIX", ""), "/opt/homebrew"));
    for (String prefix : prefixes) {
      Path file = Path.of(prefix, "lib", FILE);
      if (!prefix.isEmpty() && Files.isRegularFile(file)) {
        found.add(file.toAbsolutePath().toString());
      }
    }
    found.add(FILE);
    return found;
  }
}
