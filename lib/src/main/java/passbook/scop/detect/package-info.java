/** Finds the SCoPs of a function, as Polly 14 does. Start at {@link passbook.scop.detect.Scops}. */
@NullMarked
package passbook.scop.detect;

import org.jspecify.annotations.NullMarked;
