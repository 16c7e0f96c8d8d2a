package passbook.experiment;

import java.nio.file.Path;
import passbook.frontend.jvm.JavaProgram;
import passbook.graph.Program;
import passbook.source.InputFiles;
import passbook.source.SourceText;

/** Opens a file of any kind that holds methods. */
public final class Programs {
  private Programs() {}

  /** Reads a file by its extension, or a {@code jrt:/} module, package or class of the JDK. */
  public static Program read(String file) {
    if (InputFiles.extension(file).equals("graph")) {
      return GraphText.parse(SourceText.read(Path.of(file)), JavaProgram.jdk());
    }
    return JavaProgram.read(file);
  }
}
