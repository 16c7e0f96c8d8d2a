package passbook.scop.detect;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import passbook.cfg.Dominators;
import passbook.cfg.FlowGraph;
import passbook.cfg.IntList;
import passbook.cfg.Ints;
import passbook.ir.IrBlock;
import passbook.ir.IrFunction;
import passbook.source.Internal;
import passbook.source.Interruption;

/**
 * The canonical regions of a function: those that are not a sequence of smaller ones. Any two are
 * nested or disjoint. A region's exit post-dominates its entry, so only those blocks are tried.
 */
@Internal
public final class RegionTree {
  private final IrFunction function;
  private final Map<IrBlock, Region> innermost = new HashMap<>();
  private final Map<Region, Region> parents = new HashMap<>();
  private final Map<Region, List<Region>> children = new HashMap<>();
  private final List<Region> roots = new ArrayList<>();

  /** For each entry, its regions from the smallest to the largest. */
  private final Map<IrBlock, List<Region>> starting = new HashMap<>();

  RegionTree(IrFunction function) {
    this.function = function;
    Dominators postDominators = postDominators();
    Map<IrBlock, IrBlock> shortcuts = new HashMap<>();
    Ints order = function.flow().reversePostorder();
    for (int index = order.size() - 1; index >= 0; index--) {
      findRegions(function.block(order.get(index)), postDominators, shortcuts);
    }
    order.forEach(id -> nest(function.block(id)));
  }

  List<Region> roots() {
    return roots;
  }

  List<Region> children(Region region) {
    return children.getOrDefault(region, List.of());
  }

  public Optional<Region> parent(Region region) {
    return Optional.ofNullable(parents.get(region));
  }

  public Optional<Region> innermost(IrBlock block) {
    return Optional.ofNullable(innermost.get(block));
  }

  /** The regions with an entry, from the smallest to the largest. */
  List<Region> startingAt(IrBlock entry) {
    return starting.getOrDefault(entry, List.of());
  }

  /** A region together with the block or region that follows it, if the two form a region. */
  Optional<Region> extended(Region region) {
    IrBlock next = region.exit();
    List<Region> following = startingAt(next);
    if (following.isEmpty() && next.successors().size() != 1) {
      return Optional.empty();
    }
    IrBlock exit =
        following.isEmpty() ? next.successors().get(0) : following.get(following.size() - 1).exit();
    return Optional.of(new Region(region.entry(), exit))
        .filter(larger -> larger.size() > region.size() && larger.hasSingleEntry());
  }

  /** Dominators of the reversed graph, in which node 0 is the end and block k is node k + 1. */
  private Dominators postDominators() {
    FlowGraph flow = function.flow();
    Ints[] reversed = new Ints[flow.size() + 1];
    Arrays.setAll(
        reversed, node -> node == 0 ? Ints.EMPTY : flow.predecessors(node - 1).map(id -> id + 1));
    IntList ends = new IntList();
    IntStream.range(0, flow.size())
        .filter(id -> flow.successors(id).isEmpty())
        .forEach(id -> ends.add(id + 1));
    while (true) {
      Interruption.poll();
      reversed[0] = ends.toInts();
      FlowGraph backwards = FlowGraph.of(reversed);
      // An endless loop reaches no end, so its last block is made one.
      OptionalInt stuck =
          flow.reversePostorder().stream()
              .filter(id -> !backwards.isReachable(id + 1))
              .reduce((earlier, later) -> later);
      if (stuck.isEmpty()) {
        return new Dominators(backwards);
      }
      ends.add(stuck.getAsInt() + 1);
    }
  }

  /** A shortcut jumps over the regions that start at a block, so that no sequence is found. */
  private void findRegions(
      IrBlock entry, Dominators postDominators, Map<IrBlock, IrBlock> shortcuts) {
    IrBlock exit = entry;
    IrBlock lastExit = entry;
    while (entry.dominates(exit)) {
      Interruption.poll();
      int node = postDominators.immediate(shortcuts.getOrDefault(exit, exit).id() + 1);
      if (node <= 0) {
        break;
      }
      exit = function.block(node - 1);
      Region region = new Region(entry, exit);
      if (region.hasSingleEntry()) {
        lastExit = exit;
        if (!entry.successors().equals(List.of(exit))) {
          starting.computeIfAbsent(entry, unused -> new ArrayList<>()).add(region);
        }
      }
    }
    if (lastExit != entry) {
      shortcuts.put(entry, shortcuts.getOrDefault(lastExit, lastExit));
    }
  }

  private void nest(IrBlock block) {
    Region around =
        block == function.entry()
            ? null
            : innermost.get(function.block(function.dominators().immediate(block.id())));
    while (around != null && !around.contains(block)) {
      around = parents.get(around);
    }
    List<Region> regions = startingAt(block);
    for (int index = regions.size() - 1; index >= 0; index--) {
      Region region = regions.get(index);
      if (around == null) {
        roots.add(region);
      } else {
        parents.put(region, around);
        children.computeIfAbsent(around, unused -> new ArrayList<>()).add(region);
      }
      around = region;
    }
    if (around != null) {
      innermost.put(block, around);
    }
  }
}
