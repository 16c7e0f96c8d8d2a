/**
 * Pictures of dependences, of iteration spaces, and of isl's sets and maps. {@link
 * passbook.view.loop.PointGrid} draws the points of them all.
 */
@NullMarked
@Internal
package passbook.view.loop;

import org.jspecify.annotations.NullMarked;
import passbook.source.Internal;
