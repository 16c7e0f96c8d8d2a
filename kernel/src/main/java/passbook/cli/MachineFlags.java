package passbook.cli;

import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import passbook.experiment.Allocations;
import passbook.experiment.Variant;
import passbook.graph.Schedule;
import passbook.lir.Allocation;
import passbook.lir.Machine;
import passbook.source.PassbookException;
import picocli.CommandLine.Option;

/** The machine that a command allocates for, and its allocator. */
final class MachineFlags {
  private static final int DEFAULT_REGISTERS = 16;

  @Option(
      names = "--registers",
      paramLabel = "N",
      description = "Registers in each class. Default: " + DEFAULT_REGISTERS + ".")
  private @Nullable Integer registers;

  @Option(
      names = "--machine",
      paramLabel = "NAME",
      description = "x86-64 or risc-v, in place of the generic machine and --registers.")
  private @Nullable String preset;

  @Option(names = "--colouring", description = "Allocate by graph colouring, not linear scan.")
  private boolean colouring;

  Variant allocator() {
    return colouring ? Variant.COLOURING : Variant.DEFAULT;
  }

  Allocation allocate(Schedule schedule) {
    return Allocations.allocate(schedule, machine(), allocator());
  }

  Machine machine() {
    if (preset == null) {
      return Machine.generic(registers == null ? DEFAULT_REGISTERS : registers);
    }
    if (registers != null) {
      throw new PassbookException("give --machine or --registers, not both");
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
