package passbook.graph.rewrite;

import static passbook.graph.Node.NONE;

import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import passbook.cfg.DominanceFrontiers;
import passbook.cfg.Ints;
import passbook.graph.Blocks;
import passbook.graph.Detail;
import passbook.graph.GraphEditor;
import passbook.graph.Kind;
import passbook.graph.Node;
import passbook.graph.Op;
import passbook.graph.Opcode;
import passbook.source.Interruption;

/**
 * Restores single assignment after a copy. A node and its copy are two definitions of one variable,
 * and they meet in their iterated dominance frontier. Each use, which still names the original,
 * gets the nearest of all those that dominates it. Where they meet, a value becomes a phi, a kill a
 * memory phi, and a guard the merge itself. Only the phis that some use needs are made.
 */
final class SsaRepair {
  /** What a user takes from a node is told by what would merge it: a phi, or the bare merge. */
  private record Meeting(int original, Op phi, int block) {}

  private static final Op GUARD = Op.of(Opcode.MERGE);

  private final GraphEditor graph;
  private final Blocks blocks;
  private final DominanceFrontiers frontiers;
  private final int[] copyOf;
  private final Map<Integer, Integer> homes;
  private final Map<Integer, Ints> meetingsByHome = new HashMap<>();
  private final Map<Meeting, Integer> phis = new HashMap<>();
  private final Deque<Meeting> unfinished = new ArrayDeque<>();
  private final BitSet statesTaken = new BitSet();

  /**
   * Requires that the control edges are complete.
   *
   * @param homes for each floating node, the begin node of the block that it belongs to
   */
  SsaRepair(GraphEditor graph, int[] copyOf, Map<Integer, Integer> homes) {
    this.graph = graph;
    this.blocks = graph.buildAsIs().blocks();
    this.frontiers = blocks.frontiers();
    this.copyOf = copyOf;
    this.homes = homes;
  }

  void run() {
    for (Node node : blocks.graph().nodes()) {
      Interruption.poll();
      if (!node.is(Opcode.FRAME_STATE)) {
        graph.set(repaired(node, node.code().isFloating() ? home(node) : blocks.blockOf(node)));
      }
    }
    while (!unfinished.isEmpty()) {
      Meeting meeting = unfinished.pop();
      Ints inputs =
          blocks
              .flow()
              .predecessors(meeting.block())
              .map(block -> reaching(meeting.original(), meeting.phi(), block));
      graph.set(graph.node(phiAt(meeting)).withInputs(inputs));
    }
  }

  private Node repaired(Node user, int block) {
    int[] inputs = new int[user.inputs().size()];
    boolean takesKills = user.is(Opcode.MEMORY_PHI) || user.is(Opcode.MEMORY_PROXY);
    for (int index = 0; index < inputs.length; index++) {
      int input = user.input(index);
      int usedIn = user.code().isPhi() ? blocks.flow().predecessors(block).get(index) : block;
      Op phi = takesKills ? memoryPhi(user) : Op.of(Opcode.PHI, graph.node(input).kind());
      inputs[index] = reaching(input, phi, usedIn);
    }
    return user.withInputs(Ints.of(inputs))
        .withMemory(user.memory() == NONE ? NONE : reaching(user.memory(), memoryPhi(user), block))
        .withGuard(user.guard() == NONE ? NONE : reaching(user.guard(), GUARD, block))
        .withState(user.state() == NONE ? NONE : ownState(user.state(), block));
  }

  private static Op memoryPhi(Node user) {
    return new Op(Opcode.MEMORY_PHI, Kind.VOID, new Detail.Memory(user.location()));
  }

  /** No phi can merge frame states, so each side effect gets one of its own. */
  private int ownState(int id, int block) {
    Node state = repaired(blocks.graph().node(id), block);
    state = statesTaken.get(id) ? state.withId(graph.idLimit()) : state;
    statesTaken.set(id);
    graph.set(state);
    return state.id();
  }

  /** The node that stands for an original at a use in some block. */
  private int reaching(int original, Op phi, int block) {
    if (original >= copyOf.length || copyOf[original] == NONE) {
      return original;
    }
    int home = home(blocks.graph().node(original));
    int homeOfCopy = home(blocks.graph().node(copyOf[original]));
    int nearest = nearer(nearer(NONE, home, block), homeOfCopy, block);
    for (int meeting :
        meetingsByHome.computeIfAbsent(home, key -> frontiers.iterated(Ints.of(key, homeOfCopy)))) {
      nearest = nearer(nearest, meeting, block);
    }
    if (nearest == home || nearest == homeOfCopy) {
      return nearest == home ? original : copyOf[original];
    }
    return phi.equals(GUARD)
        ? blocks.begin(nearest).id()
        : phiAt(new Meeting(original, phi, nearest));
  }

  /** Down the dominator tree the numbers rise, and NONE is below them all. */
  private int nearer(int best, int candidate, int block) {
    return candidate > best && blocks.dominators().dominates(candidate, block) ? candidate : best;
  }

  /** The first block that can use a node. */
  private int home(Node node) {
    return node.code().isFloating()
        ? blocks.blockOf(blocks.graph().node(homes.getOrDefault(node.id(), 0)))
        : blocks.after(node);
  }

  /** Its inputs wait until it exists, since round a loop a phi can be its own input. */
  private int phiAt(Meeting meeting) {
    return phis.computeIfAbsent(
        meeting,
        unused -> {
          unfinished.push(meeting);
          Ints merge = Ints.of(blocks.begin(meeting.block()).id());
          return graph.add(
              meeting.phi(), Ints.EMPTY, merge, graph.node(meeting.original()).origin());
        });
  }
}
