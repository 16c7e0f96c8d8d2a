package passbook.frontend.llvm;

import org.jspecify.annotations.Nullable;
import passbook.ir.IrType;
import passbook.ir.IrValue;

/**
 * An operand as written.
 *
 * @param constant its value, unless it is a local name, which may be defined further down
 */
record Use(Token token, IrType type, @Nullable IrValue constant) {}
