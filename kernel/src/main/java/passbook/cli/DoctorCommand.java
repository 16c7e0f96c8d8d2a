package passbook.cli;

import passbook.cli.setup.Checkup;
import passbook.cli.setup.Host;
import picocli.CommandLine.Command;

/** Most pieces are optional, so a gap is not a failure. */
@Command(
    name = "doctor",
    description = "Say what is present, what is missing and how to get it.",
    footer = {"%nExample:", "  passbook doctor"})
final class DoctorCommand extends Subcommand {
  @Override
  public Integer call() {
    new Checkup(Host.current(), Host.checkout()).lines().forEach(out()::println);
    return Main.FINE;
  }
}
