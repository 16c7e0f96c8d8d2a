package passbook.cli;

import passbook.lir.Machine;
import picocli.CommandLine.Option;

/** The machine that a command allocates for. */
final class MachineFlags {
  @Option(
      names = "--registers",
      paramLabel = "N",
      description = "Registers in each class. Default: ${DEFAULT-VALUE}.")
  private int registers = 16;

  Machine machine() {
    return Machine.generic(registers);
  }
}
