package passbook.ir;

import passbook.source.Internal;

/**
 * What can be asked of any {@link IrType}. An interface that had both these default methods and
 * constants of its own subtypes could deadlock while two threads load it.
 */
@Internal
public sealed interface IrTypeQuestions permits IrType {
  default boolean isInteger() {
    return this instanceof IrType.Int;
  }

  default boolean isReal() {
    return this instanceof IrType.Real;
  }

  default boolean isPointer() {
    return this instanceof IrType.Pointer;
  }
}
