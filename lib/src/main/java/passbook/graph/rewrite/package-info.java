/** Edits that take many steps on a {@link passbook.graph.GraphEditor}, and keep a graph sound. */
@NullMarked
package passbook.graph.rewrite;

import org.jspecify.annotations.NullMarked;
