/**
 * LLVM IR as data: modules, functions, blocks, instructions, values and types. Start at {@link
 * passbook.ir.IrFunction}.
 */
@NullMarked
package passbook.ir;

import org.jspecify.annotations.NullMarked;
