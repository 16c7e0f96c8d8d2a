/**
 * Reads Bril, the teaching IR, as text or JSON, checks its types and builds SSA graphs.
 *
 * <p>Start at {@link passbook.frontend.bril.BrilProgram}. Both readers give {@code BrilSyntax},
 * which {@code ImportLinker} joins with its imports, {@code TypeCheck} judges and {@code
 * Translator} turns into a graph.
 */
@NullMarked
package passbook.frontend.bril;

import org.jspecify.annotations.NullMarked;
