/** The values and variables of a {@link passbook.graph.GraphBuilder}, and its insides. */
@NullMarked
package passbook.graph.build;

import org.jspecify.annotations.NullMarked;
