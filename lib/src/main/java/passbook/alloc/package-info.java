/**
 * From a schedule to registers. {@link passbook.alloc.Lowering} makes LIR, and {@link
 * passbook.alloc.LinearScan} allocates it; start there, then read {@code Scan}.
 *
 * <p>Instruction {@code i} reads at position {@code 2i} and writes at {@code 2i + 1}. A {@code
 * Lifetime} is the papers' unsplit interval and a {@code Piece} a split child; the finished
 * allocation has an {@link passbook.lir.Interval} for each piece.
 *
 * <p>An {@link passbook.alloc.Allocator} is a student's own, which {@code HomeRewriter} completes
 * with moves. Both kinds of allocator order their moves by {@code ParallelMoves}.
 */
@NullMarked
package passbook.alloc;

import org.jspecify.annotations.NullMarked;
