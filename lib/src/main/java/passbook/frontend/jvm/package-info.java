/** Turns Java bytecode into graphs. Start at {@link passbook.frontend.jvm.JavaProgram}. */
@NullMarked
package passbook.frontend.jvm;

import org.jspecify.annotations.NullMarked;
