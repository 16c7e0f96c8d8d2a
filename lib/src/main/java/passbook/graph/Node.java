package passbook.graph;

import java.util.function.IntConsumer;
import java.util.function.IntUnaryOperator;
import passbook.cfg.Ints;
import passbook.source.Internal;
import passbook.source.PassbookException;

/**
 * One node of a sea of nodes. Every edge points from a node to what it needs, by id. For {@code x =
 * box.a; box.b = 1; return x}, once its read floats:
 *
 * <pre>
 * n0 = start
 * n1 = parameter.ref 0 at n0
 * n2 = null-check (n1) after n0
 * n3 = read Box.a: int (n1) memory n0 guard n2
 * n4 = constant 1
 * n5 = write Box.b: int (n1, n4) after n2
 * n6 = return (n3) after n5
 * </pre>
 *
 * @param id its number, which it keeps from pass to pass
 * @param inputs the values that it uses; for a memory phi or proxy, the kills that it stands for
 * @param control for a fixed node, the one before it (a merge has several); for a pinned node, the
 *     begin node that it belongs to; empty for a floating node
 * @param memory for a floating read, the last kill of its location; else {@link #NONE}
 * @param guard the check or arm that makes a floating node safe to run, or {@link #NONE}
 * @param state the frame state of a side effect, or {@link #NONE}
 */
public record Node(
    int id, Op op, Ints inputs, Ints control, int memory, int guard, int state, Origin origin) {
  @Internal
  public Node {}

  /** Stands for "no node". */
  public static final int NONE = -1;

  /** A node with no memory input, guard or frame state. */
  public Node(int id, Op op, Ints inputs, Ints control, Origin origin) {
    this(id, op, inputs, control, NONE, NONE, NONE, origin);
  }

  public Opcode code() {
    return op.code();
  }

  public Kind kind() {
    return op.kind();
  }

  public boolean is(Opcode code) {
    return op.code() == code;
  }

  public int input(int index) {
    if (index < 0 || index >= inputs.size()) {
      throw new PassbookException(
          this + " has no input " + index + "; it has " + inputs.size() + ", counted from 0");
    }
    return inputs.get(index);
  }

  /** The location of a node that has one: a read, a write, a CAS, a memory phi or a proxy. */
  public Location location() {
    Location location = op.location();
    if (location == null) {
      throw new PassbookException(this + " has no location");
    }
    return location;
  }

  /** Passes on the id of everything that it needs but control: inputs, memory, guard and state. */
  public void forEachDependency(IntConsumer action) {
    for (int index = 0; index < inputs.size(); index++) {
      action.accept(inputs.get(index));
    }
    if (memory != NONE) {
      action.accept(memory);
    }
    if (guard != NONE) {
      action.accept(guard);
    }
    if (state != NONE) {
      action.accept(state);
    }
  }

  @Internal
  public Node withId(int newId) {
    return new Node(newId, op, inputs, control, memory, guard, state, origin);
  }

  public Node withOp(Op newOp) {
    return new Node(id, newOp, inputs, control, memory, guard, state, origin);
  }

  public Node withInputs(Ints newInputs) {
    return new Node(id, op, newInputs, control, memory, guard, state, origin);
  }

  public Node withControl(Ints newControl) {
    return new Node(id, op, inputs, newControl, memory, guard, state, origin);
  }

  public Node withMemory(int newMemory) {
    return new Node(id, op, inputs, control, newMemory, guard, state, origin);
  }

  public Node withGuard(int newGuard) {
    return new Node(id, op, inputs, control, memory, newGuard, state, origin);
  }

  public Node withState(int newState) {
    return new Node(id, op, inputs, control, memory, guard, newState, origin);
  }

  public Node withOrigin(Origin newOrigin) {
    return new Node(id, op, inputs, control, memory, guard, state, newOrigin);
  }

  /** This node with every id in it mapped. The mapping must keep {@link #NONE}. */
  Node renumbered(IntUnaryOperator newId) {
    return new Node(
        newId.applyAsInt(id),
        op,
        inputs.map(newId),
        control.map(newId),
        newId.applyAsInt(memory),
        newId.applyAsInt(guard),
        newId.applyAsInt(state),
        origin);
  }

  /** As in {@code n5}. */
  public String name() {
    return name(id);
  }

  @Internal
  public static String name(int id) {
    return "n" + id;
  }

  @Override
  public String toString() {
    return name() + " " + op;
  }
}
