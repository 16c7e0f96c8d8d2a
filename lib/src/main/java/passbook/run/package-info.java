/**
 * Runs compiled code on real JVM objects, and uses no pass. Start at {@link
 * passbook.run.Interpreter}. {@code ScheduleCode} and {@code AllocatedCode} turn a method into
 * steps and decide where operands live, {@code Operations} says what each step means, and {@code
 * Engine} takes them. In allocated code, each cell has a {@code Tag} that shows a read of a
 * destroyed value. {@code Linker} and {@code CallSite} lead to the JVM.
 */
@NullMarked
package passbook.run;

import org.jspecify.annotations.NullMarked;
