/**
 * Puts Passbook on a machine. {@code Installation} fills a kernel's folder, {@code Checkup} looks
 * for what is missing, and {@code Host} knows how operating systems differ.
 */
@Internal
@NullMarked
package passbook.cli.setup;

import org.jspecify.annotations.NullMarked;
import passbook.source.Internal;
