/**
 * The polyhedral model of a loop nest, as data. Start at {@link passbook.scop.Scop}, then {@link
 * passbook.scop.Statement} and {@link passbook.scop.Access}. {@link passbook.scop.ScopBuilder}
 * makes one by hand, and {@link passbook.scop.Jscop} edits one.
 */
@NullMarked
package passbook.scop;

import org.jspecify.annotations.NullMarked;
