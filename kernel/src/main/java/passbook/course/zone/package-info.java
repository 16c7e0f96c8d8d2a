/** The judges of the lessons on zones, forwarding and DeLICM. */
@Internal
@NullMarked
package passbook.course.zone;

import org.jspecify.annotations.NullMarked;
import passbook.source.Internal;
