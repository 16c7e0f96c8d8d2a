/**
 * The checkers: {@link passbook.verify.GraphVerifier} for a graph, {@link
 * passbook.verify.ScheduleChecker} for a schedule, and {@link passbook.verify.SymbolicVerifier} and
 * {@link passbook.verify.IntervalVerifier} for an allocation. They share only blocks, dominators
 * and loops with the passes, but for the last, which trusts the allocator's intervals by design.
 * Start at the schedule checker.
 */
@NullMarked
package passbook.verify;

import org.jspecify.annotations.NullMarked;
