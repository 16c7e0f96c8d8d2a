/**
 * Pictures of a SCoP ({@code ScopFigure}), of what its elements hold ({@code ZoneFigure}), and of
 * what the passes did ({@code PassFigure}).
 */
@Internal
@NullMarked
package passbook.view.zone;

import org.jspecify.annotations.NullMarked;
import passbook.source.Internal;
