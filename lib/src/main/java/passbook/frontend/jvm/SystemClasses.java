package passbook.frontend.jvm;

import java.io.IOException;
import java.io.InputStream;
import java.lang.module.ResolvedModule;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import passbook.source.InputFiles;

/** The class files of the running JDK, and of the class path. */
final class SystemClasses {
  /** By internal package name. Asking the right module spares a search of them all. */
  private static final Map<String, Module> JDK_MODULES = jdkModules();

  private SystemClasses() {}

  private static Map<String, Module> jdkModules() {
    Map<String, Module> modules = new HashMap<>();
    for (ResolvedModule resolved : ModuleLayer.boot().configuration().modules()) {
      if (resolved
          .reference()
          .location()
          .filter(uri -> "jrt".equals(uri.getScheme()))
          .isPresent()) {
        Module module = ModuleLayer.boot().findModule(resolved.name()).orElseThrow();
        module.getPackages().forEach(name -> modules.put(name.replace('.', '/'), module));
      }
    }
    return Map.copyOf(modules);
  }

  static Optional<byte[]> bytes(String name) {
    Module module = jdkModuleOf(name);
    String file = name + ".class";
    try (InputStream stream =
        module == null
            ? ClassLoader.getSystemResourceAsStream(file)
            : module.getResourceAsStream(file)) {
      return stream == null ? Optional.empty() : Optional.of(stream.readAllBytes());
    } catch (IOException e) {
      throw InputFiles.unreadable(file, e);
    }
  }

  static boolean isInJdk(String name) {
    return jdkModuleOf(name) != null && bytes(name).isPresent();
  }

  private static @Nullable Module jdkModuleOf(String name) {
    return JDK_MODULES.get(name.substring(0, Math.max(name.lastIndexOf('/'), 0)));
  }
}
