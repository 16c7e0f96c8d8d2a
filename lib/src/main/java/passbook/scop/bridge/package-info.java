/**
 * The one bridge between the two IRs: from a Java method's schedule to {@code ir}. Start at {@link
 * passbook.scop.bridge.Bridge}.
 */
@Internal
@NullMarked
package passbook.scop.bridge;

import org.jspecify.annotations.NullMarked;
import passbook.source.Internal;
