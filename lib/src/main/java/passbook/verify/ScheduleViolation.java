package passbook.verify;

import static java.util.stream.Collectors.joining;

import passbook.cfg.Ints;
import passbook.graph.Blocks;
import passbook.graph.Node;
import passbook.graph.Schedule;
import passbook.source.Internal;

/** One way in which a schedule is illegal. */
public sealed interface ScheduleViolation {
  /** The node that is at fault. */
  Node node();

  /** The violation as a sentence. */
  String describe(Schedule schedule);

  private static String located(Schedule schedule, Node node) {
    int block = schedule.blockOf(node);
    return node.name()
        + " "
        + schedule.graph().describeWithLine(node)
        + (block == Node.NONE ? "" : " in " + Blocks.name(block));
  }

  /** A live node is in no block. */
  @Internal
  record Missing(Node node) implements ScheduleViolation {
    @Override
    public String describe(Schedule schedule) {
      return located(schedule, node) + " is needed, but is in no block";
    }
  }

  /** A node is listed more than once. */
  @Internal
  record Repeated(Node node) implements ScheduleViolation {
    @Override
    public String describe(Schedule schedule) {
      return located(schedule, node) + " is scheduled more than once";
    }
  }

  /**
   * A fixed or pinned node is not where the control chain puts it, or a node follows the branch.
   */
  @Internal
  record OutOfPlace(Node node) implements ScheduleViolation {
    @Override
    public String describe(Schedule schedule) {
      return located(schedule, node)
          + " breaks the order of its block: begin node, phis, fixed nodes as chained, branch";
    }
  }

  /** On some path, a node runs before one of its inputs, its guard or its memory input. */
  @Internal
  record NotReady(Node node, Node needed) implements ScheduleViolation {
    @Override
    public String describe(Schedule schedule) {
      String role =
          needed.id() == node.guard()
              ? "guard"
              : needed.id() == node.memory() ? "memory input" : "input";
      return located(schedule, node)
          + " can run before its "
          + role
          + " "
          + located(schedule, needed);
    }
  }

  /**
   * On some path, the last kill before a read is not the one that its memory input stands for. The
   * node is a memory phi or proxy if the graph's own memory edges are wrong.
   *
   * @param path the blocks from the start, through the kill's, to the read's
   */
  @Internal
  record Killed(Node node, Node kill, Ints path) implements ScheduleViolation {
    @Override
    public String describe(Schedule schedule) {
      return located(schedule, node)
          + (" can run after " + located(schedule, kill) + ", which kills " + node.location())
          + path.stream().mapToObj(Blocks::name).collect(joining(" -> ", ", on the path ", ""));
    }
  }
}
