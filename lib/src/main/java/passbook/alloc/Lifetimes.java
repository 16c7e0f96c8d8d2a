package passbook.alloc;

import java.util.ArrayList;
import java.util.List;
import passbook.cfg.Ints;
import passbook.lir.Edge;
import passbook.lir.Instruction;
import passbook.lir.Lir;
import passbook.lir.Operand;
import passbook.lir.Operand.Constraint;
import passbook.lir.Operand.Role;
import passbook.lir.Phi;
import passbook.lir.Register;
import passbook.lir.Slot;
import passbook.lir.Value;
import passbook.source.Interruption;
import passbook.source.PassbookException;

/**
 * The lifetime of every value, and the fixed intervals, built in one pass over the code.
 *
 * <p>A fixed input is not read from the value's own place. A move copies it just before the
 * instruction, so the value is used one position early, and the fixed register is blocked.
 */
final class Lifetimes {
  final Liveness liveness;
  final FixedIntervals fixed;

  /** In the order of their definitions. */
  final List<Lifetime> inOrder;

  private final Lir lir;
  private final Lifetime[] byValue;

  Lifetimes(Lir lir) {
    this.lir = lir;
    liveness = Liveness.of(lir);
    fixed = new FixedIntervals(lir);
    byValue = new Lifetime[lir.values().size()];
    for (int value = 0; value < byValue.length; value++) {
      byValue[value] = new Lifetime(lir.value(value));
    }
    inOrder = new ArrayList<>(byValue.length);
    for (int block = 0; block < lir.blockCount(); block++) {
      Interruption.poll();
      enter(block);
      for (int index = lir.first(block); index <= lir.last(block); index++) {
        visit(index);
      }
      leave(block);
    }
    for (Lifetime lifetime : inOrder) {
      lifetime.pieces.add(new Piece(lifetime, lifetime.from(), lifetime.to()));
    }
  }

  Lifetime of(int value) {
    return byValue[value];
  }

  private void enter(int block) {
    Ints live = liveness.liveIn(block);
    for (int index = 0; index < live.size(); index++) {
      defined(live.get(index)).open(lir.start(block));
    }
    for (Phi phi : lir.phis(block)) {
      define(byValue[phi.value()], lir.start(block), false);
    }
  }

  private void leave(int block) {
    int end = lir.end(block);
    List<Edge> edges = lir.edgesFrom(block);
    for (int arm = 0; arm < edges.size(); arm++) {
      Edge edge = edges.get(arm);
      Ints live = liveness.liveIn(edge.to());
      for (int index = 0; index < live.size(); index++) {
        byValue[live.get(index)].extend(end);
      }
      for (Phi phi : lir.phis(edge.to())) {
        feed(byValue[phi.value()], phi.inputs().get(edge.input()), end - 1);
      }
    }
  }

  private void feed(Lifetime phi, Operand operand, int position) {
    if (operand.value() != Value.NONE) {
      Lifetime input = byValue[operand.value()];
      input.use(position, false);
      input.partner = phi.isDefined() || input.partner == null ? phi : input.partner;
      phi.partner = phi.partner == null ? input : phi.partner;
    }
  }

  private void visit(int index) {
    Instruction instruction = lir.instruction(index);
    fixed.clobber(instruction.clobbers(), 2 * index + 1);
    for (int number = 0; number < instruction.operands().size(); number++) {
      Operand operand = instruction.operands().get(number);
      if (operand.fixed() instanceof Register register) {
        fixed.block(register, operand.role(), index);
      }
      if (!operand.isRead()) {
        write(operand, 2 * index + 1);
      } else if (operand.value() != Value.NONE) {
        read(operand, 2 * index);
      }
    }
  }

  private void read(Operand operand, int position) {
    Lifetime lifetime = defined(operand.value());
    if (operand.constraint() == Constraint.FIXED) {
      lifetime.use(position - 1, false);
      if (lifetime.wanted == null && operand.fixed() instanceof Register register) {
        lifetime.wanted = register;
      }
    } else {
      int last = operand.role() == Role.ALIVE ? position + 1 : position;
      lifetime.use(last, operand.constraint() == Constraint.REGISTER);
      lifetime.needsSlot |= operand.constraint() == Constraint.STACK;
    }
  }

  private void write(Operand operand, int position) {
    Lifetime lifetime = byValue[operand.value()];
    lifetime.definedIn = operand.fixed();
    if (operand.fixed() instanceof Slot slot) {
      lifetime.slot = slot;
    }
    lifetime.startsOnStack = lifetime.slot != null || operand.constraint() == Constraint.STACK;
    define(lifetime, position, !lifetime.startsOnStack && operand.constraint() != Constraint.ANY);
  }

  private void define(Lifetime lifetime, int position, boolean needsRegister) {
    lifetime.open(position);
    lifetime.use(position, needsRegister);
    inOrder.add(lifetime);
  }

  private Lifetime defined(int value) {
    if (!byValue[value].isDefined()) {
      throw new PassbookException(lir.value(value) + " is used before it is defined");
    }
    return byValue[value];
  }
}
