/**
 * The checkers. They share only blocks, dominators and loops with the passes, but for the last,
 * which trusts the allocator's intervals by design. Start at the schedule checker.
 *
 * <ul>
 *   <li>{@link passbook.verify.GraphVerifier} judges a graph, with {@code NodeRules} and {@code
 *       Availability}.
 *   <li>{@link passbook.verify.ScheduleChecker} judges a schedule, with {@code KillPaths} and
 *       {@code FenceCrossings}.
 *   <li>{@link passbook.verify.SymbolicVerifier} judges an allocation: {@code SymbolicMachine} has
 *       its transfer rules, {@code SymbolicFlow} its fixed point and {@code SymbolicLossFinder} its
 *       explanations.
 *   <li>{@link passbook.verify.IntervalVerifier} judges one as Graal did.
 * </ul>
 */
@NullMarked
package passbook.verify;

import org.jspecify.annotations.NullMarked;
