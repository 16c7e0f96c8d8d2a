/**
 * The checkers and their verdicts. They share only blocks, dominators and loops with the passes,
 * but for the last, which trusts the allocator's intervals by design.
 *
 * <ul>
 *   <li>{@link passbook.verify.GraphVerifier} judges a graph.
 *   <li>{@link passbook.verify.ScheduleChecker} judges a schedule.
 *   <li>{@link passbook.verify.SymbolicVerifier} judges an allocation.
 *   <li>{@link passbook.verify.IntervalVerifier} judges one as Graal did.
 * </ul>
 */
@NullMarked
package passbook.verify;

import org.jspecify.annotations.NullMarked;
