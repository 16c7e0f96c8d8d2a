/** Makes the function and the model behind {@link passbook.scop.ScopBuilder}. */
@Internal
@NullMarked
package passbook.scop.build;

import org.jspecify.annotations.NullMarked;
import passbook.source.Internal;
