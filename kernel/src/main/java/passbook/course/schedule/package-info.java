/** The judges of the lessons on graphs, scheduling and compare-and-swap. */
@Internal
@NullMarked
package passbook.course.schedule;

import org.jspecify.annotations.NullMarked;
import passbook.source.Internal;
