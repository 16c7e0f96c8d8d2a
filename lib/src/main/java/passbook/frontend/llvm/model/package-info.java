/**
 * Finds the SCoPs of an LLVM function and builds their models, as Polly 14 does. Start at {@link
 * passbook.frontend.llvm.model.Scops}.
 */
@NullMarked
package passbook.frontend.llvm.model;

import org.jspecify.annotations.NullMarked;
