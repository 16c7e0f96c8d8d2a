/** Prints a SCoP in Polly's layout, and reads JSCoP. */
@Internal
@NullMarked
package passbook.scop.text;

import org.jspecify.annotations.NullMarked;
import passbook.source.Internal;
