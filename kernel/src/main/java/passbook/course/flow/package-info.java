/** The judge of the lesson on data-flow analysis. */
@Internal
@NullMarked
package passbook.course.flow;

import org.jspecify.annotations.NullMarked;
import passbook.source.Internal;
