/**
 * Passes from graph to graph. Start at {@link passbook.opt.CasNarrowing}, which is short, then
 * {@link passbook.opt.FloatingReads} and {@link passbook.opt.Canonicalizer}. {@link
 * passbook.opt.Inliner} and {@link passbook.opt.ArrayCopies} are the other two, and {@code
 * Pipeline} puts them in order.
 *
 * <p>{@code Kills}, {@code KillsBetween} and {@code DependencyOrder} are analyses that the
 * scheduler shares. {@code KillJumps} and {@code Proofs} only keep huge methods fast, and can be
 * skipped.
 */
@NullMarked
package passbook.opt;

import org.jspecify.annotations.NullMarked;
