/** The panes of {@code explore}, which shows one program at several stages, side by side. */
@Internal
@NullMarked
package passbook.view.explore;

import org.jspecify.annotations.NullMarked;
import passbook.source.Internal;
