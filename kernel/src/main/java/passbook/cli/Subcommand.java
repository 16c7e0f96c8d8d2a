package passbook.cli;

import java.io.PrintWriter;
import java.util.concurrent.Callable;
import passbook.source.PassbookException;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/**
 * A command. It returns {@link Main#FINE} or {@link Main#FAULT}. A {@link PassbookException} that
 * it throws is printed without a trace, and exits with {@link Main#BAD_INPUT}.
 */
abstract class Subcommand implements Callable<Integer> {
  @Spec private CommandSpec spec = CommandSpec.create();

  /** Where results go. */
  PrintWriter out() {
    return spec.commandLine().getOut();
  }

  /** Where progress and warnings go. */
  PrintWriter err() {
    return spec.commandLine().getErr();
  }
}
