package passbook.frontend.llvm;

import passbook.ir.IrModule;
import passbook.source.FileKind;
import passbook.source.Internal;
import passbook.source.SourceText;

/** Chooses between the C compiler and the IR reader, by a file's name. */
@Internal
public final class IrFiles {
  private IrFiles() {}

  /** Reads C if the name ends in {@code .c}, and LLVM IR unless it says that it is neither. */
  public static IrModule read(SourceText source) {
    return switch (FileKind.of(source.name())) {
      case C -> CCompiler.read(source);
      case LLVM, OTHER -> LlvmReader.read(source);
      default -> throw FileKind.unwanted(source.name(), ".ll or .c");
    };
  }
}
