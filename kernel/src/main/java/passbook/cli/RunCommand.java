package passbook.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import passbook.experiment.Allocations;
import passbook.experiment.Runs;
import passbook.frontend.bril.BrilProgram;
import passbook.graph.Method;
import passbook.graph.Program;
import passbook.graph.RefusedException;
import passbook.graph.Schedule;
import passbook.lir.Machine;
import passbook.run.BrokenAllocationException;
import passbook.run.Interpreter;
import passbook.run.Outcome;
import passbook.run.StepLimitException;
import passbook.source.InputException;
import passbook.source.Spelling;
import passbook.verify.ScheduleChecker;
import passbook.verify.ScheduleVerdict;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(
    name = "run",
    description = "Interpret a program's main method, on registers or in scheduled order.",
    footer = {
      "%nExamples:",
      "  passbook run datasets/sieve.bril --registers 4 --stats -- 100",
      "  passbook run datasets/sieve.bril --stage schedule --memory none -- 100"
    })
final class RunCommand extends Subcommand {
  /** The form in which the code runs. */
  enum Stage {
    SCHEDULE,
    REGISTERS;

    @Override
    public String toString() {
      return Spelling.of(this);
    }
  }

  @ParentCommand private @Nullable Main parent;
  @Mixin private final CompileFlags flags = new CompileFlags();
  @Mixin private final MachineFlags machineFlags = new MachineFlags();

  @Option(
      names = "--stage",
      paramLabel = "STAGE",
      description = "What to run: ${COMPLETION-CANDIDATES}. Default: ${DEFAULT-VALUE}.")
  private Stage stage = Stage.REGISTERS;

  @Option(names = "--stats", description = "Print the executed counts on standard error.")
  private boolean stats;

  @Option(
      names = "--max-steps",
      paramLabel = "N",
      description = "Stop after so many steps. Default: ${DEFAULT-VALUE}.")
  private long maxSteps = Interpreter.DEFAULT_MAX_STEPS;

  @Parameters(
      index = "1..*",
      paramLabel = "ARGS",
      description = "The program's arguments, after --.")
  private List<String> arguments = new ArrayList<>();

  @Override
  public Integer call() {
    Machine machine = machineFlags.machine();
    Program program = flags.program();
    EntryPoint entry = findMain(program);
    Interpreter interpreter =
        new Interpreter(method -> schedule(program, method))
            .withAllocator(
                (callee, same) -> Allocations.allocate(callee, same, machineFlags.allocator()))
            .withMaxSteps(maxSteps);
    PrintStream usual = System.out;
    if (program instanceof BrilProgram) {
      // Bril's tools print UTF-8 in any locale. A Java program prints as it would under java.
      System.setOut(new PrintStream(usual, false, UTF_8));
    }
    ClassLoader ours = Thread.currentThread().getContextClassLoader();
    Thread.currentThread().setContextClassLoader(program.running().loader());
    try {
      Schedule schedule = schedule(program, entry.main());
      Object[] values = entry.arguments(arguments);
      return report(
          program,
          stage == Stage.SCHEDULE
              ? interpreter.run(schedule, values)
              : interpreter.run(
                  Allocations.allocate(schedule, machine, machineFlags.allocator()), values));
    } catch (InvocationTargetException early) {
      err().println("the program threw " + early.getCause() + " before main");
      reportCause(requireNonNull(early.getCause()));
      return Main.FAULT;
    } catch (RefusedException | StepLimitException | BrokenAllocationException stopped) {
      err().println(stopped.getMessage());
      return Main.FAULT;
    } finally {
      System.out.flush();
      if (program instanceof BrilProgram) {
        System.setOut(usual);
      }
      Thread.currentThread().setContextClassLoader(ours);
    }
  }

  private EntryPoint findMain(Program program) {
    return EntryPoint.of(program)
        .orElseThrow(
            () ->
                new InputException(
                    flags.file(),
                    program instanceof BrilProgram
                        ? "has no function @main"
                        : "has no method main"));
  }

  private Schedule schedule(Program program, Method method) {
    Schedule schedule = Runs.schedule(program, method, flags.options());
    ScheduleVerdict legality = ScheduleChecker.check(schedule);
    if (!legality.isLegal()) {
      err()
          .println(
              "warning: the schedule of " + method + " is illegal, so its results may be wrong");
      legality.messages().forEach(message -> err().println("  " + message));
    }
    return schedule;
  }

  private void reportCause(Throwable thrown) {
    if (thrown.getCause() != null) {
      err().println("  caused by " + thrown.getCause());
    }
  }

  private int report(Program program, Outcome outcome) {
    requireNonNull(parent).process.follow(outcome);
    if (stats) {
      err().println("executed " + outcome.cost());
    }
    Throwable thrown = outcome.thrown();
    if (thrown != null && ProcessEnd.hasHandler()) {
      return Main.FAULT;
    } else if (thrown != null) {
      err().println("the program " + outcome.ending());
      reportCause(thrown);
      return Main.FAULT;
    }
    // Bril's own interpreter drops the value of @main.
    if (outcome.value() != null && !(program instanceof BrilProgram)) {
      out().println(outcome.value());
    }
    return outcome.exitStatus().orElse(Main.FINE);
  }
}
