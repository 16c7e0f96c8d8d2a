package passbook.opt;

import static passbook.graph.Node.NONE;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import passbook.cfg.Loops;
import passbook.graph.Blocks;
import passbook.graph.Graph;
import passbook.graph.GraphEditor;
import passbook.graph.Node;
import passbook.graph.Opcode;
import passbook.graph.analysis.BlockContents;
import passbook.graph.analysis.Kills;
import passbook.graph.analysis.KnownFacts;
import passbook.graph.rewrite.RegionCopier;

/**
 * Puts a copy of a loop's first turn in front of the loop.
 *
 * <pre>
 * while (i &lt; n) {             if (i &lt; n) {
 *   check box != null;           check box != null; s += box.a; i++;
 *   s += box.a; i++;             while (i &lt; n) { check box != null; s += box.a; i++; }
 * }                            }
 * </pre>
 *
 * <p>A check is fixed, as it must throw just where the source does, and so it holds the reads that
 * it guards in the loop. After peeling, the first turn's check dominates the loop's. The next
 * canonicalisation removes the latter, and makes one node of the two reads.
 *
 * <ol>
 *   <li><em>Choose.</em> Inner loops first, take each that repeats an <em>invariant</em> check on
 *       every turn, as long as the loop is small and the method has not grown too much.
 *   <li><em>Peel.</em> Copy the loop's blocks. The ways into the loop lead to the copy, the copy's
 *       back edges lead to the loop, and each exit merges with its copy.
 * </ol>
 *
 * <p>Requires a verified graph, and chooses best in a canonical one. Guarantees one that does the
 * same things in the same order. Removes nothing itself, and leaves alone a cycle with two entries,
 * which is no loop.
 */
public final class LoopPeeling implements GraphPass {
  /** In nodes. A peeled inner loop counts twice, so a deep nest cannot double at each level. */
  private static final int LARGEST_LOOP = 200;

  /** The nodes that may be copied in one method. */
  private static final int MOST_COPIED = 2000;

  @Override
  public String name() {
    return "peel";
  }

  @Override
  public Graph run(Graph graph) {
    if (graph.blocks().loops().isEmpty()) {
      return graph;
    }
    for (List<Node> headers : new Chooser(graph.blocks()).choose()) {
      graph = peel(graph, headers);
    }
    return graph;
  }

  // Peel

  /** The loops share no block. Each is named by its merge, since copying renumbers the blocks. */
  private static Graph peel(Graph graph, List<Node> headers) {
    Blocks blocks = graph.blocks();
    RegionCopier copier = new RegionCopier(graph);
    for (Node header : headers) {
      int loop = blocks.blockOf(header);
      copier.copy(blocks.loops().body(loop), blocks.loops().waysIn(loop));
    }
    return copier.build();
  }

  // Choose

  private static final class Chooser {
    private final Blocks blocks;
    private final Loops loops;
    private final BlockContents contents;
    private final Kills kills;
    private final KnownFacts facts;

    /**
     * What becomes of the graph without peeling. Some checks go anyway, once equal reads are one.
     */
    private final Graph unpeeled;

    Chooser(Blocks blocks) {
      this.blocks = blocks;
      this.loops = blocks.loops();
      this.contents = new BlockContents(blocks);
      this.kills = new Kills(blocks);
      this.facts = new KnownFacts(blocks, new GraphEditor(blocks.graph()));
      this.unpeeled = new Canonicalizer().run(new FloatingReads().run(blocks.graph()));
    }

    /** The headers of the loops to peel, level by level. */
    List<List<Node>> choose() {
      int[] size = new int[blocks.size()];
      for (int block = 0; block < blocks.size(); block++) {
        if (loops.header(block) != NONE) {
          size[loops.header(block)] += contents.of(block).size();
        }
      }
      List<List<Node>> chosen = new ArrayList<>();
      int copied = 0;
      for (List<Integer> level : innermostFirst()) {
        List<Node> headers = new ArrayList<>();
        for (int loop : level) {
          if (isSmallEnough(size[loop], copied) && isWorthPeeling(loop)) {
            headers.add(blocks.begin(loop));
            copied += size[loop];
            size[loop] *= 2;
          }
          if (loops.parent(loop) != NONE) {
            size[loops.parent(loop)] += size[loop];
          }
        }
        chosen.add(headers);
      }
      return chosen;
    }

    /** Level 0 has the loops that hold no other, level 1 those that hold only these, and so on. */
    private List<List<Integer>> innermostFirst() {
      List<List<Integer>> levels = new ArrayList<>();
      int[] level = new int[blocks.size()];
      for (int loop = blocks.size() - 1; loop > 0; loop--) {
        if (loops.isHeader(loop)) {
          if (level[loop] == levels.size()) {
            levels.add(new ArrayList<>());
          }
          levels.get(level[loop]).add(loop);
          int outer = loops.parent(loop);
          if (outer != NONE) {
            level[outer] = Math.max(level[outer], level[loop] + 1);
          }
        }
      }
      return levels;
    }

    private static boolean isSmallEnough(int size, int copiedSoFar) {
      return size <= LARGEST_LOOP && copiedSoFar + size <= MOST_COPIED;
    }

    /** Whether the first turn would prove one of the loop's checks for all the others. */
    private boolean isWorthPeeling(int loop) {
      BitSet varying = new BitSet();
      for (int block : loops.body(loop)) {
        for (Node node : contents.of(block)) {
          if (needsAny(node, varying)) {
            varying.set(node.id());
          } else if (!staysProved(node)) {
            varying.set(node.id(), !dependsOnlyOnInputs(node, loop));
          } else if (unpeeled.has(node.id())) { // Any other needs no first turn to prove it.
            if (passesOnEveryTurn(node, loop)) {
              return true;
            }
            varying.set(node.id());
          }
        }
      }
      return false;
    }

    /** A frame state is no input: it only goes along. */
    private static boolean needsAny(Node node, BitSet nodes) {
      return node.inputs().stream().anyMatch(nodes::get)
          || (node.guard() != NONE && nodes.get(node.guard()))
          || (node.memory() != NONE && nodes.get(node.memory()));
    }

    /** Arithmetic does, and so does a load whose location the loop never kills. */
    private boolean dependsOnlyOnInputs(Node node, int loop) {
      if (node.is(Opcode.LOAD)) {
        int location = kills.numberOf(node);
        return location == NONE || !kills.killedInLoop(loop).get(location);
      }
      return node.code().isFloating();
    }

    /** Whether it is a check that, once passed, would pass again with the same inputs. */
    private boolean staysProved(Node node) {
      return switch (node.code()) {
        case NULL_CHECK, BOUNDS_CHECK, ZERO_CHECK, STORE_CHECK, CAST -> true;
        case DEFINED_CHECK, CHAR_CHECK -> true;
        case INITIALIZE -> !facts.hasMemoryEdges(); // Or else a read may depend on it, as a kill.
        case READABLE_CHECK, WRITABLE_CHECK -> !facts.mayFollowFree(node);
        default -> false;
      };
    }

    /** If a turn can go round without passing the check, the first turn may prove nothing. */
    private boolean passesOnEveryTurn(Node check, int loop) {
      return loops.latches(loop).stream()
          .allMatch(latch -> blocks.dominators().dominates(blocks.after(check), latch));
    }
  }
}
