package passbook.alloc;

import static java.util.stream.Collectors.joining;

import java.util.BitSet;
import java.util.List;
import java.util.function.BiConsumer;
import passbook.cfg.IntList;
import passbook.cfg.Ints;
import passbook.graph.Blocks;
import passbook.lir.Edge;
import passbook.lir.Lir;
import passbook.lir.Operand;
import passbook.lir.Phi;
import passbook.lir.Value;
import passbook.source.Interruption;
import passbook.source.PassbookException;

/**
 * Which values are live at the ends of each block. Each use is followed backwards to its
 * definition, so the work is the size of the answer, and irreducible flow needs no special care. A
 * phi is not live into its block; its input is live out of the predecessor that it comes from.
 */
public final class Liveness {
  private static final int NONE = -1;

  private final Lir lir;
  private final int[] definedIn;
  private final Ints[] liveIn;

  private Liveness(Lir lir) {
    this.lir = lir;
    definedIn = IntList.filled(lir.values().size(), NONE);
    liveIn = new Ints[lir.blockCount()];
    UseLists uses = new UseLists(definedIn.length);
    for (int block = 0; block < lir.blockCount(); block++) {
      collect(block, uses);
    }
    propagate(uses);
  }

  /** Requires well-formed LIR; for other code it throws, naming a value used before it is set. */
  public static Liveness of(Lir lir) {
    return new Liveness(lir);
  }

  /** For each value, a linked list of the blocks that use it. */
  private static final class UseLists {
    final int[] newest;
    final IntList blocks;
    final IntList older;

    UseLists(int values) {
      newest = IntList.filled(values, NONE);
      blocks = new IntList(values);
      older = new IntList(values);
    }

    void add(int value, int block) {
      if (value != Value.NONE && (newest[value] == NONE || blocks.get(newest[value]) != block)) {
        older.add(newest[value]);
        newest[value] = blocks.size();
        blocks.add(block);
      }
    }
  }

  private void collect(int block, UseLists uses) {
    for (Phi phi : lir.phis(block)) {
      definedIn[phi.value()] = block;
      for (int input = 0; input < phi.inputs().size(); input++) {
        uses.add(phi.inputs().get(input).value(), lir.flow().predecessors(block).get(input));
      }
    }
    for (int index = lir.first(block); index <= lir.last(block); index++) {
      List<Operand> operands = lir.instruction(index).operands();
      for (int number = 0; number < operands.size(); number++) {
        Operand operand = operands.get(number);
        if (!operand.isRead()) {
          definedIn[operand.value()] = block;
        } else if (operand.value() != Value.NONE && definedIn[operand.value()] != block) {
          uses.add(operand.value(), block);
        }
      }
    }
  }

  private void propagate(UseLists uses) {
    IntList[] found = new IntList[liveIn.length];
    for (int block = 0; block < found.length; block++) {
      found[block] = new IntList();
    }
    int[] lastMarked = IntList.filled(liveIn.length, NONE);
    IntList pending = new IntList();
    for (int value = 0; value < definedIn.length; value++) {
      if (uses.newest[value] == NONE) {
        continue;
      }
      Interruption.poll();
      for (int use = uses.newest[value]; use != NONE; use = uses.older.get(use)) {
        pending.add(uses.blocks.get(use));
      }
      while (!pending.isEmpty()) {
        int block = pending.removeLast();
        if (block != definedIn[value] && lastMarked[block] != value) {
          lastMarked[block] = value;
          found[block].add(value);
          pending.addAll(lir.flow().predecessors(block));
        }
      }
    }
    if (!found[0].isEmpty()) {
      throw new PassbookException(
          lir.value(found[0].get(0)) + " is used on a path that does not define it");
    }
    for (int block = 0; block < found.length; block++) {
      liveIn[block] = found[block].toInts();
    }
  }

  /** The ids, rising, of the values that are live on entry to a block. */
  public Ints liveIn(int block) {
    return liveIn[block];
  }

  /** The ids, rising, of the values that are live as a block ends. */
  public Ints liveOut(int block) {
    BitSet live = new BitSet();
    for (Edge edge : lir.edgesFrom(block)) {
      Ints entering = liveIn[edge.to()];
      for (int index = 0; index < entering.size(); index++) {
        live.set(entering.get(index));
      }
      for (Phi phi : lir.phis(edge.to())) {
        int input = phi.inputs().get(edge.input()).value();
        if (input != Value.NONE) {
          live.set(input);
        }
      }
    }
    return Ints.of(live.stream().toArray());
  }

  /**
   * Visits a block's instructions from last to first, each with the values that live across it, and
   * returns those that are live before the first. The visitor must neither change nor keep the set.
   */
  public BitSet walkBack(int block, BiConsumer<Integer, BitSet> visitor) {
    Interruption.poll();
    BitSet live = new BitSet();
    liveOut(block).forEach(live::set);
    for (int index = lir.last(block); index >= lir.first(block); index--) {
      List<Operand> operands = lir.instruction(index).operands();
      operands.stream()
          .filter(operand -> !operand.isRead())
          .forEach(operand -> live.clear(operand.value()));
      visitor.accept(index, live);
      operands.stream()
          .filter(operand -> operand.isRead() && operand.immediate() == null)
          .forEach(operand -> live.set(operand.value()));
    }
    return live;
  }

  /** The code that it is about. */
  public Lir lir() {
    return lir;
  }

  @Override
  public String toString() {
    StringBuilder text = new StringBuilder("Live values in " + lir.method() + "\n");
    for (int block = 0; block < liveIn.length; block++) {
      text.append(Blocks.name(block) + "\n  in   " + names(liveIn(block)));
      text.append("\n  out  " + names(liveOut(block)) + "\n");
    }
    return text.toString();
  }

  private String names(Ints ids) {
    return ids.stream().mapToObj(id -> lir.value(id).toString()).collect(joining(", ", "{", "}"));
  }
}
