/**
 * Runs compiled code on real JVM objects. Start at {@link passbook.run.Interpreter}. {@code
 * ScheduleCode} decides where operands live, {@code Operations} what each operation means, and
 * {@code Engine} takes the steps.
 */
@NullMarked
package passbook.run;

import org.jspecify.annotations.NullMarked;
