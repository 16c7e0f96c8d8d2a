/** The command line. Start at {@link passbook.cli.Main}, which lists the commands. */
@NullMarked
package passbook.cli;

import org.jspecify.annotations.NullMarked;
