/**
 * The kit of a colouring allocator: an interference graph of intervals, which can be simplified and
 * coalesced. Start at {@link passbook.alloc.colouring.RangeGraph}.
 */
@NullMarked
package passbook.alloc.colouring;

import org.jspecify.annotations.NullMarked;
