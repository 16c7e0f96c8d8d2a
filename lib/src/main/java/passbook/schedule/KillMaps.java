package passbook.schedule;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static passbook.graph.Node.NONE;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import passbook.cfg.IntList;
import passbook.cfg.Ints;
import passbook.cfg.Loops;
import passbook.graph.Blocks;
import passbook.graph.Graph;
import passbook.graph.Location;
import passbook.graph.Node;
import passbook.graph.Opcode;
import passbook.graph.ReadDecision;
import passbook.graph.Schedule;
import passbook.source.Internal;
import passbook.source.Interruption;
import passbook.source.Spelling;

/**
 * Bernhard Urban's scheduler of July 2013, as published, <b>faults included</b>. Graal called it
 * OPTIMAL; our {@link MemoryMode#OPTIMAL} is its sound successor.
 *
 * <p>Each block gets a map from location to its last killer at the block's end. A read climbs the
 * dominator tree from its latest block until a map names its memory input. It is unsound in two
 * ways, which the comments below point out, and the schedule checker catches both.
 */
public final class KillMaps {
  /**
   * One read's climb.
   *
   * @param visited the blocks whose maps it looked at, from its latest block upwards
   * @param block where it ended, before any hoisting
   */
  public record Climb(Node read, Ints visited, ReadDecision.Reason reason, int block) {
    @Internal
    public Climb {}

    @Override
    public String toString() {
      return read
          + visited.stream().mapToObj(Blocks::name).collect(joining(" ", " climbs ", ""))
          + (" (" + visited.size() + (visited.size() == 1 ? " step): " : " steps): "))
          + (Spelling.of(reason).replace('-', ' ') + ", " + Blocks.name(block));
    }
  }

  /**
   * One change to one block's map: the visit to the block or, for a header, the closing of its
   * loop.
   *
   * @param before the map on entry to a visited block, or the header's map until now
   */
  @Internal
  public record Update(
      int block, boolean closesLoop, Map<Location, Node> before, Map<Location, Node> after) {}

  private final List<Supplier<Update>> updates = new ArrayList<>();
  private final Blocks blocks;
  private final Graph graph;
  private final Map<Location, Integer> keys = new LinkedHashMap<>();
  private final int[][] onEntry;
  private final int[][] onFirstVisit;
  private final int[][] atEnd;

  /** The maps of the graph that a schedule was made from, whichever mode made it. */
  public static KillMaps of(Schedule schedule) {
    return new KillMaps(schedule.blocks());
  }

  KillMaps(Blocks blocks) {
    this.blocks = blocks;
    this.graph = blocks.graph();
    onEntry = new int[blocks.size()][];
    onFirstVisit = new int[blocks.size()][];
    atEnd = new int[blocks.size()][];
    onEntry[0] = seed();
    Loops loops = blocks.loops();
    for (int block = 0; block < blocks.size(); block++) {
      Interruption.poll();
      visit(block);
      int next = block + 1;
      for (int loop = loops.header(block);
          loop != NONE && (next == blocks.size() || !loops.contains(loop, next));
          loop = loops.parent(loop)) {
        closeLoop(loop);
      }
    }
  }

  /** The start's map holds every read's memory input. */
  private int[] seed() {
    for (Node node : graph.nodes()) {
      for (Location location :
          node.is(Opcode.READ) ? List.of(node.location()) : graph.kills(node)) {
        if (location != Location.FINAL) {
          keys.putIfAbsent(location, keys.size());
        }
      }
    }
    int[] seed = IntList.filled(keys.size(), NONE);
    for (Node read : graph.nodes(Opcode.READ)) {
      if (read.location() != Location.FINAL) {
        seed[key(read.location())] = read.memory();
      }
    }
    return seed;
  }

  private int key(Location location) {
    return requireNonNull(keys.get(location));
  }

  private void visit(int block) {
    if (blocks.exitedLoop(block) != NONE) {
      onEntry[block] = atEnd[blocks.exitedLoop(block)];
    } else {
      for (int predecessor : blocks.flow().predecessors(block)) {
        if (predecessor < block) {
          onEntry[block] =
              onEntry[block] == null
                  ? atEnd[predecessor]
                  : merge(block, onEntry[block], atEnd[predecessor]);
        }
      }
    }
    int[] map = onEntry[block];
    for (int id : blocks.fixedNodes(block)) {
      // The first fault: a call is recorded under ANY alone, where no other location will look.
      for (Location killed : graph.kills(graph.node(id))) {
        if (killed != Location.FINAL) {
          map = map == onEntry[block] ? map.clone() : map;
          map[key(killed)] = id;
        }
      }
    }
    onFirstVisit[block] = map;
    atEnd[block] = map;
    trace(block, false, onEntry[block]);
  }

