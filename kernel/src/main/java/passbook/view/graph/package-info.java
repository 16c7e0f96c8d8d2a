/** Pictures of a graph: its nodes ({@code GraphFigure}), its dominators and its memory edges. */
@Internal
@NullMarked
package passbook.view.graph;

import org.jspecify.annotations.NullMarked;
import passbook.source.Internal;
