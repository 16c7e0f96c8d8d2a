package example;

import passbook.alloc.LinearScan;
import passbook.experiment.Pipeline;
import passbook.frontend.jvm.JavaProgram;
import passbook.graph.Graph;
import passbook.graph.Program;
import passbook.graph.Schedule;
import passbook.lir.Allocation;
import passbook.lir.Machine;
import passbook.source.SourceText;
import passbook.verify.RegisterVerdict;
import passbook.verify.ScheduleChecker;
import passbook.verify.ScheduleVerdict;
import passbook.verify.SymbolicVerifier;

/** Schedules, allocates and verifies one method, with Passbook's library alone. */
public final class CompileOneMethod {
  private static final String SOURCE =
      """
      class Box {
        int a, b;

        static int pick(Box box, int p) {
          int x = box.a;
          if (p > 0) box.b = 1;
          return x;
        }
      }
      """;

  private CompileOneMethod() {}

  public static void main(String[] arguments) {
    Program program = JavaProgram.compile(new SourceText("Box.java", SOURCE));
    Graph graph = program.graph(program.find("pick").get(0)).orElseThrow();

    Schedule schedule = Pipeline.schedule(graph);
    ScheduleVerdict legality = ScheduleChecker.check(schedule);
    System.out.println(schedule);
    System.out.println(legality);

    Allocation allocation = LinearScan.allocate(schedule, Machine.generic(4));
    RegisterVerdict verdict = SymbolicVerifier.verify(allocation);
    System.out.println(allocation);
    System.out.println(verdict);

    if (!legality.isLegal() || !verdict.isValid()) {
      throw new IllegalStateException("a checker found a fault");
    }
  }
}
