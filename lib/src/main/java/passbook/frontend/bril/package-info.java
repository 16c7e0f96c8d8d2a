/**
 * Reads Bril, the teaching IR, as text or JSON, checks its types and builds SSA graphs. Start at
 * {@link passbook.frontend.bril.BrilProgram}.
 */
@NullMarked
package passbook.frontend.bril;

import org.jspecify.annotations.NullMarked;
