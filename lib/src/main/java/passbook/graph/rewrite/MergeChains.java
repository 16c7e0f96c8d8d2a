package passbook.graph.rewrite;

import static passbook.graph.Node.NONE;

import java.util.BitSet;
import java.util.function.IntUnaryOperator;
import passbook.cfg.IntList;
import passbook.cfg.Ints;
import passbook.graph.Blocks;
import passbook.graph.Graph;
import passbook.graph.GraphEditor;
import passbook.graph.Node;
import passbook.graph.Opcode;

/**
 * Dissolves each merge that only leads to another merge or to a back edge: its paths go straight
 * there. The one way into a loop is kept, as that is where hoisted nodes go.
 */
public final class MergeChains {
  private final Blocks blocks;
  private final Graph graph;
  private final BitSet dissolved = new BitSet();

  private MergeChains(Blocks blocks) {
    this.blocks = blocks;
    this.graph = blocks.graph();
  }

  /** The graph without such merges; the same graph if it has none. */
  public static Graph dissolve(Graph graph) {
    for (Node node : graph.nodes()) {
      if (node.is(Opcode.MERGE) && followsMerge(graph, node)) {
        return new MergeChains(graph.blocks()).run();
      }
    }
    return graph;
  }

  private static boolean followsMerge(Graph graph, Node merge) {
    for (int previous : merge.control()) {
      if (graph.node(previous).is(Opcode.MERGE)) {
        return true;
      }
    }
    return false;
  }

  private Graph run() {
    for (int block = 0; block < blocks.size(); block++) {
      dissolved.set(blocks.begin(block).id(), onlyLeadsOn(block));
    }
    if (dissolved.isEmpty()) {
      return graph;
    }
    graph.nodes().forEach(this::keepWhatItNeeds);
    graph.readSites().forEach(site -> dissolved.clear(site.after()));

    GraphEditor editor = new GraphEditor(graph);
    for (Node node : graph.nodes()) {
      if (dissolved.get(node.id())) {
        editor.remove(node.id());
      } else if (node.is(Opcode.MERGE)) {
        editor.set(node.withControl(flatten(node.control(), node.control())));
      } else if (node.code().isPhi() && !dissolved.get(node.control().get(0))) {
        editor.set(
            node.withInputs(flatten(graph.node(node.control().get(0)).control(), node.inputs())));
      }
    }
    return editor.build();
  }

  private boolean onlyLeadsOn(int block) {
    if (!blocks.last(block).is(Opcode.MERGE) || startsCycle(block)) {
      return false;
    }
    int next = blocks.flow().successors(block).get(0);
    return next < block || !startsCycle(next);
  }

  private boolean startsCycle(int block) {
    return blocks.flow().predecessors(block).stream().anyMatch(predecessor -> predecessor >= block);
  }

  /**
   * A merge stays if it guards something, or if anything but the next merge's phis uses its phis.
   */
  private void keepWhatItNeeds(Node user) {
    if (!user.code().isPhi()) {
      user.forEachDependency(id -> keep(graph.node(id), NONE));
      return;
    }
    Ints edges = graph.node(user.control().get(0)).control();
    for (int edge = 0; edge < edges.size(); edge++) {
      keep(graph.node(user.input(edge)), edges.get(edge));
    }
  }

  private void keep(Node needed, int exceptMerge) {
    int merge = needed.code().isPhi() ? needed.control().get(0) : needed.id();
    if (merge != exceptMerge) {
      dissolved.clear(merge);
    }
  }

  /**
   * Spreads one item for each edge of a merge over the edges that it will have. The items are a
   * phi's inputs, or the edges themselves.
   */
  private Ints flatten(Ints edges, Ints items) {
    IntList flat = new IntList();
    IntList pending = new IntList();
    push(pending, edges, items::get);
    while (!pending.isEmpty()) {
      Node item = graph.node(pending.removeLast());
      Node from = graph.node(pending.removeLast());
      if (!dissolved.get(from.id())) {
        flat.add(item.id());
      } else if (item.id() == from.id()) {
        push(pending, from.control(), from.control()::get);
      } else if (item.code().isPhi() && item.control().get(0) == from.id()) {
        push(pending, from.control(), item::input);
      } else {
        push(pending, from.control(), edge -> item.id());
      }
    }
    return flat.toInts();
  }

  private static void push(IntList pending, Ints edges, IntUnaryOperator itemOf) {
    for (int edge = edges.size() - 1; edge >= 0; edge--) {
      pending.add(edges.get(edge));
      pending.add(itemOf.applyAsInt(edge));
    }
  }
}
