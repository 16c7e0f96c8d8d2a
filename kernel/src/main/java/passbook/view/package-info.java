/**
 * Pictures and charts. Start at {@link passbook.view.Views}. Each kind of picture is a {@code
 * Figure}, which paints once on a {@code Graphics2D} for SVG and PNG alike, in the colours of
 * {@code Palette}.
 */
@NullMarked
package passbook.view;

import org.jspecify.annotations.NullMarked;
