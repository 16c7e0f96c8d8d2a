package passbook.cli;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.stream.Stream;
import passbook.experiment.Survey;
import passbook.graph.Method;
import passbook.graph.Program;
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
    Program program = flags.program();
    List<Method> methods = program.methods();
    List<Survey.Finding> findings;
    try (TerminalProgress progress =
        new TerminalProgress(err(), TerminalProgress.isTerminal(), methods.size())) {
      findings =
          Survey.run(program, methods, flags.options(), machine.machine(), progress::advance);
    }
    for (Survey.Finding finding : findings) {
      if (finding.status() != Survey.Status.VERIFIED) {
        Method method = finding.method();
        out()
            .println(
                Spelling.of(finding.status())
                    + " "
                    + method
                    + method.descriptor()
                    + ": "
                    + finding.detail());
      }
    }
    out()
        .println(
            Stream.of(Survey.Status.values())
                .map(
                    status ->
                        findings.stream().filter(finding -> finding.status() == status).count()
                            + " "
                            + Spelling.of(status))
                .collect(joining(", ", methods.size() + " methods: ", "")));
    return findings.stream().allMatch(finding -> finding.status() == Survey.Status.VERIFIED)
        ? Main.FINE
        : Main.FAULT;
  }
}
