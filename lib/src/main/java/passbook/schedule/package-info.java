/**
 * Places every floating node in a block, and orders each block. Start at {@link
 * passbook.schedule.Scheduler}.
 */
@NullMarked
package passbook.schedule;

import org.jspecify.annotations.NullMarked;
