/**
 * Turns one method's bytecode into a graph. Start at {@code BytecodeParser}; {@code Joins} does the
 * SSA construction.
 */
@Internal
@NullMarked
package passbook.frontend.jvm.translate;

import org.jspecify.annotations.NullMarked;
import passbook.source.Internal;
