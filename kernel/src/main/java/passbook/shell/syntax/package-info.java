/**
 * Reads a cell before JShell does. {@code Splitter} cuts it into snippets. {@code Amendments} give
 * them the meaning that they would have in one file, and {@code FileScope} gives a loaded pass its
 * own names, both by {@code Insertions}.
 */
@Internal
@NullMarked
package passbook.shell.syntax;

import org.jspecify.annotations.NullMarked;
import passbook.source.Internal;
