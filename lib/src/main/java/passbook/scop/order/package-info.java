/**
 * What the order of a SCoP must keep. {@link passbook.scop.order.Dependence} is a reason why one
 * instance runs before another, and {@link passbook.scop.order.Violation} is a pair that another
 * order swaps.
 */
@NullMarked
package passbook.scop.order;

import org.jspecify.annotations.NullMarked;
