package passbook.scop;

import passbook.ir.IrArgument;
import passbook.ir.IrGlobal;
import passbook.ir.IrInstruction;
import passbook.ir.IrOpcode;
import passbook.ir.IrValue;

/** Tells which base addresses the IR proves to belong to distinct objects. */
final class Aliasing {
  private Aliasing() {}

  static boolean mayOverlap(IrValue first, IrValue second) {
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