  /**
   * No map changes once it is stored, so the trace shares them and costs little until it is read.
   */
  private void trace(int block, boolean closesLoop, int[] before) {
    int[] after = atEnd[block];
    updates.add(() -> new Update(block, closesLoop, view(before), view(after)));
  }

  /** The second fault: only the header learns what the loop kills. Its body keeps stale maps. */
  private void closeLoop(int header) {
    for (int predecessor : blocks.flow().predecessors(header)) {
      // In a cycle with several entries, an edge may come from a block not yet visited.
      if (predecessor >= header && atEnd[predecessor] != null) {
        atEnd[header] = merge(header, atEnd[header], atEnd[predecessor]);
        onEntry[header] = merge(header, onEntry[header], atEnd[predecessor]);
      }
    }
    trace(header, true, onFirstVisit[header]);
  }

  /** Where two paths name different killers, the merge itself is the killer. */
  private int[] merge(int block, int[] left, int[] right) {
    int[] merged = new int[left.length];
    int merge = blocks.begin(block).id();
    Arrays.setAll(merged, key -> left[key] == right[key] ? left[key] : merge);
    return merged;
  }

  /** How the maps came about, in order. */
  @Internal
  public List<Update> updates() {
    return updates.stream().map(Supplier::get).toList();
  }

  /** Each location's last killer at a block's end: the block's kill map. */
  public Map<Location, Node> atEnd(int block) {
    return view(atEnd[blocks.existing(block)]);
  }

  private Map<Location, Node> view(int[] map) {
    Map<Location, Node> killers = new LinkedHashMap<>();
    keys.forEach(
        (location, key) -> {
          if (map[key] != NONE) {
            killers.put(location, graph.node(map[key]));
          }
        });
    return Collections.unmodifiableMap(killers);
  }

  /** How the 2013 scheduler places the read of a decision. */
  public Climb climb(ReadDecision decision) {
    return climb(decision.read(), decision.earliest(), decision.latest());
  }

  private Climb climb(Node read, int earliest, int latest) {
    if (read.location() == Location.FINAL) {
      return new Climb(read, Ints.of(latest), ReadDecision.Reason.AT_USES, latest);
    }
    int key = key(read.location());
    int upperBound = blocks.blockOf(graph.node(read.memory()));
    IntList visited = new IntList();
    for (int previous = latest, block = latest;
        ;
        previous = block, block = blocks.dominators().immediate(block)) {
      visited.add(block);
      if (atEnd[block][key] == read.memory()) {
        return previous != block
                && blocks.begin(previous).is(Opcode.MERGE)
                && onEntry[previous][key] != NONE
            ? new Climb(read, visited.toInts(), ReadDecision.Reason.KILL_BY_MERGE, block)
            : new Climb(read, visited.toInts(), ReadDecision.Reason.REGULAR_KILL, previous);
      } else if (block == upperBound) {
        return new Climb(read, visited.toInts(), ReadDecision.Reason.UPPER_BOUND, block);
      } else if (block == earliest) {
        return new Climb(read, visited.toInts(), ReadDecision.Reason.EARLIEST_BOUND, block);
      }
    }
  }

  /** The climb's end, with the killer in the last map that sent the read higher. */
  MemoryRule.Limit limit(Node read, int earliest, int latest) {
    Climb climb = climb(read, earliest, latest);
    if (climb.block() == latest) {
      return new MemoryRule.Limit(latest, climb.reason(), null);
    }
    int below = climb.visited().get(climb.visited().size() - 2);
    Node killer = graph.node(atEnd[below][key(read.location())]);
    return new MemoryRule.Limit(climb.block(), climb.reason(), killer);
  }

  @Override
  public String toString() {
    return IntStream.range(0, blocks.size())
        .mapToObj(block -> Blocks.name(block) + "  " + atEnd(block) + "\n")
        .collect(joining("", "kill maps of " + graph.method() + " (2013, unsound)\n", ""));
  }
}
