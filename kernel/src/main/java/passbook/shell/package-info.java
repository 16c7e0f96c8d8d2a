/**
 * Evaluates cells with JShell, and presents what they define to the compiler. Start at {@link
 * passbook.shell.Shell}; code that a cell calls starts at {@link passbook.shell.Session}.
 *
 * <p>A {@code CellRun} hands the pieces of a cell to {@code Snippets}, and asks {@code
 * TrialCompilation} about declarations that need each other. {@code JudgeCalls} protects tests, and
 * {@code Reports} words a failure. {@code IJavaKernel} is the session inside stock IJava.
 */
@Internal
@NullMarked
package passbook.shell;

import org.jspecify.annotations.NullMarked;
import passbook.source.Internal;
