/**
 * What all figures draw with: a {@code Drawing} on a {@code Sheet}, which has the title and the
 * legend. {@code Diagram}, {@code GlyphPlot}, {@code TextTable} and {@code CellGrid} lay things
 * out, and {@code Focus} and {@code Band} choose a part.
 */
@Internal
@NullMarked
package passbook.view.draw;

import org.jspecify.annotations.NullMarked;
import passbook.source.Internal;
