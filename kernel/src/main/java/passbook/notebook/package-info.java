/** The calls that every notebook has imported. Start at {@link passbook.notebook.Passbook}. */
@NullMarked
package passbook.notebook;

import org.jspecify.annotations.NullMarked;
