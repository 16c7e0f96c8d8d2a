/**
 * Pictures, charts and steppers. A notebook holds a {@link passbook.view.Picture} or a {@link
 * passbook.view.Stepper}. {@code Displays} says which values draw themselves, and each topic's
 * pictures have a folder.
 *
 * <p>A class's name tells its job. A <em>Figure</em> is one kind of picture, as a drawing and as
 * text; {@code ScopFigure} is a short one to read first. A <em>Story</em> is a pass as captioned
 * figures. A <em>Chart</em> is one band of a figure, plotted by JFreeChart, and a <em>Diagram</em>
 * is laid out by ELK.
 */
@NullMarked
package passbook.view;

import org.jspecify.annotations.NullMarked;
