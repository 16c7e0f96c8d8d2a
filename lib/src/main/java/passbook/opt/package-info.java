/**
 * Passes from graph to graph. Start at {@link passbook.opt.Canonicalizer}, then {@link
 * passbook.opt.FloatingReads}.
 */
@NullMarked
package passbook.opt;

import org.jspecify.annotations.NullMarked;
