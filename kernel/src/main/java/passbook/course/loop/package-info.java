/** The judges of the exercises on loop transformations. */
@Internal
@NullMarked
package passbook.course.loop;

import org.jspecify.annotations.NullMarked;
import passbook.source.Internal;
