/**
 * Passes from graph to graph, and the analysis of kills that the scheduler shares. Start at {@link
 * passbook.opt.CasNarrowing}, which is short, then {@link passbook.opt.FloatingReads} and {@link
 * passbook.opt.Canonicalizer}.
 */
@NullMarked
package passbook.opt;

import org.jspecify.annotations.NullMarked;
