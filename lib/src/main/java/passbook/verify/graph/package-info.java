/** The graph verifier's rules: of each node, and of where values are ready. */
@NullMarked
@Internal
package passbook.verify.graph;

import org.jspecify.annotations.NullMarked;
import passbook.source.Internal;
