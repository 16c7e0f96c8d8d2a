/** From a drawing to SVG, PNG and HTML. {@code Markup} keeps users' text as text. */
@Internal
@NullMarked
package passbook.view.output;

import org.jspecify.annotations.NullMarked;
import passbook.source.Internal;
