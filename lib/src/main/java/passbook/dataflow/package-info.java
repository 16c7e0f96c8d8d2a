/** An iterative solver for analyses of your own. Start at {@link passbook.dataflow.DataFlow}. */
@NullMarked
package passbook.dataflow;

import org.jspecify.annotations.NullMarked;
