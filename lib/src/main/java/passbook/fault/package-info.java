/**
 * Breaks allocations on purpose, in the ways that real allocators have been broken. Start at {@link
 * passbook.fault.Fault}.
 */
@NullMarked
package passbook.fault;

import org.jspecify.annotations.NullMarked;
