package passbook.frontend.llvm;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import passbook.ir.IrModule;
import passbook.ir.IrOpcode;
import passbook.source.InputException;
import passbook.source.SourceText;

/**
 * Reads textual LLVM IR, with typed pointers or opaque ones.
 *
 * <p>Guarantees that every name is defined, that operands have the types written, and that each
 * function is in SSA form. An instruction that is not modelled becomes {@link IrOpcode#OPAQUE}.
 * Debug information gives places, variables and source text, and adds no instruction.
 */
public final class LlvmReader {
  /** How bitcode starts, bare and in its wrapper, once it has been decoded as text. */
  private static final List<String> BITCODE_MARKS =
      List.of("BC\u00C0\u00DE", "\u00DE\u00C0\u0017\u000B");

  /** How C starts, and IR cannot. Read as IR, its semicolons would hide its closing brackets. */
  private static final Pattern C_START =
      Pattern.compile(
          "\\s*+(#include|#define|void|int|long|float|double|static|struct|typedef)\\b");

  private LlvmReader() {}

  /**
   * Reads a whole file.
   *
   * @throws InputException with the place and cause of a fault
   */
  public static IrModule read(SourceText source) {
    if (BITCODE_MARKS.stream().anyMatch(source.text()::startsWith)) {
      throw new InputException(
          source.name(), "this is LLVM bitcode; turn it into text with llvm-dis");
    }
    Matcher start = C_START.matcher(source.text());
    if (start.lookingAt()) {
      throw source.error(
          start.start(1), "this is C, not LLVM IR: put it in a %%c cell, or in a .c file");
    }
    return new ModuleParser(source, null).parse();
  }
}
