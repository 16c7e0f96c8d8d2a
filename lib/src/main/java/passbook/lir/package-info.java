/**
 * Low-level code over virtual values, the machine that runs it, and allocations of the one to the
 * other, with their text forms.
 *
 * <p>Start at {@link passbook.lir.Lir}, then {@link passbook.lir.Allocation}.
 */
@NullMarked
package passbook.lir;

import org.jspecify.annotations.NullMarked;
