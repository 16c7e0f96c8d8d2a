/**
 * The calls that every notebook has imported. Start at {@link passbook.notebook.Passbook}. A call's
 * Javadoc is its {@code %help}.
 */
@NullMarked
package passbook.notebook;

import org.jspecify.annotations.NullMarked;
