/**
 * Results side by side. A {@code Comparison} gives a {@code Listing} for each side, which an {@code
 * Alignment} pairs up. {@code SweepFigure} compares counts.
 */
@Internal
@NullMarked
package passbook.view.compare;

import org.jspecify.annotations.NullMarked;
import passbook.source.Internal;
