package passbook.course;

import java.util.List;
import org.junit.jupiter.api.Assertions;
import passbook.graph.Blocks;
import passbook.graph.Node;
import passbook.graph.ReadExplanation;
import passbook.graph.Schedule;
import passbook.lir.Allocation;
import passbook.verify.RegisterVerdict;
import passbook.verify.ScheduleChecker;
import passbook.verify.ScheduleVerdict;
import passbook.verify.SymbolicVerifier;

/**
 * Assertions about schedules and allocations. A {@code %%test} cell inherits these and JUnit's own.
 * A node is named by its variable, its source text such as {@code "box.a = 1"}, or as {@code "n5"}.
 */
public class CompilerAssertions extends Assertions {
  /** For the class that holds a cell's tests. */
  protected CompilerAssertions() {}

  /** Asserts that a floating read is in a block: 2 for B2. A failure says why it is elsewhere. */
  public static void assertReadIn(Schedule schedule, String read, int block) {
    ReadExplanation why = schedule.why(read);
    int actual = schedule.blockOf(why.decision().read());
    if (actual != block) {
      fail(
          "expected "
              + read
              + " in "
              + Blocks.name(block)
              + ", but it is in "
              + Blocks.name(actual)
              + "\n"
              + why);
    }
  }

  /** Asserts that one node runs before another on every path that reaches the other. */
  public static void assertPrecedes(Schedule schedule, String first, String second) {
    Node earlier = schedule.node(first);
    Node later = schedule.node(second);
    int upper = schedule.blockOf(earlier);
    int lower = schedule.blockOf(later);
    String expected =
        "expected " + describe(schedule, earlier) + " before " + describe(schedule, later);
    if (upper == lower) {
      List<Node> order = schedule.nodes(upper);
      if (order.indexOf(earlier) >= order.indexOf(later)) {
        fail(
            expected
                + ", but "
                + (earlier.equals(later)
                    ? "they are one node"
                    : "it comes after it in " + Blocks.name(upper)));
      }
    } else if (!schedule.blocks().dominators().dominates(upper, lower)) {
      fail(
          expected
              + ", but a path reaches "
              + Blocks.name(lower)
              + " without passing "
              + Blocks.name(upper));
    }
  }

  /** Asserts that the schedule checker accepts a schedule. A failure lists the violations. */
  public static void assertLegal(Schedule schedule) {
    ScheduleVerdict legality = ScheduleChecker.check(schedule);
    if (!legality.isLegal()) {
      fail(legality.toString());
    }
  }

  /** Asserts that the symbolic verifier accepts an allocation. A failure lists what it found. */
  public static void assertVerifies(Allocation allocation) {
    RegisterVerdict verdict = SymbolicVerifier.verify(allocation);
    if (!verdict.isValid()) {
      fail(verdict.toString());
    }
  }

  private static String describe(Schedule schedule, Node node) {
    return node.name() + " " + schedule.graph().describeWithLine(node);
  }
}
