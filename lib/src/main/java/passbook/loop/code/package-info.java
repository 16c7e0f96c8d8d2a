/**
 * Writes a SCoP as Java. Start at {@link passbook.loop.code.MethodBodies}: isl makes the loops,
 * {@code Renaming} gives them the user's counters, and the writers turn loops, statements and guard
 * into text.
 */
@Internal
@NullMarked
package passbook.loop.code;

import org.jspecify.annotations.NullMarked;
import passbook.source.Internal;
