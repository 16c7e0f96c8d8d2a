/**
 * From a schedule to registers. {@link passbook.alloc.Lowering} makes LIR, and {@link
 * passbook.alloc.LinearScan} allocates it; start there. An {@link passbook.alloc.Allocator} is a
 * student's own, which {@code HomeRewriter} completes with moves.
 */
@NullMarked
package passbook.alloc;

import org.jspecify.annotations.NullMarked;
