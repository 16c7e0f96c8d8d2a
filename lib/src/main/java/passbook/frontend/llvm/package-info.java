/** From LLVM IR text, or C, to SCoPs. Start at {@link passbook.frontend.llvm.LlvmReader}. */
@NullMarked
package passbook.frontend.llvm;

import org.jspecify.annotations.NullMarked;
