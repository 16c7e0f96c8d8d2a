package passbook.ir;

import org.jspecify.annotations.Nullable;
import passbook.source.Internal;

/**
 * The address of a global variable, alias or function. It is told apart by its name.
 *
 * @param type the type of the address
 * @param valueType what lies there: an {@link IrType.Signature} for a function
 * @param attributes a function's attributes; a variable's linkage, and {@code constant} or {@code
 *     alias} if it is one
 */
public record IrGlobal(
    String name, IrType type, @Internal IrType valueType, @Internal IrAttributes attributes)
    implements IrValue {
  @Internal
  public IrGlobal {}

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof IrGlobal global && name.equals(global.name);
  }

  @Override
  public int hashCode() {
    return name.hashCode();
  }

  @Override
  public String reference() {
    return IrNames.global(name);
  }

  @Override
  public String toString() {
    return reference();
  }
}
