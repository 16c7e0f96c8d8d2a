package passbook.cli.setup;

import com.google.gson.JsonElement;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The folder from which Jupyter starts the kernel: its description, a copy of the jar, its agent,
 * and an archive of the classes that a session loads.
 */
public record KernelSpec(Path folder) {
  public static KernelSpec underPrefix(Path prefix) {
    return inDataFolder(prefix.resolve("share").resolve("jupyter"));
  }

  public static KernelSpec inDataFolder(Path data) {
    return new KernelSpec(data.resolve("kernels").resolve("passbook").toAbsolutePath().normalize());
  }

  Path description() {
    return folder.resolve("kernel.json");
  }

  Path jar() {
    return folder.resolve("passbook.jar");
  }

  Path agent() {
    return folder.resolve("exit-trap.jar");
  }

  Path archive() {
    return folder.resolve("classes.jsa");
  }

  /** Why Jupyter could not start this kernel, if it could not. */
  Optional<String> defect() {
    try {
      List<String> command =
          JsonParser.parseString(Files.readString(description()))
              .getAsJsonObject()
              .getAsJsonArray("argv")
              .asList()
              .stream()
              .map(JsonElement::getAsString)
              .toList();
      return Stream.of(command.get(0), command.get(command.indexOf("-jar") + 1))
          .filter(file -> !Files.isReadable(Path.of(file)))
          .map(file -> "it starts " + file + ", which is gone or unreadable")
          .findFirst();
    } catch (IOException | RuntimeException unusable) {
      return Optional.of("its kernel.json cannot be read");
    }
  }
}
