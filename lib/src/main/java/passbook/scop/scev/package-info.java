/**
 * Scalar evolution: integers and addresses as formulas in the loop counters. Start at {@link
 * passbook.scop.scev.ScalarEvolution}.
 */
@Internal
@NullMarked
package passbook.scop.scev;

import org.jspecify.annotations.NullMarked;
import passbook.source.Internal;
