/**
 * The one dominator and loop analysis, over blocks that are plain numbers. Start at {@link
 * passbook.cfg.FlowGraph}, then {@link passbook.cfg.Dominators} and {@link passbook.cfg.Loops}.
 */
@NullMarked
package passbook.cfg;

import org.jspecify.annotations.NullMarked;
