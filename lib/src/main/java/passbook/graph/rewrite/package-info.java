/**
 * Edits that keep a graph sound. Start at {@link passbook.graph.rewrite.Rule}; the others take many
 * steps on a {@link passbook.graph.GraphEditor}.
 */
@NullMarked
package passbook.graph.rewrite;

import org.jspecify.annotations.NullMarked;
