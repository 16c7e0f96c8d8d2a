/**
 * The command line. Its commands, flags and JSON keys are supported; its classes are not.
 *
 * <p>Start at {@link passbook.cli.Main}, which lists the commands. {@code MethodsCommand} is the
 * frame of {@code schedule} and {@code allocate}.
 */
@Internal
@NullMarked
package passbook.cli;

import org.jspecify.annotations.NullMarked;
import passbook.source.Internal;
