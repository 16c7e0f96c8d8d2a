package passbook.cli;

import java.util.List;
import java.util.StringJoiner;
import passbook.experiment.Allocations;
import passbook.experiment.Survey;
import passbook.graph.Method;
import passbook.graph.Program;
import passbook.lir.Machine;
import passbook.source.Spelling;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
    name = "check",
    description = "Schedule, allocate and check every method of a file, a jar or a JDK module.",
    footer = {
      "%nExample:",
      "  passbook check jrt:/java.base/java/util/HashMap.class --registers 4"
    })
final class CheckCommand extends Subcommand {
  @Mixin private final CompileFlags flags = new CompileFlags();
  @Mixin private final MachineFlags machine = new MachineFlags();

  @Override
  public Integer call() {
    Machine target = machine.machine();
    Program program = flags.program();
    List<Method> methods = program.methods();
    List<Survey.Finding> findings;
    try (TerminalProgress progress =
        new TerminalProgress(err(), TerminalProgress.isTerminal(), methods.size())) {
      findings =
          Survey.run(
              program,
              methods,
              flags.options(),
              schedule -> Allocations.allocate(schedule, target, machine.allocator()),
              progress::advance);
    }
    List<Survey.Finding> faults =
        findings.stream().filter(finding -> finding.status() != Survey.Status.VERIFIED).toList();
    faults.forEach(fault -> out().println(describe(fault)));
    out().println(summary(findings));
    return faults.isEmpty() ? Main.FINE : Main.FAULT;
  }

  private static String describe(Survey.Finding fault) {
    Method method = fault.method();
    return Spelling.of(fault.status()) + " " + method + method.descriptor() + ": " + fault.detail();
  }

  private static String summary(List<Survey.Finding> findings) {
    StringJoiner summary = new StringJoiner(", ", findings.size() + " methods: ", "");
    for (Survey.Status status : Survey.Status.values()) {
      long count = findings.stream().filter(finding -> finding.status() == status).count();
      summary.add(count + " " + Spelling.of(status));
    }
    return summary.toString();
  }
}
