package passbook.experiment;

import java.io.IOException;
import passbook.frontend.bril.BrilProgram;
import passbook.frontend.jvm.JavaProgram;
import passbook.graph.Program;
import passbook.source.FileKind;
import passbook.source.InputFiles;
import passbook.source.SourceText;

/** Opens a file of any kind that holds methods. */
public final class Programs {
  private static final String EXTENSIONS = ".java, .class, .jar, .bril, .json or .graph";

  private Programs() {}

  /**
   * Reads a file by its extension, or a {@code jrt:/} module, package or class of the JDK. A dash
   * stands for Bril on standard input.
   */
  public static Program read(String file) {
    if (file.equals("-")) {
      return BrilProgram.parse(standardInput());
    } else if (file.startsWith("jrt:")) {
      return JavaProgram.read(file);
    }
    InputFiles.requireFile(InputFiles.path(file));
    return switch (FileKind.of(file)) {
      case JAVA, CLASS, JAR -> JavaProgram.read(file);
      case BRIL, JSON, GRAPH -> parse(SourceText.read(InputFiles.path(file)));
      default -> throw FileKind.unwanted(file, EXTENSIONS);
    };
  }

  /** Reads Bril or graphs if the text's name has their extension, and otherwise Java source. */
  public static Program parse(SourceText source) {
    return switch (FileKind.of(source.name())) {
      case BRIL, JSON -> BrilProgram.parse(source);
      case GRAPH -> GraphText.parse(source, JavaProgram.jdk());
      case JAVA, OTHER -> JavaProgram.compile(source);
      default -> throw FileKind.unwanted(source.name(), ".java, .bril, .json or .graph");
    };
  }

  private static SourceText standardInput() {
    String name = "<stdin>";
    try {
      return SourceText.decode(name, InputFiles.read(name, System.in));
    } catch (IOException failure) {
      throw InputFiles.unreadable(name, failure);
    }
  }
}
