package passbook.scop.bridge;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import passbook.graph.Blocks;
import passbook.graph.Node;
import passbook.graph.Schedule;
import passbook.ir.IrOpcode;
import passbook.ir.IrValue;

/** The selects that stand for the PHIs of a {@link Choice}, whose blocks are passed in order. */
final class Selection {
  private final Blocks blocks;
  private final FunctionWriter code;
  private final Nodes nodes;

  /** The fork, and the blocks passed since. */
  private final List<Integer> passed = new ArrayList<>();

  private final Map<Integer, IrValue> conditions = new HashMap<>();

  Selection(Schedule schedule, FunctionWriter code, Nodes nodes, int fork) {
    this.blocks = schedule.blocks();
    this.code = code;
    this.nodes = nodes;
    passed.add(fork);
  }

  /** What some PHIs of the next block receive. */
  List<IrValue> into(int block, List<Node> phis) {
    List<IrValue> values = phis.stream().map(phi -> value(phi, block)).toList();
    passed.add(block);
    return values;
  }

  /**
   * Works back from the PHI, and finds for each block what the PHI gets if control passes there. A
   * way that misses the PHI may give anything.
   */
  private IrValue value(Node phi, int join) {
    Map<Integer, IrValue> received = new HashMap<>();
    for (int index = passed.size() - 1; index >= 0; index--) {
      int block = passed.get(index);
      List<IrValue> arms = new ArrayList<>();
      for (int next : blocks.flow().successors(block)) {
        if (next == join) {
          arms.add(nodes.value(phi.input(blocks.edgeIntoMerge(block))));
        } else if (received.containsKey(next)) {
          arms.add(received.get(next));
        }
      }
      if (arms.stream().distinct().count() == 2) {
        IrValue condition = conditions.computeIfAbsent(block, this::condition);
        code.as(index == 0 ? phi.origin().variable() : "");
        received.put(
            block,
            code.compute(IrOpcode.SELECT, arms.get(0).type(), condition, arms.get(0), arms.get(1)));
      } else if (!arms.isEmpty()) {
        received.put(block, arms.get(0));
      }
    }
    return requireNonNull(received.get(passed.get(0)));
  }

  private IrValue condition(int block) {
    code.at(blocks.last(block));
    return nodes.condition(blocks.last(block), true);
  }
}
