package passbook.system;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import passbook.Manual;

/** Runs the manual's commands that compile something. Other tests set up and install. */
class ManualCommandsIT {
  private static final Pattern COMPILES =
      Pattern.compile("\\./passbook (schedule|allocate|run|check|zones) ");

  static List<String> commands() throws IOException {
    return Manual.pages().stream()
        .flatMap(page -> Manual.examples(page, "sh").stream())
        .flatMap(String::lines)
        .filter(line -> COMPILES.matcher(line).lookingAt())
        .distinct()
        .toList();
  }

  @ParameterizedTest
  @MethodSource("commands")
  void aCommandSucceeds(String command, @TempDir Path folder) throws Exception {
    for (String name : List.of("passbook", "datasets")) {
      Files.createSymbolicLink(folder.resolve(name), Programs.CHECKOUT.resolve(name));
    }
    Programs.run(new ProcessBuilder("sh", "-c", command).directory(folder.toFile())).succeeded();
  }
}
