package passbook.view.graph;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.IntFunction;
import passbook.cfg.Dominators;
import passbook.cfg.FlowGraph;
import passbook.graph.Blocks;
import passbook.graph.Graph;
import passbook.graph.Node;
import passbook.source.Interruption;
import passbook.view.draw.Diagram;
import passbook.view.draw.Drawing;
import passbook.view.draw.EdgeStyle;
import passbook.view.draw.Figure;
import passbook.view.draw.Focus;
import passbook.view.draw.Labels;
import passbook.view.draw.Palette;
import passbook.view.draw.Sheet;
import passbook.view.draw.Subjects;
import passbook.view.draw.Typeface;
import passbook.view.output.Markup;

/**
 * The dominator tree of a graph or a schedule.
 *
 * @param nodesOf the nodes that a block holds, of which the reads and kills are shown
 */
public record DominatorFigure(Blocks blocks, IntFunction<List<Node>> nodesOf) implements Figure {
  private static final int MAX_BLOCKS = 150;

  /** With more blocks than this, reads and kills are counted instead of listed. */
  private static final int MAX_UNFOLDED = 16;

  private static final int MAX_LISTED = 8;
  private static final int TEXT_WIDTH = 150;

  public static DominatorFigure of(Graph graph) {
    Blocks blocks = graph.blocks();
    return new DominatorFigure(
        blocks, block -> blocks.fixedNodes(block).stream().mapToObj(graph::node).toList());
  }

  /** Lays out some blocks, each under the nearest of its dominators that is among them. */
  public static Drawing tree(
      Blocks blocks, SortedSet<Integer> shown, Sheet sheet, IntFunction<Drawing> boxOf) {
    Diagram diagram = new Diagram();
    Dominators dominators = blocks.dominators();
    Map<Integer, Diagram.Box> boxes = new HashMap<>();
    for (int block : shown) {
      Interruption.poll();
      Diagram.Box box = diagram.add(boxOf.apply(block));
      boxes.put(block, box);
      int above = dominators.immediate(block);
      while (above != FlowGraph.NONE && !shown.contains(above)) {
        above = dominators.immediate(above);
      }
      Diagram.Box parent = boxes.get(above);
      if (parent != null) {
        EdgeStyle style =
            above == dominators.immediate(block) ? EdgeStyle.DOMINATES : EdgeStyle.SKIPS;
        diagram.arrow(parent.bottom(0.5), box.top(0.5), style.on(sheet));
      }
    }
    return diagram.layOut();
  }

  @Override
  public String altText() {
    return title() + ": " + Labels.count(blockCount(), "block") + ".";
  }

  @Override
  public String text(Focus focus) {
    return focus
        .blocks()
        .mapToObj(
            block ->
                "  "
                    + Labels.block(blocks, block)
                    + (block == 0 ? ": the root" : ": under " + dominator(block))
                    + "\n")
        .collect(joining("", title() + "\n", ""));
  }

  @Override
  public int blockCount() {
    return blocks.size();
  }

  @Override
  public Drawing draw(Focus wanted) {
    Focus focus = wanted.within(MAX_BLOCKS, block -> 1);
    Sheet sheet = new Sheet(title());
    sheet.note("Every path from the start to a block passes through each of its ancestors.");
    sheet.noteBlocks(focus, blockCount());
    boolean isFolded = focus.blockCount() > MAX_UNFOLDED;
    if (isFolded) {
      sheet.note("Reads and kills are only counted.");
      sheet.adviseFewer(focus);
    }
    SortedSet<Integer> shown = new TreeSet<>(focus.blocks().boxed().toList());
    return sheet.around(
        List.of(
            tree(
                blocks,
                shown,
                sheet,
                block -> {
                  List<BlockTable.Row> rows = new ArrayList<>();
                  if (block != 0 && !focus.shows(blocks.dominators().immediate(block))) {
                    rows.add(BlockTable.Row.plain("under " + dominator(block)));
                  }
                  Optional.of(Labels.lines(blocks, block))
                      .filter(lines -> !lines.isEmpty())
                      .map(BlockTable.Row::plain)
                      .ifPresent(rows::add);
                  rows.addAll(accesses(block, isFolded, sheet));
                  return BlockTable.of(blocks, block, rows, List.of(), sheet).draw();
                })));
  }

  private List<BlockTable.Row> accesses(int block, boolean isFolded, Sheet sheet) {
    Graph graph = blocks.graph();
    List<Node> nodes =
        nodesOf.apply(block).stream().filter(node -> Labels.isAccess(graph, node)).toList();
    if (isFolded || nodes.size() > MAX_LISTED) {
      long kills = nodes.stream().filter(node -> !graph.kills(node).isEmpty()).count();
      return BlockTable.tally(nodes.size() - kills, kills, sheet);
    }
    return nodes.stream()
        .map(
            node -> {
              boolean isKill = !graph.kills(node).isEmpty();
              String word = isKill ? "kill" : "read";
              return new BlockTable.Row(
                  node.name(),
                  Typeface.PLAIN.fit(graph.describe(node), TEXT_WIDTH),
                  word,
                  sheet.shade(word, isKill ? Palette.KILL : Palette.READ),
                  Subjects.node(graph, node));
            })
        .toList();
  }

  @Override
  public String dot() {
    StringBuilder dot = new StringBuilder("digraph " + Markup.quote(title()) + " {\n");
    for (int block = 0; block < blockCount(); block++) {
      dot.append(
          "  "
              + Blocks.name(block)
              + " [shape=box, label="
              + Markup.quote(Labels.block(blocks, block))
              + "];\n");
      dot.append(block == 0 ? "" : "  " + dominator(block) + " -> " + Blocks.name(block) + ";\n");
    }
    return dot.append("}\n").toString();
  }

  private String dominator(int block) {
    return Blocks.name(blocks.dominators().immediate(block));
  }

  private String title() {
    return "Dominator tree of " + blocks.graph().method();
  }
}
