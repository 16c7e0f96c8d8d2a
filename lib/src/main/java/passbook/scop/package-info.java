/** The polyhedral model of a loop nest, as data. Start at {@link passbook.scop.Scop}. */
@NullMarked
package passbook.scop;

import org.jspecify.annotations.NullMarked;
