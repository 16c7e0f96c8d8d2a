/** The judges of the lessons on linear scan and its verifiers. */
@Internal
@NullMarked
package passbook.course.alloc;

import org.jspecify.annotations.NullMarked;
import passbook.source.Internal;
