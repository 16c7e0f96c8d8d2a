/** From LLVM IR text to SCoPs. Start at {@link passbook.frontend.llvm.LlvmReader}. */
@NullMarked
package frontend.llvm;

import org.jspecify.annotations.NullMarked;
