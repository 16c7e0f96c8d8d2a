package passbook.experiment;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import passbook.frontend.bril.BrilProgram;
import passbook.frontend.jvm.JavaProgram;
import passbook.graph.Program;
import passbook.source.InputException;
import passbook.source.InputFiles;
import passbook.source.SourceText;

/** Opens a file of any kind that holds methods. */
public final class Programs {
  private Programs() {}

  /**
   * Reads a file by its extension, or a {@code jrt:/} module, package or class of the JDK. A dash
   * stands for Bril on standard input.
   */
  public static Program read(String file) {
    if (InputFiles.extension(file).equals("graph")) {
      return GraphText.parse(SourceText.read(Path.of(file)), JavaProgram.jdk());
    }
    if (file.equals("-")) {
      return BrilProgram.parse(standardInput());
    }
    return List.of("bril", "json").contains(InputFiles.extension(file))
        ? BrilProgram.parse(SourceText.read(Path.of(file)))
        : JavaProgram.read(file);
  }

  private static SourceText standardInput() {
    String name = "<stdin>";
    try {
      return SourceText.decode(name, InputFiles.read(name, System.in));
    } catch (IOException unreadable) {
      throw new InputException(name, "cannot be read: " + unreadable.getMessage());
    }
  }
}
