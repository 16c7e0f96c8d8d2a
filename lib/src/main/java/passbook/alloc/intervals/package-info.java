/**
 * The kit of an allocator that splits values. Start at {@link passbook.alloc.intervals.Intervals}.
 *
 * <p>A {@code Lifetime} is the papers' unsplit interval, and a {@code LiveInterval} a split child.
 * The finished allocation has a {@link passbook.lir.Interval} for each.
 */
@NullMarked
package passbook.alloc.intervals;

import org.jspecify.annotations.NullMarked;
