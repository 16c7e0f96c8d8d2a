/**
 * Places every floating node in a block, and orders each block. Start at {@link
 * passbook.schedule.Scheduler}. Each sound {@link passbook.schedule.MemoryMode} is a file: {@code
 * OptimalRule} and {@code ConservativeRule}. {@link passbook.schedule.KillMaps} is the unsound one
 * of 2013, and {@link passbook.schedule.HandPlacement} takes a student's choices.
 */
@NullMarked
package passbook.schedule;

import org.jspecify.annotations.NullMarked;
