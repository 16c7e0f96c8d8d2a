package passbook.frontend.bril;

import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import passbook.cfg.Ints;
import passbook.frontend.bril.Syntax.Definition;
import passbook.frontend.bril.Syntax.Name;
import passbook.frontend.bril.Syntax.Statement;
import passbook.source.Interruption;

/**
 * Gives a function's variables slots, parameters first, and finds where each is live. A variable
 * that some path reads before it is assigned has a second slot: a flag that says if it is defined.
 */
final class Variables {
  private final List<String> names;
  private final List<BrilType> types;
  private final Map<String, Integer> slots = new HashMap<>();
  private final BitSet[] liveIn;
  private final BitSet maybeUndefined;
  private final int[] assignments;

  Variables(Definition function, Map<String, BrilType> typed, BasicBlocks blocks) {
    names = List.copyOf(typed.keySet());
    types = List.copyOf(typed.values());
    names.forEach(name -> slots.put(name, slots.size()));
    assignments = new int[names.size()];
    Arrays.fill(assignments, 0, function.parameters().size(), 1);
    for (Statement statement : function.body()) {
      if (statement.destination() != null) {
        assignments[slot(statement.destination())]++;
      }
    }
    liveIn = new BitSet[blocks.flow().size()];
    Arrays.setAll(liveIn, block -> new BitSet());
    Ints order = blocks.flow().reversePostorder();
    for (boolean changed = true; changed; ) {
      changed = false;
      for (int index = order.size() - 1; index >= 0; index--) {
        changed |= updateLiveness(blocks, order.get(index));
      }
    }
    maybeUndefined = (BitSet) liveIn[0].clone();
    maybeUndefined.clear(0, function.parameters().size());
  }

  private boolean updateLiveness(BasicBlocks blocks, int block) {
    Interruption.poll();
    BitSet live = new BitSet();
    blocks.flow().successors(block).forEach(successor -> live.or(liveIn[successor]));
    List<Statement> statements = blocks.statements(block);
    for (int index = statements.size() - 1; index >= 0; index--) {
      Statement statement = statements.get(index);
      if (statement.destination() != null) {
        live.clear(slot(statement.destination()));
      }
      statement.arguments().forEach(argument -> live.set(slot(argument)));
    }
    boolean changed = !live.equals(liveIn[block]);
    liveIn[block] = live;
    return changed;
  }

  int slotCount() {
    return maybeUndefined.isEmpty() ? names.size() : 2 * names.size();
  }

  int slot(Name variable) {
    return Objects.requireNonNull(slots.get(variable.text()));
  }

  int flag(int slot) {
    return names.size() + slot;
  }

  boolean hasFlag(int slot) {
    return maybeUndefined.get(slot);
  }

  private boolean isFlag(int slot) {
    return slot >= names.size();
  }

  String name(int slot) {
    return isFlag(slot) ? names.get(slot - names.size()) + " defined" : names.get(slot);
  }

  BrilType type(int slot) {
    return isFlag(slot) ? BrilType.BOOL : types.get(slot);
  }

  /** The slots that are live on entry to a block: the variables in order, then their flags. */
  Ints liveSlots(int block) {
    BitSet live = liveIn[block];
    IntStream flags = live.stream().filter(this::hasFlag).map(this::flag);
    return Ints.of(IntStream.concat(live.stream(), flags).toArray());
  }

  /** Whether a slot can have different values on two edges into a block where it is live. */
  boolean varies(int slot) {
    return isFlag(slot) || hasFlag(slot) || assignments[slot] > 1;
  }
}
