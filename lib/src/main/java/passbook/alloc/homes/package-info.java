/**
 * The kit of an allocator that gives each value one home, such as graph colouring. Start at {@link
 * passbook.alloc.homes.Homes}.
 */
@NullMarked
package passbook.alloc.homes;

import org.jspecify.annotations.NullMarked;
