package passbook.course.schedule;

import static passbook.cfg.FlowGraph.NONE;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import passbook.cfg.Ints;
import passbook.experiment.Options;
import passbook.experiment.Pipeline;
import passbook.graph.Blocks;
import passbook.graph.Graph;
import passbook.graph.Location;
import passbook.graph.Node;
import passbook.graph.Schedule;
import passbook.schedule.BlockChoice;
import passbook.schedule.HandPlacement;

/**
 * A kill-map scheduler with its two faulty rules left open. With right rules it is sound: a read
 * may go to a block that begins with the killer that the read's earliest block ends with.
 *
 * @param recordsUnder whether a kill of one location is recorded under another
 * @param killedInLoop what the loop with some header kills
 */
public record MendedKillMaps(
    BiPredicate<Location, Location> recordsUnder,
    BiFunction<Blocks, Integer, Set<Location>> killedInLoop) {
  public static final MendedKillMaps SOUND =
      new MendedKillMaps(
          (killed, key) -> killed.equals(Location.ANY) || killed.equals(key),
          (blocks, header) ->
              IntStream.range(0, blocks.size())
                  .filter(block -> blocks.loops().contains(header, block))
                  .flatMap(block -> blocks.fixedNodes(block).stream())
                  .mapToObj(blocks.graph()::node)
                  .flatMap(node -> blocks.graph().kills(node).stream())
                  .collect(Collectors.toSet()));

  Schedule schedule(Graph graph) {
    Graph prepared = Pipeline.prepare(graph, Options.DEFAULT);
    Blocks blocks = prepared.blocks();
    Map<Location, int[]> killers = new HashMap<>();
    return HandPlacement.schedule(
        prepared,
        choice -> {
          List<Integer> allowed = choice.candidates();
          if (choice.isRead() && !choice.node().location().equals(Location.FINAL)) {
            int[] onEntry =
                killers.computeIfAbsent(choice.node().location(), key -> onEntry(blocks, key));
            allowed = allowed(blocks, choice, onEntry);
          }
          return allowed.stream()
              .reduce(
                  (best, next) -> choice.loopDepth(next) <= choice.loopDepth(best) ? next : best)
              .orElseThrow();
        });
  }

  private List<Integer> allowed(Blocks blocks, BlockChoice choice, int[] onEntry) {
    Node read = choice.node();
    int earliest = choice.earliest();
    Ints fixed = blocks.fixedNodes(earliest);
    IntStream afterInput = fixed.stream().skip(fixed.indexOf(read.memory()) + 1L);
    if (lastKiller(blocks, afterInput, read.location(), NONE) != NONE) {
      return List.of(earliest);
    }
    int killer = lastKiller(blocks, fixed.stream(), read.location(), onEntry[earliest]);
    return choice.candidates().stream()
        .filter(block -> block == earliest || onEntry[block] == killer)
        .toList();
  }

  /** The last killer of a location as each block begins. Back edges are never looked at. */
  private int[] onEntry(Blocks blocks, Location key) {
    int[] onEntry = new int[blocks.size()];
    int[] atEnd = new int[blocks.size()];
    for (int block = 0; block < blocks.size(); block++) {
      Set<Integer> arriving = new HashSet<>();
      for (int predecessor : blocks.flow().predecessors(block)) {
        if (predecessor < block) {
          arriving.add(atEnd[predecessor]);
        }
      }
      boolean loopKills =
          blocks.loops().isHeader(block)
              && killedInLoop.apply(blocks, block).stream()
                  .anyMatch(killed -> recordsUnder.test(killed, key));
      onEntry[block] =
          arriving.size() == 1 && !loopKills
              ? arriving.iterator().next()
              : blocks.begin(block).id();
      atEnd[block] = lastKiller(blocks, blocks.fixedNodes(block).stream(), key, onEntry[block]);
    }
    return onEntry;
  }

  private int lastKiller(Blocks blocks, IntStream ids, Location key, int otherwise) {
    Graph graph = blocks.graph();
    return ids.filter(
            id ->
                graph.kills(graph.node(id)).stream()
                    .anyMatch(killed -> recordsUnder.test(killed, key)))
        .reduce(otherwise, (earlier, later) -> later);
  }
}
