/**
 * Turns Java source, class files and jars into graphs.
 *
 * <p>Start at {@link passbook.frontend.jvm.JavaProgram}. {@code ClassInputs} finds the class files,
 * and {@code BytecodeParser} translates one method.
 */
@NullMarked
package passbook.frontend.jvm;

import org.jspecify.annotations.NullMarked;
