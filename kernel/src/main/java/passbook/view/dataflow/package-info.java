/** Facts and notes, drawn on the blocks of a graph, a schedule or LIR. */
@Internal
@NullMarked
package passbook.view.dataflow;

import org.jspecify.annotations.NullMarked;
import passbook.source.Internal;
