package passbook.frontend.bril;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import passbook.cfg.Ints;
import passbook.frontend.bril.BrilSyntax.Definition;
import passbook.frontend.bril.BrilSyntax.Name;
import passbook.frontend.bril.BrilSyntax.Statement;
import passbook.source.Interruption;

/**
 * Gives a function's variables slots, parameters first, and finds where each is live. A variable
 * that some path reads before it is assigned, or that may hold {@code undef}, has a second slot: a
 * flag that says if it is defined.
 */
final class VariableSlots {
  /** A flag is 0 until its variable is assigned, and then one of these bits. */
  static final int DEFINED = 1;

  static final int UNDEF = 2;

  private final List<String> names;
  private final List<BrilType> types;
  private final Map<String, Integer> slots = new HashMap<>();
  private final BitSet[] liveIn;
  private final BitSet maybeUnassigned;
  private final BitSet maybeUndef = new BitSet();
  private final int[] assignments;

  VariableSlots(Definition function, Map<String, BrilType> typed, BasicBlocks blocks) {
    names = List.copyOf(typed.keySet());
    types = List.copyOf(typed.values());
    names.forEach(name -> slots.put(name, slots.size()));
    assignments = new int[names.size()];
    Arrays.fill(assignments, 0, function.parameters().size(), 1);
    List<Statement> body = blocks.reachable();
    for (Statement statement : body) {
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
    maybeUnassigned = (BitSet) liveIn[0].clone();
    maybeUnassigned.clear(0, function.parameters().size());
    followUndef(body);
  }

  /** Marks what {@code undef} assigns, and all that is copied from there. */
  private void followUndef(List<Statement> body) {
    Map<Integer, List<Integer>> copies = new HashMap<>();
    Deque<Integer> reached = new ArrayDeque<>();
    for (Statement statement : body) {
      if (statement.operator() == Operator.UNDEF) {
        reached.add(slot(Objects.requireNonNull(statement.destination())));
      } else if (statement.operator().isCopy()) {
        copies
            .computeIfAbsent(slot(statement.arguments().get(0)), unused -> new ArrayList<>())
            .add(slot(Objects.requireNonNull(statement.destination())));
      }
    }
    while (!reached.isEmpty()) {
      int slot = reached.remove();
      if (!maybeUndef.get(slot)) {
        maybeUndef.set(slot);
        reached.addAll(copies.getOrDefault(slot, List.of()));
      }
    }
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
    return maybeUnassigned.isEmpty() && maybeUndef.isEmpty() ? names.size() : 2 * names.size();
  }

  int slot(Name variable) {
    return Objects.requireNonNull(slots.get(variable.text()));
  }

  int flag(int slot) {
    return names.size() + slot;
  }

  boolean hasFlag(int slot) {
    return mayBeUnassigned(slot) || mayHoldUndef(slot);
  }

  boolean mayBeUnassigned(int slot) {
    return maybeUnassigned.get(slot);
  }

  boolean mayHoldUndef(int slot) {
    return maybeUndef.get(slot);
  }

  private boolean isFlag(int slot) {
    return slot >= names.size();
  }

  String name(int slot) {
    return Name.written(
        isFlag(slot) ? names.get(slot - names.size()) + " defined" : names.get(slot));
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
