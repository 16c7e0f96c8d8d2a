/**
 * Evaluates cells with JShell, and presents what they define to the compiler. Start at {@link
 * passbook.shell.Shell}; code that a cell calls starts at {@link passbook.shell.Session}.
 *
 * <ul>
 *   <li>Running a cell: {@code Engine}, {@code Worker}, {@code CellLoader} and {@code Variables}.
 *       {@code Reports} words its failure.
 *   <li>Before that, {@code Splitter} cuts it into snippets, {@code JudgeCalls} protects tests, and
 *       {@code FileScope} gives a loaded pass its own names.
 *   <li>Giving a cell the meaning of one file: {@code Amendments}, {@code Finals} and {@code
 *       Overlay}; and, for declarations that need each other, {@code Trial} and {@code StandIn}.
 *   <li>Editing what runs: {@code Revisions} decides, from each {@code Revision}'s {@code Outline}.
 *       {@code Detours} has every method ask its {@code Redirect}, and {@code Mover} writes the new
 *       code.
 *   <li>Surviving it: {@code Instrumenter} adds a {@code Checkpoint} to every loop and method,
 *       which asks {@code Brake} about interrupts and {@code Reserve} about memory. {@code Guard}
 *       and {@code ExitTrap} catch an exit.
 *   <li>Turning JShell's wrappers into ordinary classes: {@code Definitions}, then {@code
 *       NotebookClasses}.
 *   <li>The same inside stock IJava: {@code IJavaKernel} and {@code ForeignDefinitions}.
 * </ul>
 */
@Internal
@NullMarked
package passbook.shell;

import org.jspecify.annotations.NullMarked;
import passbook.source.Internal;
