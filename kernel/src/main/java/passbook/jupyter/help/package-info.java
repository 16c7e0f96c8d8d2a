/**
 * {@code Help} writes {@code %help} and Shift-Tab from what {@code Javadocs} finds in the sources
 * that the jar carries.
 */
@Internal
@NullMarked
package passbook.jupyter.help;

import org.jspecify.annotations.NullMarked;
import passbook.source.Internal;
