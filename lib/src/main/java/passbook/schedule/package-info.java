/**
 * Places every floating node in a block, and orders each block. Start at {@link
 * passbook.schedule.Scheduler}. {@link passbook.schedule.ConservativeRule} and the unsound {@link
 * passbook.schedule.KillMaps} of 2013 are rivals of its sinking rule, and {@link
 * passbook.schedule.HandPlacement} takes a student's choices.
 */
@NullMarked
package passbook.schedule;

import org.jspecify.annotations.NullMarked;
