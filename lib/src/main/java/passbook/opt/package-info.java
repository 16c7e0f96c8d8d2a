/**
 * Passes from graph to graph. Start at {@link passbook.opt.CasNarrowing}, which is short, then
 * {@link passbook.opt.FloatingReads} and {@link passbook.opt.Canonicalizer}. {@link
 * passbook.opt.Feature} names the optional ones, and {@code Pipeline} puts them all in order. Their
 * kit is in {@code graph.analysis} and {@code graph.rewrite}.
 */
@NullMarked
package passbook.opt;

import org.jspecify.annotations.NullMarked;
