/**
 * Breaks allocations on purpose, in the ways that real allocators have been broken. Start at {@link
 * passbook.fault.Fault}. Each fault lists the places in a {@code Victim} where it could be made, as
 * a {@code Sabotage} each, and one of those then edits a {@code BrokenCopy}.
 */
@NullMarked
package passbook.fault;

import org.jspecify.annotations.NullMarked;
