/**
 * Runs a cell's code, and survives it. {@code SnippetEngine} runs a snippet on the {@code Worker}.
 * {@code Instrumenter} adds a {@code Checkpoint} to every loop and method, which asks {@code Brake}
 * about interrupts and {@code Reserve} about memory. {@code Hooks} and {@code ExitTrap} catch an
 * exit.
 */
@Internal
@NullMarked
package passbook.shell.runtime;

import org.jspecify.annotations.NullMarked;
import passbook.source.Internal;
