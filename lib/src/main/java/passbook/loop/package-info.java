/**
 * Loop transformations. Start at {@link passbook.loop.Dependences}, which says what may be
 * reordered. {@link passbook.loop.LoopNest} finds the loops in any schedule, {@link
 * passbook.loop.Reordering} builds other orders from them and judges those, and {@link
 * passbook.loop.Transformations} does both for loops that are given by name.
 */
@NullMarked
package passbook.loop;

import org.jspecify.annotations.NullMarked;
