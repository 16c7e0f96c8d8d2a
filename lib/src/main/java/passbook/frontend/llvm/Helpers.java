package passbook.frontend.llvm;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import passbook.ir.IrBlock;
import passbook.ir.IrFunction;
import passbook.ir.IrModule;
import passbook.source.SourceText;

/**
 * Chooses the functions to inline, since a call with unknown effects ends a SCoP.
 *
 * <p>A helper is small, and has either no loop, or no nest and a call from inside a loop. A kernel
 * is no helper, so it keeps its own SCoP however it is called.
 */
final class Helpers {
  /** Before any pass, when each use of a variable is still a load. */
  private static final int MOST_INSTRUCTIONS = 200;

  private Helpers() {}

  /** Their names, in IR as clang wrote it. */
  static List<String> of(SourceText text) {
    IrModule module = LlvmReader.read(text);
    Set<String> calledInLoop = new HashSet<>();
    for (IrFunction caller : module.functions()) {
      caller.instructions().stream()
          .filter(instruction -> depth(instruction.block()) > 0)
          .forEach(instruction -> calledInLoop.add(instruction.calleeName()));
    }
    return module.functions().stream()
        .filter(function -> function.instructions().size() <= MOST_INSTRUCTIONS)
        .filter(function -> !function.attributes().has("noinline"))
        .filter(function -> depth(function) <= (calledInLoop.contains(function.name()) ? 1 : 0))
        .map(IrFunction::name)
        .toList();
  }

  private static int depth(IrFunction function) {
    return function.blocks().stream().mapToInt(Helpers::depth).max().orElse(0);
  }

  private static int depth(IrBlock block) {
    return block.function().loops().depth(block.id());
  }
}
