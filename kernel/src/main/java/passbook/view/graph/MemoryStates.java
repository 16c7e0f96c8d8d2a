package passbook.view.graph;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import passbook.cfg.IntList;
import passbook.graph.Blocks;
import passbook.graph.Graph;
import passbook.graph.Location;
import passbook.graph.Node;
import passbook.graph.Opcode;
import passbook.source.Interruption;
import passbook.source.PassbookException;
import passbook.view.draw.Labels;

/** What can be the last kill of one location: the start, its kills, its phis and its proxies. */
final class MemoryStates {
  private static final int MAX_NAMED = 40;

  private final Blocks blocks;
  private final Graph graph;
  private final Location location;
  private final List<List<Node>> byBlock = new ArrayList<>();
  private final Map<Integer, List<Node>> reads = new HashMap<>();

  /** Takes the location's full name, as in {@code Box.a}, or a field's name if only one has it. */
  MemoryStates(Blocks blocks, String name) {
    this.blocks = blocks;
    this.graph = blocks.graph();
    this.location = find(graph, name.strip());
    Map<Integer, List<Node>> anchored = GraphFigure.anchoredNodes(blocks);
    for (int block = 0; block < blocks.size(); block++) {
      byBlock.add(anchored.getOrDefault(block, List.of()).stream().filter(this::isState).toList());
    }
    graph.nodes(Opcode.READ).stream()
        .filter(read -> read.location().equals(location))
        .forEach(read -> reads.computeIfAbsent(read.memory(), id -> new ArrayList<>()).add(read));
  }

  private static Location find(Graph graph, String name) {
    List<Location> known =
        graph.nodes().stream()
            .flatMap(
                node ->
                    Labels.isRead(node) ? Stream.of(node.location()) : graph.kills(node).stream())
            .distinct()
            .sorted(Comparator.comparing(Location::toString))
            .toList();
    List<Location> matches = known.stream().filter(each -> each.toString().equals(name)).toList();
    if (matches.isEmpty()) {
      matches = known.stream().filter(each -> each.toString().endsWith("." + name)).toList();
    }
    if (matches.size() == 1) {
      return matches.get(0);
    } else if (matches.size() > 1) {
      throw new PassbookException(
          "'" + name + "' names several locations of " + graph.method() + ": " + names(matches));
    }
    throw new PassbookException(
        graph.method()
            + " has no location '"
            + name
            + "'; "
            + (known.isEmpty() ? "it touches no memory" : "it has " + names(known)));
  }

  private static String names(List<Location> locations) {
    return Labels.some(locations.stream().map(Location::toString).toList(), MAX_NAMED);
  }

  private boolean isState(Node node) {
    return isJoin(node)
        ? node.location().equals(location)
        : node.is(Opcode.START) || graph.kills(node, location);
  }

  /** Whether it is a phi or a proxy, which has the states before it as inputs. */
  static boolean isJoin(Node node) {
    return node.is(Opcode.MEMORY_PHI) || node.is(Opcode.MEMORY_PROXY);
  }

  Location location() {
    return location;
  }

  /** A block's states, in the order in which they arise. */
  List<Node> in(int block) {
    return byBlock.get(block);
  }

  List<Node> readsOf(Node state) {
    return reads.getOrDefault(state.id(), List.of());
  }

  /** The inputs of a phi or a proxy; for a kill, the states that it can directly follow. */
  List<Node> before(Node state) {
    if (isJoin(state)) {
      return state.inputs().stream().distinct().mapToObj(graph::node).toList();
    }
    int home = blocks.blockOf(state);
    int index = in(home).indexOf(state);
    if (index > 0) {
      return List.of(in(home).get(index - 1));
    }
    List<Node> found = new ArrayList<>();
    BitSet seen = new BitSet();
    IntList pending = new IntList();
    pending.addAll(blocks.flow().predecessors(home));
    while (!pending.isEmpty()) {
      Interruption.poll();
      int block = pending.removeLast();
      if (!seen.get(block) && in(block).isEmpty()) {
        pending.addAll(blocks.flow().predecessors(block));
      } else if (!seen.get(block)) {
        found.add(in(block).get(in(block).size() - 1));
      }
      seen.set(block);
    }
    return found.stream().sorted(Comparator.comparingInt(Node::id)).toList();
  }
}
