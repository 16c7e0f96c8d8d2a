package passbook.graph.rewrite;

import static passbook.graph.Node.NONE;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import passbook.cfg.IntList;
import passbook.cfg.Ints;
import passbook.graph.Blocks;
import passbook.graph.Graph;
import passbook.graph.GraphEditor;
import passbook.graph.Node;
import passbook.graph.Op;
import passbook.graph.Opcode;
import passbook.graph.Origin;
import passbook.graph.analysis.BlockContents;
import passbook.source.Interruption;
import passbook.source.PassbookException;

/**
 * Copies regions of a graph. A <em>region</em> is a set of blocks that control enters only at the
 * first, its <em>head</em>, which is a merge. Some of the edges into the head are diverted to the
 * copy. An edge that leaves the copy, or goes back to the head, leads where the original's does.
 *
 * <p>So to copy a loop for its ways in is to peel it, to copy it for its back edges is to unroll it
 * once, and to copy a merge for one of its predecessors is tail duplication.
 *
 * <p>The result computes the same. The originals keep their ids, and the copies get new ones. A
 * value that leaves a region gets a phi wherever it meets its copy on the way to a use.
 */
public final class RegionCopier {
  /** An edge into a merge: where it now comes from, and which input of the phis it carries. */
  private record Edge(int from, int input) {}

  /** A source variable that has a phi at a merge. */
  private record Variable(int merge, String name) {}

  private final Blocks given;

  /** For the begin node of each block in a region, the merge at the region's head. */
  private final Map<Integer, Integer> heads = new HashMap<>();

  /** For each such merge, which of its edges are diverted. */
  private final Map<Integer, BitSet> diverted = new HashMap<>();

  /** Has nothing to copy yet from a verified graph. */
  public RegionCopier(Graph graph) {
    this.given = graph.blocks();
  }

  /**
   * Asks for one copy. Several regions may be asked for, if they share no block.
   *
   * @param region its blocks, the head first
   * @param predecessors those of the head's predecessors that are to lead to the copy
   */
  public RegionCopier copy(Ints region, Ints predecessors) {
    requireRegion(region);
    int head = region.get(0);
    Ints all = given.flow().predecessors(head);
    BitSet edges = new BitSet();
    for (int predecessor : predecessors) {
      require(all.indexOf(predecessor) >= 0, predecessor, "does not lead to the head");
      edges.set(all.indexOf(predecessor));
    }
    require(!edges.isEmpty(), head, "has no predecessor that is to lead to the copy");
    require(
        edges.cardinality() < all.size(),
        head,
        "must keep a predecessor, or nothing would reach the original");
    region.forEach(block -> heads.put(given.begin(block).id(), given.begin(head).id()));
    diverted.put(given.begin(head).id(), edges);
    return this;
  }

  private void requireRegion(Ints region) {
    if (region.isEmpty()) {
      throw new PassbookException("a region to copy needs at least one block");
    }
    BitSet members = new BitSet();
    region.forEach(block -> members.set(given.existing(block)));
    int head = region.get(0);
    require(given.begin(head).is(Opcode.MERGE), head, "is the head, and so must be a merge");
    for (int block : region) {
      require(!heads.containsKey(given.begin(block).id()), block, "is in another region too");
      require(
          block == head
              || (block != 0 && given.flow().predecessors(block).stream().allMatch(members::get)),
          block,
          "is entered from outside, which only the head may be");
    }
  }

  private void require(boolean holds, int block, String otherwise) {
    if (!holds) {
      throw new PassbookException(
          ("cannot copy that region of " + given.graph().method() + ": ")
              + (Blocks.name(block) + " " + otherwise));
    }
  }

  /** The graph with all the copies; the very same graph if none was asked for. */
  public Graph build() {
    if (heads.isEmpty()) {
      return given.graph();
    }
    Map<Integer, Integer> widened = new HashMap<>(heads);
    return new Copying(withMergesAtExits(widened).blocks(), widened).run();
  }

  /**
   * Takes each arm that leaves a region into it, and puts a merge after the arm. Every way out is
   * then an edge into a merge, which the copy can join.
   */
  private Graph withMergesAtExits(Map<Integer, Integer> widened) {
    GraphEditor editor = new GraphEditor(given.graph());
    Map<Integer, Integer> mergeAfter = new HashMap<>();
    for (int block = 1; block < given.size(); block++) {
      Node arm = given.begin(block);
      Integer head = heads.get(given.begin(given.flow().predecessors(block).get(0)).id());
      if (head != null && !arm.is(Opcode.MERGE) && !heads.containsKey(arm.id())) {
        widened.put(arm.id(), head);
        mergeAfter.put(
            arm.id(), editor.add(Op.of(Opcode.MERGE), Ints.EMPTY, Ints.of(arm.id()), arm.origin()));
      }
    }
    for (Node node : given.graph().nodes()) {
      if (node.code().isFixed()) {
        editor.set(node.withControl(node.control().map(id -> mergeAfter.getOrDefault(id, id))));
      }
    }
    return editor.build();
  }

  /** Copies the nodes and joins up their control. {@link SsaRepair} sees to all other edges. */
  private final class Copying {
    private final Blocks blocks;
    private final BlockContents contents;
    private final GraphEditor graph;
    private final int[] headOf;
    private final int[] copyOf;

