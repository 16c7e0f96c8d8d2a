package passbook.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine.Option;

/** The options of a command that compiles C. */
final class CFlags {
  @Option(names = "-I", paramLabel = "FOLDER", description = "Look there for C's headers too.")
  private final List<String> folders = new ArrayList<>();

  @Option(names = "-D", paramLabel = "NAME[=VALUE]", description = "Define a macro of C.")
  private final List<String> macros = new ArrayList<>();

  List<String> words() {
    return Stream.concat(
            folders.stream().map(folder -> "-I" + folder),
            macros.stream().map(macro -> "-D" + macro))
        .toList();
  }
}
