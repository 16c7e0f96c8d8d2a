/**
 * The checkers. None shares an analysis with the pass that it judges. Start at {@link
 * passbook.verify.ScheduleChecker}.
 */
@NullMarked
package passbook.verify;

import org.jspecify.annotations.NullMarked;
