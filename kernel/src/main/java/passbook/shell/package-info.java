/**
 * Evaluates cells with JShell, and presents what they define to the compiler. Start at {@link
 * passbook.shell.Shell}; code that a cell calls starts at {@link passbook.shell.Session}.
 */
@NullMarked
package passbook.shell;

import org.jspecify.annotations.NullMarked;
