package passbook.cli;

import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import passbook.lir.Machine;
import passbook.source.PassbookException;
import picocli.CommandLine.Option;

/** The machine that a command allocates for. */
final class MachineFlags {
  @Option(
      names = "--registers",
      paramLabel = "N",
      description = "Registers in each class. Default: ${DEFAULT-VALUE}.")
  private int registers = 16;

  @Option(
      names = "--machine",
      paramLabel = "NAME",
      description = "x86-64 or risc-v, in place of the generic machine and --registers.")
  private @Nullable String preset;

  Machine machine() {
    if (preset == null) {
      return Machine.generic(registers);
    }
    return Stream.of(Machine.x86(), Machine.riscV())
        .filter(machine -> machine.toString().equals(preset))
        .findFirst()
        .orElseThrow(
            () ->
                new PassbookException(
                    "there is no machine " + preset + "; there are x86-64 and risc-v"));
  }
}
