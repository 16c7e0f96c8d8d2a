/**
 * From LLVM IR text, or C, to the IR of loop nests. Start at {@link
 * passbook.frontend.llvm.LlvmReader}.
 */
@NullMarked
package passbook.frontend.llvm;

import org.jspecify.annotations.NullMarked;
