package passbook.view.graph;

import static java.util.Objects.requireNonNull;

import java.awt.geom.Rectangle2D;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import passbook.experiment.Options;
import passbook.experiment.Pipeline;
import passbook.graph.Blocks;
import passbook.graph.Graph;
import passbook.graph.Node;
import passbook.source.PassbookException;
import passbook.view.draw.Diagram;
import passbook.view.draw.Drawing;
import passbook.view.draw.Glyph;
import passbook.view.draw.Labels;
import passbook.view.draw.Overlay;
import passbook.view.draw.Palette;
import passbook.view.draw.Sheet;
import passbook.view.draw.Subject;
import passbook.view.draw.Subjects;
import passbook.view.draw.Typeface;

/**
 * Cuts a large graph into a strip for each block, which a notebook can fold. A floating node has no
 * block, so it stands in the strip of its first user.
 */
final class BlockStrips {
  private static final int GUTTER = 150;
  private static final int HEADROOM = 11;
  private static final int LINE = 14;

  private final Blocks blocks;
  private final Graph graph;
  private final int[] stripOf;
  private final int[] sizes;

  BlockStrips(Blocks blocks) {
    this.blocks = blocks;
    graph = blocks.graph();
    stripOf = new int[graph.idLimit()];
    Arrays.fill(stripOf, blocks.size() - 1);
    for (Node node : graph.nodes()) {
      if (!node.code().isFloating()) {
        int block = Math.max(blocks.blockOf(node), 0);
        stripOf[node.id()] = block;
        if (node.code().isPhi()) {
          for (int index = 0; index < node.inputs().size(); index++) {
            raise(node.input(index), blocks.flow().predecessors(block).get(index));
          }
        } else {
          node.forEachDependency(id -> raise(id, block));
        }
      }
    }
    sizes = new int[blocks.size()];
    graph.nodes().stream().filter(node -> !Labels.isLeaf(node)).forEach(node -> sizes[of(node)]++);
  }

  /** Brings a floating node, and those that it needs, up to a strip. */
  private void raise(int first, int strip) {
    Deque<Integer> pending = new ArrayDeque<>(List.of(first));
    while (!pending.isEmpty()) {
      Node node = graph.node(pending.remove());
      if (node.code().isFloating() && strip < of(node)) {
        stripOf[node.id()] = strip;
        node.forEachDependency(pending::add);
      }
    }
  }

  int of(Node node) {
    return stripOf[node.id()];
  }

  /** How many nodes a strip has, without constants and parameters. */
  int size(int strip) {
    return sizes[strip];
  }

  /** Rules off the strips of a diagram, and names them in a margin. */
  Drawing around(Diagram diagram, Sheet sheet) {
    Drawing nodes = diagram.layOut();
    SortedMap<Integer, Double> tops = diagram.topsOfStrips();
    IntFunction<String> renumbering = renumbering(sheet);
    List<Drawing> strips = new ArrayList<>();
    tops.forEach(
        (block, top) -> {
          SortedMap<Integer, Double> later = tops.tailMap(block + 1);
          int end =
              later.isEmpty()
                  ? nodes.height() + HEADROOM
                  : requireNonNull(later.get(later.firstKey())).intValue();
          strips.add(
              strip(block, renumbering.apply(block), GUTTER + nodes.width(), end - top.intValue()));
        });
    Drawing margin = Drawing.stack(strips);
    double down = HEADROOM - Collections.min(tops.values());
    return new Drawing(
        margin.width(),
        margin.height() + HEADROOM,
        graphics -> {
          margin.paint(graphics, 0, 0);
          nodes.paint(graphics, GUTTER, down);
        });
  }

  private Drawing strip(int block, String renumbered, int width, int height) {
    Subject subject = Subjects.block(blocks, block).saying(renumbered);
    String heading = Labels.block(blocks, block);
    return new Drawing(
        width,
        height,
        graphics -> {
          Glyph.fill(BlockTable.headingShade(blocks.loops().depth(block)))
              .then(subject.glyph())
              .paint(graphics, new Rectangle2D.Double(0, 0, GUTTER - 6, height));
          Glyph.horizontal(Palette.RULE, Palette.THIN)
              .paint(graphics, new Rectangle2D.Double(0, 0, width, 0));
          List<String> lines =
              Stream.concat(
                      Typeface.SMALL.wrap(heading, GUTTER - 28, 2).stream(), Stream.of(renumbered))
                  .limit(height / LINE)
                  .toList();
          for (int line = 0; line < lines.size(); line++) {
            Typeface.SMALL.write(graphics, lines.get(line), Palette.INK, 18, (line + 0.7) * LINE);
          }
          if (graphics instanceof Overlay overlay) {
            overlay.fold(heading + ": " + Labels.count(size(block), "node"), 0, height);
          }
        });
  }

  /** For each block, what the default passes make of its number, unless they keep it. */
  private IntFunction<String> renumbering(Sheet sheet) {
    Blocks after;
    try {
      after = Pipeline.prepare(graph, Options.DEFAULT).blocks();
    } catch (PassbookException cannotBeScheduled) {
      return block -> "";
    }
    Map<Integer, Integer> byBegin = new HashMap<>();
    IntStream.range(0, after.size()).forEach(block -> byBegin.put(after.begin(block).id(), block));
    return block -> {
      Integer number = byBegin.get(blocks.begin(block).id());
      if (number != null && number == block) {
        return "";
      }
      sheet.note(
          "The passes change the blocks; the margin has their numbers in the default schedule.");
      return number == null ? "gone in schedule" : Blocks.name(number) + " in schedule";
    };
  }
}
