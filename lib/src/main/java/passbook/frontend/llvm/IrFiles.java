package passbook.frontend.llvm;

import java.util.List;
import passbook.ir.IrModule;
import passbook.source.FileKind;
import passbook.source.InputException;
import passbook.source.Internal;
import passbook.source.SourceText;

/** Chooses between the C compiler and the IR reader, by a file's name. */
@Internal
public final class IrFiles {
  private IrFiles() {}

  /** Reads C if the name ends in {@code .c}, and LLVM IR unless it says that it is neither. */
  public static IrModule read(SourceText source) {
    return read(source, List.of());
  }

  /** The same with {@code -I} and {@code -D} flags, which only C takes. */
  public static IrModule read(SourceText source, List<String> flags) {
    if (!flags.isEmpty() && FileKind.of(source.name()) != FileKind.C) {
      throw new InputException(source.name(), "-I and -D are for a .c file");
    }
    return switch (FileKind.of(source.name())) {
      case C -> CCompiler.read(source, flags);
      case LLVM, OTHER -> LlvmReader.read(source);
      default -> throw FileKind.unwanted(source.name(), ".ll or .c");
    };
  }
}
