/**
 * Pictures of a schedule ({@code ScheduleFigure}), of where its reads went ({@code
 * PlacementStack}), and of the passes that made it.
 */
@Internal
@NullMarked
package passbook.view.schedule;

import org.jspecify.annotations.NullMarked;
import passbook.source.Internal;
