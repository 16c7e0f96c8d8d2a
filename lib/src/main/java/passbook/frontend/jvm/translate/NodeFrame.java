package passbook.frontend.jvm.translate;

import static passbook.graph.Node.NONE;

import java.util.Arrays;
import java.util.List;
import passbook.cfg.IntList;
import passbook.cfg.Ints;
import passbook.frontend.jvm.UnreadableCode;
import passbook.graph.Kind;

/**
 * The JVM's locals and stack at one point, holding nodes where the JVM holds values. A long or a
 * double takes two slots, and the second holds no node.
 */
final class NodeFrame {
  private final int[] slots;
  private final int locals;
  private int top;

  NodeFrame(int locals, int stack) {
    this(IntList.filled(locals + Math.max(stack, 1), NONE), locals, locals);
  }

  private NodeFrame(int[] slots, int locals, int top) {
    this.slots = slots;
    this.locals = locals;
    this.top = top;
  }

  static int width(Kind kind) {
    return kind == Kind.VOID ? 0 : kind == Kind.LONG || kind == Kind.DOUBLE ? 2 : 1;
  }

  NodeFrame copy() {
    return new NodeFrame(slots.clone(), locals, top);
  }

  /** The number of slots in use: the locals, then the stack. */
  int size() {
    return top;
  }

  /** The number of slots that it has room for. */
  int capacity() {
    return slots.length;
  }

  boolean isLocal(int slot) {
    return slot < locals;
  }

  int get(int slot) {
    return slots[slot];
  }

  void set(int slot, int node) {
    slots[slot] = node;
  }

  int load(int slot) {
    if (slot >= locals || slots[slot] == NONE) {
      throw UnreadableCode.invalid("it reads local " + slot + ", which holds no value");
    }
    return slots[slot];
  }

  void push(Kind kind, int node) {
    int at = top;
    grow(width(kind));
    Arrays.fill(slots, at, top, NONE);
    if (kind != Kind.VOID) {
      slots[at] = node;
    }
  }

  int pop(Kind kind) {
    grow(-width(kind));
    if (slots[top] == NONE) {
      throw UnreadableCode.invalid("it takes half of a long or double from the stack");
    }
    return slots[top];
  }

  /** Pops one value of each kind, and returns them in the order in which they were pushed. */
  Ints pop(List<Kind> kinds) {
    int[] values = new int[kinds.size()];
    for (int index = values.length - 1; index >= 0; index--) {
      values[index] = pop(kinds.get(index));
    }
    return Ints.of(values);
  }

  void drop(int count) {
    grow(-count);
  }

  void clearStack() {
    top = locals;
  }

  /** Copies the top {@code count} slots to below the {@code skipped} slots under them. */
  void duplicate(int count, int skipped) {
    grow(-count - skipped);
    int base = top;
    grow(2 * count + skipped);
    System.arraycopy(slots, base, slots, base + count, count + skipped);
    System.arraycopy(slots, base + count + skipped, slots, base, count);
  }

  void swap() {
    int upper = pop(Kind.INT);
    int lower = pop(Kind.INT);
    push(Kind.INT, upper);
    push(Kind.INT, lower);
  }

  private void grow(int count) {
    top += count;
    if (top < locals || top > slots.length) {
      throw UnreadableCode.invalid("its operand stack " + (count < 0 ? "runs empty" : "overflows"));
    }
  }
}
