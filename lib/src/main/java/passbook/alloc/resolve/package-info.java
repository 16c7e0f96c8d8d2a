/**
 * From intervals that have their places to an allocation, with its slots, stores and moves. Start
 * at {@link passbook.alloc.resolve.Resolution}.
 */
@NullMarked
package passbook.alloc.resolve;

import org.jspecify.annotations.NullMarked;