    /** For each floating node, copies too, the begin node of the block that it belongs to. */
    private final Map<Integer, Integer> homes = new HashMap<>();

    private final Set<Variable> carried = new HashSet<>();

    Copying(Blocks blocks, Map<Integer, Integer> widened) {
      this.blocks = blocks;
      this.contents = new BlockContents(blocks);
      this.graph = new GraphEditor(blocks.graph());
      this.copyOf = IntList.filled(graph.idLimit(), NONE);
      this.headOf = IntList.filled(blocks.size(), NONE);
      widened.forEach((begin, head) -> headOf[blocks.blockOf(graph.node(begin))] = head);
      for (Node phi : blocks.graph().nodes(Opcode.PHI)) {
        carried.add(new Variable(phi.control().get(0), phi.origin().variable()));
      }
    }

    Graph run() {
      for (int block = 0; block < blocks.size(); block++) {
        Interruption.poll();
        copyNodes(block);
      }
      for (int block = 0; block < blocks.size(); block++) {
        if (blocks.begin(block).is(Opcode.MERGE)) {
          joinEdges(block);
        }
      }
      new SsaRepair(graph, copyOf, homes).run();
      UnreachableCode.remove(graph); // Nothing is unreachable, but a merge may have only one edge.
      return graph.build();
    }

    private void copyNodes(int block) {
      int begin = blocks.begin(block).id();
      for (Node node : contents.of(block)) {
        if (node.is(Opcode.FRAME_STATE)) {
          continue; // It follows its side effect, wherever its inputs are.
        }
        if (headOf[block] != NONE) {
          copyOf[node.id()] = graph.idLimit();
          Ints control = node.is(Opcode.MERGE) ? Ints.EMPTY : node.control().map(id -> copyOf[id]);
          graph.set(
              node.withId(graph.idLimit())
                  .withControl(control)
                  .withOrigin(originOfCopy(node, headOf[block])));
        }
        if (node.code().isFloating()) {
          homes.put(node.id(), begin);
          if (headOf[block] != NONE) {
            homes.put(copyOf[node.id()], copyOf[begin]);
          }
        }
      }
    }

    /**
     * In a copy, {@code s = s + box.a} may fold to the read, which would inherit the name, and the
     * loop would then say {@code s = s + s}. So arithmetic gives up a name that a phi of the head
     * has.
     */
    private Origin originOfCopy(Node node, int head) {
      Origin origin = node.origin();
      boolean isArithmetic = node.code().isFloating() && !node.is(Opcode.READ);
      return isArithmetic && carried.contains(new Variable(head, origin.variable()))
          ? new Origin(origin.line(), "")
          : origin;
    }

    /** Shares out the edges into a merge, and their copies, between the merge and its own copy. */
    private void joinEdges(int block) {
      Node merge = blocks.begin(block);
      boolean isHead = headOf[block] == merge.id();
      BitSet divertedHere = diverted.getOrDefault(merge.id(), new BitSet());
      List<Edge> toOriginal = new ArrayList<>();
      List<Edge> toCopy = new ArrayList<>();
      List<Edge> returning = new ArrayList<>();
      for (int input = 0; input < merge.control().size(); input++) {
        int from = merge.control().get(input);
        List<Edge> target = divertedHere.get(input) ? toCopy : toOriginal;
        target.add(new Edge(from, input));
        if (copyOf[from] != NONE) {
          if (headOf[blocks.flow().predecessors(block).get(input)] == headOf[block]) {
            target = isHead ? returning : toCopy;
          }
          target.add(new Edge(copyOf[from], input));
        }
      }
      List<Node> phis = contents.of(block).stream().filter(node -> node.code().isPhi()).toList();
      if (returning.size() == 1) {
        toOriginal.add(0, returning.get(0));
      }
      if (headOf[block] != NONE) {
        graph.set(graph.node(copyOf[merge.id()]).withControl(sources(toCopy)));
        phis.forEach(phi -> graph.set(graph.node(copyOf[phi.id()]).withInputs(along(toCopy, phi))));
      }
      graph.set(merge.withControl(sources(toOriginal)));
      phis.forEach(phi -> graph.set(phi.withInputs(along(toOriginal, phi))));
      if (returning.size() > 1) {
        enterByOneEdge(merge, phis, returning);
      }
    }

    /**
     * Several back edges of the copy meet first, so that the loop has a block above it to hoist
     * into.
     */
    private void enterByOneEdge(Node head, List<Node> phis, List<Edge> edges) {
      int entry = graph.add(head.op(), Ints.EMPTY, sources(edges), head.origin());
      graph.set(head.withControl(prepend(entry, graph.node(head.id()).control())));
      for (Node phi : phis) {
        int value = graph.add(phi.op(), along(edges, phi), Ints.of(entry), phi.origin());
        graph.set(phi.withInputs(prepend(value, graph.node(phi.id()).inputs())));
      }
    }
  }

  private static Ints sources(List<Edge> edges) {
    return Ints.of(edges.stream().mapToInt(Edge::from).toArray());
  }

  private static Ints along(List<Edge> edges, Node phi) {
    return Ints.of(edges.stream().mapToInt(edge -> phi.input(edge.input())).toArray());
  }

  private static Ints prepend(int first, Ints rest) {
    IntList all = new IntList();
    all.add(first);
    all.addAll(rest);
    return all.toInts();
  }
}
