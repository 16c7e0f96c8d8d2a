package passbook.frontend.llvm.model;

import java.util.List;
import passbook.ir.IrArgument;
import passbook.ir.IrGlobal;
import passbook.ir.IrInstruction;
import passbook.ir.IrOpcode;
import passbook.ir.IrValue;
import passbook.scop.Access;
import passbook.scop.ScopArray;
import passbook.scop.Statement;

/** Finds the arrays that the model keeps apart although the IR does not prove them distinct. */
final class Aliasing {
  private Aliasing() {}

  /** The groups of arrays that may overlap, leaving out those in which nothing is written. */
  static List<List<ScopArray>> groups(List<Statement> statements) {
    List<Access> accesses =
        statements.stream()
            .flatMap(statement -> statement.accesses().stream())
            .filter(access -> !access.array().isScalar())
            .toList();
    List<ScopArray> arrays = accesses.stream().map(Access::array).distinct().toList();
    // A pointer of unknown origin links all that it may overlap, so there is at most one group.
    List<ScopArray> group =
        arrays.stream()
            .filter(
                array ->
                    arrays.stream()
                        .anyMatch(
                            other ->
                                !other.equals(array) && mayOverlap(array.base(), other.base())))
            .toList();
    return accesses.stream().anyMatch(access -> access.isWrite() && group.contains(access.array()))
        ? List.of(group)
        : List.of();
  }

  private static boolean mayOverlap(IrValue first, IrValue second) {
    return !(isOwnObject(first) && isOwnObject(second))
        && !isHiddenFrom(first, second)
        && !isHiddenFrom(second, first);
  }

  private static boolean isHiddenFrom(IrValue local, IrValue other) {
    return isLocalObject(local) && other instanceof IrArgument;
  }

  private static boolean isOwnObject(IrValue base) {
    return isLocalObject(base)
        || (base instanceof IrGlobal global && !global.attributes().has("alias"));
  }

  private static boolean isLocalObject(IrValue base) {
    return (base instanceof IrArgument argument && argument.isNoAlias())
        || (base instanceof IrInstruction source
            && (source.is(IrOpcode.ALLOCA)
                || (source.is(IrOpcode.CALL) && source.attributes().has("noalias"))));
  }
}
