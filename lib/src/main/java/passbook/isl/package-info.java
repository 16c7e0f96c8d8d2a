/**
 * Integer sets and relations, computed by the isl library. Start at {@link passbook.isl.IslValue};
 * {@code Call} explains how the library is kept safe.
 */
@NullMarked
package passbook.isl;

import org.jspecify.annotations.NullMarked;
