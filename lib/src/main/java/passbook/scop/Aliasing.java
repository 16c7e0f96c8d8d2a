package passbook.scop;

import passbook.ir.IrArgument;
import passbook.ir.IrGlobal;
import passbook.ir.IrInstruction;
import passbook.ir.IrOpcode;

/** Tells which arrays the IR proves to be distinct objects. */
final class Aliasing {
  private Aliasing() {}

  /** Of an array with itself, this asks whether two of its rows may overlap. */
  static boolean mayOverlap(ScopArray first, ScopArray second) {
    if (first.isScratch() || second.isScratch()) {
      return false;
    } else if (first.base() instanceof IrArgument one
        && second.base() instanceof IrArgument other
        && one.javaContents().isPresent()) {
      return one.javaContents().equals(other.javaContents())
          && !one.isNoAlias()
          && !other.isNoAlias();
    }
    return !(isOwnObject(first) && isOwnObject(second))
        && !isHiddenFrom(first, second)
        && !isHiddenFrom(second, first);
  }

  private static boolean isHiddenFrom(ScopArray local, ScopArray other) {
    return isLocalObject(local) && other.base() instanceof IrArgument && !other.hasRows();
  }

  private static boolean isOwnObject(ScopArray array) {
    return isLocalObject(array)
        || (array.base() instanceof IrGlobal global
            && !global.attributes().has("alias")
            && !array.hasRows());
  }

  /** What C says of a table of pointers, it does not say of the rows that they lead to. */
  private static boolean isLocalObject(ScopArray array) {
    return !array.hasRows()
        && ((array.base() instanceof IrArgument argument && argument.isNoAlias())
            || (array.base() instanceof IrInstruction source
                && (source.is(IrOpcode.ALLOCA)
                    || (source.is(IrOpcode.CALL) && source.attributes().has("noalias")))));
  }
}
