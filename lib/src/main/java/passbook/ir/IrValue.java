package passbook.ir;

import java.util.Optional;
import passbook.source.Internal;

/**
 * Anything that can be an operand. Constants are equal by content, globals by name, and all others
 * by identity.
 */
public sealed interface IrValue permits IrArgument, IrInstruction, IrGlobal, IrConstant {
  IrType type();

  /** The name without its sigil or quotes: {@code sum}, {@code 7}. Empty if there is none. */
  String name();

  /** The value as an operand is written, without its type: {@code %sum}, {@code @A}, {@code 42}. */
  String reference();

  /** The variable of the user's source that was first given this value, if that is known. */
  @Internal
  default Optional<String> variable() {
    return Optional.empty();
  }

  /** Whether the value has a name of its own, rather than a number or nothing. */
  @Internal
  default boolean isNamed() {
    return !IrNames.isNumber(name());
  }
}
