/**
 * What every reader and pass shares: text decoding, positioned errors, limits and interruption.
 * Start at {@link passbook.source.SourceText}.
 */
@NullMarked
package passbook.source;

import org.jspecify.annotations.NullMarked;
