/** Prints and parses graphs, and finds and names their nodes and methods as a person would. */
@Internal
@NullMarked
package passbook.graph.text;

import org.jspecify.annotations.NullMarked;
import passbook.source.Internal;
