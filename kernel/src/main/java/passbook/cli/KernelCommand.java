package passbook.cli;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import passbook.jupyter.Kernel;
import passbook.jupyter.Rehearsal;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Unmatched;

/** What Jupyter starts. */
@Command(
    name = "kernel",
    hidden = true,
    description = "Run the kernel. With no connection file, run a few cells and exit.",
    footer = {"%nExample:", "  passbook kernel connection.json"})
final class KernelCommand extends Subcommand {
  @Parameters(arity = "0..1", paramLabel = "CONNECTION_FILE")
  private @Nullable Path connectionFile;

  /** {@code jupyter run FILE} and its like pass their own arguments on. */
  @SuppressWarnings("UnusedVariable") // picocli puts them here instead of refusing them.
  @Unmatched
  private @Nullable List<String> ignored;

  @Override
  public Integer call() {
    if (connectionFile == null) {
      Rehearsal.run(Main.version());
    } else {
      Kernel.run(connectionFile, Main.version());
    }
    return Main.FINE;
  }
}
