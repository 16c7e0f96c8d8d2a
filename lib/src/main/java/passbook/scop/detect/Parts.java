package passbook.scop.detect;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import passbook.ir.IrBlock;
import passbook.source.Internal;
import passbook.source.Interruption;

/** Lists the blocks and non-affine subregions of a region, keeping each subregion's together. */
@Internal
public final class Parts {
  /** An order of the nodes of a depth-first search. */
  public enum Order {
    PREORDER,
    REVERSE_POSTORDER
  }

  private Parts() {}

  static List<Part> of(Region whole, RegionTree tree, Set<Region> nonAffine, Order order) {
    List<Part> parts = new ArrayList<>();
    Deque<Part> pending = new ArrayDeque<>(List.of(new Part(whole.entry(), whole)));
    while (!pending.isEmpty()) {
      Interruption.poll();
      Part part = pending.pop();
      Region region = part.region();
      if (region == null || nonAffine.contains(region)) {
        parts.add(part);
      } else {
        List<Part> inner = search(region, tree, order);
        Collections.reverse(inner);
        inner.forEach(pending::push);
      }
    }
    return parts;
  }

  private record Visit(Part part, Iterator<IrBlock> successors) {}

  private static List<Part> search(Region region, RegionTree tree, Order order) {
    List<Part> preorder = new ArrayList<>();
    Deque<Part> reversePostorder = new ArrayDeque<>();
    Set<IrBlock> seen = new HashSet<>();
    Deque<Visit> path = new ArrayDeque<>();
    Consumer<IrBlock> enter =
        block -> {
          if (region.contains(block) && seen.add(block)) {
            Part part = largestAt(block, region, tree);
            preorder.add(part);
            path.push(new Visit(part, part.successors().iterator()));
          }
        };
    enter.accept(region.entry());
    while (!path.isEmpty()) {
      if (path.element().successors().hasNext()) {
        enter.accept(path.element().successors().next());
      } else {
        reversePostorder.push(path.pop().part());
      }
    }
    return order == Order.PREORDER ? preorder : new ArrayList<>(reversePostorder);
  }

  private static Part largestAt(IrBlock entry, Region whole, RegionTree tree) {
    return new Part(
        entry,
        tree.startingAt(entry).stream()
            .filter(region -> whole.contains(region) && !whole.equals(region))
            .reduce((smaller, larger) -> larger)
            .orElse(null));
  }
}
