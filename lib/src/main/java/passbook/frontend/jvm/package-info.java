/** Turns Java bytecode into graphs. Start at {@link passbook.frontend.jvm.ClassSource}. */
@NullMarked
package passbook.frontend.jvm;

import org.jspecify.annotations.NullMarked;
