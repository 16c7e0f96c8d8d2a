package passbook.view.graph;

import static java.util.Objects.requireNonNull;

import java.util.*;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.*;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import passbook.cfg.*;
import passbook.cfg.FlowGraph;
import passbook.cfg.Ints;
import passbook.cfg.Loops;
import passbook.graph.Blocks;
import passbook.source.Interruption;
import passbook.view.draw.*;
import passbook.view.draw.Diagram;
import passbook.view.draw.Drawing;
import passbook.view.draw.EdgeStyle;
import passbook.view.draw.Focus;
import passbook.view.draw.Labels;
import passbook.view.draw.Sheet;
import passbook.view.draw.Subject;
import passbook.view.draw.Subjects;

/**
 * The layout of any blocks: top down, with back edges up the side.
 *
 * @param heading a block's heading
 * @param arm the name of a block's way out, by its index; asked only where there is a choice
 */
public record FlowDiagram(
    FlowGraph flow,
    Loops loops,
    IntFunction<String> heading,
    BiFunction<Integer, Integer, String> arm,
    IntFunction<Subject> subject) {
  public static final int MAX_BLOCKS = 150;
  private static final int MAX_ARMS = 16;

  public static FlowDiagram of(Blocks blocks) {
    return new FlowDiagram(
        blocks.flow(),
        blocks.loops(),
        block -> Labels.block(blocks, block),
        (block, arm) ->
            Labels.arm(blocks.graph(), blocks.begin(blocks.flow().successors(block).get(arm))),
        block -> Subjects.block(blocks, block));
  }

  /** The blocks in focus and their edges, with any rows in them, and without the sheet. */
  public Drawing layOut(
      Focus focus, Sheet sheet, IntFunction<List<BlockTable.Row>> rowsOf, int leastWidth) {
    sheet.noteBlocks(focus, flow.size());
    Diagram diagram = new Diagram();
    int[] shown = focus.blocks().toArray();
    Map<Integer, Diagram.Box> boxes = new HashMap<>();
    for (int block : shown) {
      Interruption.poll();
      BlockTable table =
          BlockTable.of(
              heading.apply(block),
              loops.depth(block),
              rowsOf.apply(block),
              arms(block, focus),
              sheet);
      boxes.put(block, diagram.add(table.about(subject.apply(block)).draw(leastWidth)));
    }
    for (int block : shown) {
      connect(block, boxes, diagram, sheet);
      Diagram.Box box = requireNonNull(boxes.get(block));
      endsOfLoopBefore(block)
          .filter(focus::shows)
          .forEach(end -> diagram.keepBelow(requireNonNull(boxes.get(end)), box));
    }
    return diagram.layOut();
  }

  /** The blocks that jump back in the loop that a block leaves. The block is drawn below them. */
  IntStream endsOfLoopBefore(int block) {
    Ints from = flow.predecessors(block);
    int header =
        from.size() == 1 && flow.isReachable(block)
            ? loops.exitedBy(from.get(0), block)
            : FlowGraph.NONE;
    return header == FlowGraph.NONE
        ? IntStream.empty()
        : flow.predecessors(header).stream().filter(end -> end >= header && end < block);
  }

  private void connect(int block, Map<Integer, Diagram.Box> boxes, Diagram diagram, Sheet sheet) {
    Diagram.Box from = requireNonNull(boxes.get(block));
    Ints successors = flow.successors(block);
    for (int index = 0; index < successors.size(); index++) {
      int successor = successors.get(index);
      Diagram.Box to = boxes.get(successor);
      if (to != null && flow.isReachable(block) && flow.rank(successor) <= flow.rank(block)) {
        diagram.backArrow(
            from.side(from.drawing().height() - 5),
            to.side(BlockTable.ROW_HEIGHT / 2.0),
            EdgeStyle.BACK.on(sheet));
      } else if (to != null) {
        double exit = successors.size() > MAX_ARMS ? 0.5 : (index + 0.5) / successors.size();
        diagram.arrow(from.bottom(exit), to.top(0.5), EdgeStyle.JUMP.on(sheet));
      }
    }
  }

  private List<String> arms(int block, Focus focus) {
    Ints successors = flow.successors(block);
    if (successors.size() > MAX_ARMS) {
      return List.of(successors.size() + " arms");
    }
    List<String> arms = new ArrayList<>();
    for (int index = 0; index < successors.size(); index++) {
      int next = successors.get(index);
      String name = successors.size() > 1 ? arm.apply(block, index) : "";
      arms.add((name + (focus.shows(next) ? "" : " to " + Blocks.name(next))).strip());
    }
    return arms.stream().allMatch(String::isEmpty) ? List.of() : arms;
  }
}
