/** The commands at the top of a cell. {@code Magics} is their table. */
@Internal
@NullMarked
package passbook.jupyter.magic;

import org.jspecify.annotations.NullMarked;
import passbook.source.Internal;
