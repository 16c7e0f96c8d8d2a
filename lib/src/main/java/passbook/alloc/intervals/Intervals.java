package passbook.alloc.intervals;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import passbook.alloc.Liveness;
import passbook.cfg.Ints;
import passbook.lir.AllocationDecision;
import passbook.lir.AllocationDecision.Action;
import passbook.lir.AllocationDecision.Reason;
import passbook.lir.Edge;
import passbook.lir.Instruction;
import passbook.lir.Interval;
import passbook.lir.Lir;
import passbook.lir.Operand;
import passbook.lir.Operand.Constraint;
import passbook.lir.Operand.Role;
import passbook.lir.Phi;
import passbook.lir.Register;
import passbook.lir.RegisterClass;
import passbook.lir.Slot;
import passbook.lir.Value;
import passbook.source.Interruption;
import passbook.source.PassbookException;
import passbook.source.Spelling;

/**
 * The lifetime of every value and the fixed intervals, built in one pass over the code, with the
 * decisions made about them so far. Each lifetime starts as one interval with no place.
 *
 * <p>A fixed input is not read from the value's own place. A move copies it just before the
 * instruction, so the value is used one position early, and the fixed register is blocked.
 */
public final class Intervals {
  /** In the order of their definitions. */
  final List<Lifetime> inOrder;

  /** The interval that a scan is handling. */
  @Nullable LiveInterval current;

  private final Lir lir;
  private final Liveness liveness;
  private final LoopLayout loops;
  private final FixedIntervals fixed;
  private final Lifetime[] byValue;
  private final List<AllocationDecision> decisions;

  private Intervals(Lir lir) {
    this.lir = lir;
    liveness = Liveness.of(lir);
    loops = new LoopLayout(lir);
    decisions = new ArrayList<>(2 * lir.values().size());
    fixed = new FixedIntervals(lir);
    byValue = new Lifetime[lir.values().size()];
    for (int value = 0; value < byValue.length; value++) {
      byValue[value] =
          new Lifetime(
              lir.value(value), lir.machine().registers(RegisterClass.of(lir.value(value).kind())));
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
  }

  public static Intervals of(Lir lir) {
    Intervals all = new Intervals(lir);
    for (Lifetime lifetime : all.inOrder) {
      lifetime.insert(new LiveInterval(all, lifetime, lifetime.from(), lifetime.to()));
    }
    return all;
  }

  public Lir lir() {
    return lir;
  }

  public Liveness liveness() {
    return liveness;
  }

  public LoopLayout loops() {
    return loops;
  }

  /** Every lifetime, in the order of the definitions. */
  public List<Lifetime> lifetimes() {
    return Collections.unmodifiableList(inOrder);
  }

  /** The lifetime of a value, given by its id. */
  public Lifetime lifetime(int value) {
    return byValue[value];
  }

  /**
   * By register id, the first position at which a call or a fixed operand keeps an interval out of
   * that register, or {@link Positions#NEVER}. A register of another class is blocked from 0. The
   * array is the caller's to change.
   */
  public int[] blockedFrom(LiveInterval interval) {
    return fixed.blockedFrom(interval);
  }

  /** The fixed interval of each register that has one. */
  public List<Interval.Fixed> fixedIntervals() {
    return fixed.toIntervals();
  }

  /** Each assignment, split and spill so far, in order. */
  public List<AllocationDecision> decisions() {
    return Collections.unmodifiableList(decisions);
  }

  /** The error for an instruction whose operands cannot all be given registers. */
  public PassbookException tooFewRegistersAt(int position) {
    return new PassbookException(
        ("`" + lir.instruction(position / 2).op() + "` at " + Positions.readOf(position))
            + (" needs more registers than machine " + lir.machine() + " can give it"));
  }

  void checkRegister(LiveInterval interval, @Nullable Register register) {
    List<Register> registers = interval.registers();
    int index = register == null ? -1 : register.id() - registers.get(0).id();
    if (index < 0 || index >= registers.size() || !registers.get(index).equals(register)) {
      throw new PassbookException(
          ("cannot assign " + register + " to " + interval)
              + (": on " + lir.machine() + " it is no register for that kind of value"));
    }
  }

  void record(
      LiveInterval interval,
      Action action,
      Reason reason,
      int at,
      @Nullable Register register,
      int partner,
      String figures) {
    LiveInterval scanned = current == null ? interval : current;
    boolean isEvicted = action == Action.SPILL && scanned.lifetime() != interval.lifetime();
    int other = isEvicted ? scanned.value().id() : partner;
    AllocationDecision decision =
        new AllocationDecision(
            scanned.from(), interval.value().id(), reason, at, register, other, figures);
    if (decision.action() != action) {
      throw new PassbookException(
          ("Reason." + reason + " is a reason to " + Spelling.of(decision.action()))
              + (", not to " + Spelling.of(action) + " " + interval));
    }
    decisions.add(decision);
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
    lifetime.startsOnStack =
        operand.fixed() instanceof Slot || operand.constraint() == Constraint.STACK;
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
