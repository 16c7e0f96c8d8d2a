package passbook.view.schedule;

import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import passbook.graph.Blocks;
import passbook.graph.Graph;
import passbook.graph.Node;
import passbook.graph.ReadDecision;
import passbook.graph.Schedule;
import passbook.source.PassbookException;
import passbook.view.draw.BlockCounts;
import passbook.view.draw.Drawing;
import passbook.view.draw.Figure;
import passbook.view.draw.Focus;
import passbook.view.draw.Labels;
import passbook.view.draw.Sheet;
import passbook.view.graph.BlockDiagram;

/** A schedule as blocks of instructions. */
public record ScheduleFigure(Schedule schedule, BlockCounts counts) implements Figure {
  public ScheduleFigure(Schedule schedule) {
    this(schedule, BlockCounts.NONE);
  }

  @Override
  public String altText() {
    return title()
        + (": " + Labels.count(blockCount(), "block") + " with ")
        + (Labels.count(schedule.reads().size(), "floating read") + ".");
  }

  @Override
  public String text(Focus focus) {
    if (focus.blockCount() == blockCount()) {
      return schedule + counts.text();
    }
    return title() + "\n" + listing(schedule.blocks(), schedule::nodes, focus);
  }

  /** The nodes of the blocks in focus, one a line. */
  static String listing(Blocks blocks, IntFunction<List<Node>> nodesOf, Focus focus) {
    StringBuilder text = new StringBuilder(focus.note(blocks.size()) + "\n");
    for (int block = focus.firstBlock(); block <= focus.lastBlock(); block++) {
      text.append(Blocks.name(block) + "  " + blocks.role(block) + "\n");
      for (Node node : nodesOf.apply(block)) {
        text.append("  " + node.name() + " " + blocks.graph().describeWithLine(node) + "\n");
      }
    }
    return text.toString();
  }

  @Override
  public Drawing draw(Focus focus) {
    return new BlockDiagram(schedule, focus, new Sheet(title())).draw(counts);
  }

  @Override
  public int blockCount() {
    return schedule.blocks().size();
  }

  /** The blocks that a floating node could go in, with the node and its kill marked. */
  @Override
  public Focus focusOnRead(int id) {
    if (!floats(id)) {
      throw new PassbookException(
          "n" + id + " is not a floating node of " + schedule.graph().method());
    }
    ReadDecision decision = schedule.decisionOf(schedule.graph().node(id));
    Node kill = decision.kill();
    int killBlock = kill == null ? decision.chosen() : schedule.blockOf(kill);
    return new Focus(
        IntStream.of(decision.earliest(), decision.chosen(), killBlock).min().orElseThrow(),
        IntStream.of(decision.latest(), decision.chosen(), killBlock).max().orElseThrow(),
        kill == null ? Set.of(id) : Set.of(id, kill.id()));
  }

  /** Whether the schedule has placed a floating node with this id. */
  boolean floats(int id) {
    Graph graph = schedule.graph();
    return graph.has(id)
        && graph.node(id).code().isFloating()
        && schedule.blockOf(graph.node(id)) != Node.NONE;
  }

  private String title() {
    return "Schedule of " + Labels.title(schedule);
  }
}
