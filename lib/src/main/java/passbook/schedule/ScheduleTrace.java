package passbook.schedule;

import static java.util.Objects.requireNonNull;
import static passbook.graph.Node.NONE;

import java.util.Comparator;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import passbook.cfg.Dominators;
import passbook.cfg.FlowGraph;
import passbook.cfg.Ints;
import passbook.graph.Blocks;
import passbook.graph.Graph;
import passbook.graph.Node;
import passbook.graph.Opcode;
import passbook.graph.Schedule;
import passbook.source.Internal;

/**
 * The dump of the 2013 scheduler, in three stages: before any node is placed, after each has its
 * block, and after the blocks are sorted. Under {@code kill-maps} it has the maps and the climbs
 * too.
 */
@Internal
public final class ScheduleTrace {
  private final Schedule schedule;
  private final Blocks blocks;
  private final Graph graph;
  private final @Nullable BlockMaps maps;
  private final Dominators postDominators;
  private final StringBuilder text = new StringBuilder();

  private ScheduleTrace(Schedule schedule) {
    this.schedule = schedule;
    this.blocks = schedule.blocks();
    this.graph = schedule.graph();
    this.maps = schedule.madeWith(MemoryMode.KILL_MAPS) ? KillMaps.of(schedule) : null;
    this.postDominators = new Dominators(reversed(blocks.flow()));
  }

  public static String of(Schedule schedule) {
    return new ScheduleTrace(schedule).write();
  }

  /**
   * Block {@code b} becomes {@code b + 1}, and 0 is an exit that follows every return and throw.
   */
  private static FlowGraph reversed(FlowGraph flow) {
    Ints[] successors = new Ints[flow.size() + 1];
    successors[0] =
        Ints.of(
            IntStream.range(0, flow.size())
                .filter(block -> flow.successors(block).isEmpty())
                .map(block -> block + 1)
                .toArray());
    for (int block = 0; block < flow.size(); block++) {
      successors[block + 1] = flow.predecessors(block).map(predecessor -> predecessor + 1);
    }
    return FlowGraph.of(successors);
  }

  private String write() {
    stage(
        maps == null ? "before placement" : "after the kill maps",
        block -> schedule.nodes(block).stream().filter(node -> !node.code().isFloating()));
    if (maps != null) {
      schedule
          .reads()
          .forEach(decision -> text.append(requireNonNull(maps).climb(decision)).append('\n'));
    }
    stage(
        "after block assignment",
        block -> schedule.nodes(block).stream().sorted(Comparator.comparingInt(Node::id)));
    stage("after sorting", block -> schedule.nodes(block).stream());
    return text.toString();
  }

  private void stage(String title, IntFunction<Stream<Node>> nodes) {
    text.append("=== " + graph.method() + " (" + schedule.label() + ") " + title + " ===\n");
    for (int block = 0; block < blocks.size(); block++) {
      int postDominator = postDominators.immediate(block + 1);
      text.append(Blocks.name(block))
          .append("  dominator " + name(blocks.dominators().immediate(block)))
          .append(", post-dominator " + name(postDominator > 0 ? postDominator - 1 : NONE))
          .append(", predecessors " + names(blocks.flow().predecessors(block)))
          .append(", successors " + names(blocks.flow().successors(block)) + "\n");
      if (maps != null) {
        text.append("  kill map " + maps.atEnd(block) + "\n");
      }
      nodes.apply(block).forEach(node -> text.append("  " + node + remarks(node) + "\n"));
    }
  }

  private String remarks(Node node) {
    if (node.is(Opcode.READ)) {
      return "  // location "
          + node.location()
          + ", memory input "
          + graph.node(node.memory())
          + (node.inputs().isEmpty() ? "" : ", object " + graph.node(node.input(0)));
    }
    return graph.kills(node).isEmpty() ? "" : "  // kills " + graph.kills(node);
  }

  private static String name(int block) {
    return block == NONE ? "none" : Blocks.name(block);
  }

  private static String names(Ints blocks) {
    return blocks.stream().mapToObj(Blocks::name).toList().toString();
  }
}
