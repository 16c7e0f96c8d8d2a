package passbook.alloc;

import static passbook.alloc.Positions.NEVER;
import static passbook.alloc.Positions.isWrite;
import static passbook.alloc.Positions.readOf;
import static passbook.alloc.Positions.writeOf;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import org.jspecify.annotations.Nullable;
import passbook.lir.AllocationDecision;
import passbook.lir.AllocationDecision.Reason;
import passbook.lir.Lir;
import passbook.lir.Register;
import passbook.lir.RegisterClass;
import passbook.lir.Value;
import passbook.source.Interruption;
import passbook.source.PassbookException;

/**
 * The walk over the pieces in order of their starts, which gives each a register or the stack.
 *
 * <p>Moves stand before instructions, so a piece that gets a register starts at its definition or
 * at an even position. One that goes to the stack may start at an odd position: the value is stored
 * before the instruction, which still reads the register.
 */
final class Scan {
  private static final Comparator<Piece> BY_START =
      (left, right) ->
          left.from != right.from ? left.from - right.from : left.value() - right.value();

  final List<AllocationDecision> decisions;

  private final Lir lir;
  private final Lifetimes lifetimes;
  private final LoopLayout layout;
  private final SpillHeuristic heuristic;
  private final RegisterFile file;

  /** The unhandled pieces are these, made by splitting, and the values not yet reached. */
  private final PriorityQueue<Piece> splitOff = new PriorityQueue<>(BY_START);

  /** Told what each choice was made from; null unless the step is traced. */
  private @Nullable ScanOffers offers;

  private int valuesReached;
  private int position;

  Scan(Lir lir, Lifetimes lifetimes, LoopLayout layout, SpillHeuristic heuristic) {
    this.lir = lir;
    this.lifetimes = lifetimes;
    this.layout = layout;
    this.heuristic = heuristic;
    decisions = new ArrayList<>(2 * lifetimes.inOrder.size());
    file = new RegisterFile(lir.machine().registers().size());
  }

  /** Handles every piece that is left. */
  void finish() {
    Piece handled;
    do {
      handled = step();
    } while (handled != null);
  }

  /** Handles the next piece and returns it; null if none is left. */
  @Nullable Piece step() {
    Interruption.poll();
    Piece current = nextUnhandled();
    if (current != null) {
      position = current.from;
      handle(current);
    }
    return current;
  }

  /** Records what the registers offer in the steps from now on. */
  void report(ScanOffers listener) {
    offers = listener;
  }

  private @Nullable Piece nextUnhandled() {
    if (valuesReached < lifetimes.inOrder.size()) {
      Piece fresh = lifetimes.inOrder.get(valuesReached).pieces.get(0);
      if (splitOff.isEmpty() || fresh.from < splitOff.element().from) {
        valuesReached++;
        return fresh;
      }
    }
    return splitOff.poll();
  }

  private void handle(Piece current) {
    Lifetime lifetime = current.lifetime;
    if (current.isFirst() && lifetime.startsOnStack) {
      decide(current, Reason.STACK_OPERAND, position, null);
      spill(current);
      return;
    }
    List<Register> registers = lir.machine().registers(RegisterClass.of(lifetime.value.kind()));
    lifetimes.fixed.turnTo(current);
    if (offers != null) {
      offers.found(
          registers,
          file,
          register -> freeUntil(register, current),
          holder -> layout.nextUse(holder.lifetime, position));
    }
    if (current.isFirst() && lifetime.definedIn instanceof Register register) {
      assign(current, register, freeUntil(register, current), Reason.FIXED);
    } else {
      chooseRegister(current, registers);
    }
  }

  /** Takes the register that stays free longest, or a hinted one that is as good. */
  private void chooseRegister(Piece current, List<Register> registers) {
    Lifetime lifetime = current.lifetime;
    Register longest = registers.get(0);
    int until = freeUntil(longest, current);
    for (int index = 1; index < registers.size() && until != NEVER; index++) {
      int free = freeUntil(registers.get(index), current);
      if (free > until) {
        longest = registers.get(index);
        until = free;
      }
    }
    if (until != NEVER) {
      // A register is of use only if the piece can keep it past this position.
      int needed = lifetime.neededUntil(position);
      int keepPast =
          needed >= 0 ? needed : Math.min(layout.nextUse(lifetime, position), current.to - 1);
      if (until <= keepPast) {
        evictOrWait(current, registers, needed, keepPast);
        return;
      }
    }
    Register hint = hint(current, until);
    Reason reason =
        hint != null ? Reason.HINTED : until == NEVER ? Reason.FREE : Reason.FREE_LONGEST;
    assign(current, hint == null ? longest : hint, until, reason);
  }

  /** A register that saves a move and is free for as long as any is, or null. */
  private @Nullable Register hint(Piece current, int until) {
    Lifetime lifetime = current.lifetime;
    Lifetime partner = lifetime.partner;
    Register previous = null;
    if (!current.isFirst()) {
      previous = lifetime.pieceAt(position - 1).register;
    }
    Register partners = null;
    if (partner != null) {
      // A phi looks where its input is as the block before ends; any other, at its phi's first
      // place.
      boolean startsPhi = current.isFirst() && !isWrite(position);
      partners = partner.pieceAt(startsPhi ? position - 1 : 0).register;
    }
    if (isFreeUntil(previous, current, until)) {
      return previous;
    } else if (isFreeUntil(partners, current, until)) {
      return partners;
    }
    return isFreeUntil(lifetime.wanted, current, until) ? lifetime.wanted : null;
  }

  private boolean isFreeUntil(@Nullable Register register, Piece current, int until) {
    return register != null && freeUntil(register, current) >= until;
  }

  /** Where the current piece could first not be in a register, which is brought up to date. */
  private int freeUntil(Register register, Piece current) {
    file.advance(register.id(), position);
    return file.active(register.id()) != null
        ? position
        : file.freeUntil(register.id(), current, limit(register, current));
  }

  private int limit(Register register, Piece current) {
    return lifetimes.fixed.limit(register, current);
  }

  /** Gives a piece a register, and splits off whatever lies from {@code until} on. */
  private void assign(Piece current, Register register, int until, Reason reason) {
    current.register = register;
    decide(current, reason, position, register);
    int latest = readOf(until);
    if (until != NEVER && latest > position) {
      int lastUse = Math.max(position, current.lifetime.lastUseBefore(latest));
      int split = layout.cheapest(lastUse + 1, latest);
      decide(
          current,
          split < latest ? Reason.REGISTER_NEEDED_IN_LOOP : Reason.REGISTER_NEEDED,
          split,
          register);
      splitOff.add(current.split(split));
    } else if (until != NEVER) {
      decide(current, Reason.CLOBBERED, until, register);
      spill(current.split(until));
    }
    file.classify(current, register.id(), position);
  }

  /**
   * With no register free, takes the one whose holders cost least, or waits on the stack.
   *
   * @param needed the last position of this instruction at which it must have a register, or -1
   * @param keepPast a register is of no use if a fixed interval takes it by this position
   */
  private void evictOrWait(Piece current, List<Register> registers, int needed, int keepPast) {
    Register best = null;
    double bestCost = needed >= 0 ? Double.POSITIVE_INFINITY : cost(current);
    if (offers != null && needed < 0) {
      offers.waitingCosts(bestCost);
    }
    for (Register register : registers) {
      Piece holder = file.active(register.id());
      int holderNeeds = holder == null ? -1 : holder.lifetime.neededUntil(position);
      // An input yields only to an alive operand, which has fewer registers to choose from.
      if (limit(register, current) > keepPast && (holderNeeds < 0 || holderNeeds < needed)) {
        double cost = holderNeeds < 0 ? costOfTaking(register, current) : Double.POSITIVE_INFINITY;
        if (offers != null) {
          offers.takingCosts(register, cost);
        }
        if (cost < bestCost || (best == null && needed >= 0)) {
          best = register;
          bestCost = cost;
        }
      }
    }
    if (best != null) {
      evictHolders(best, current);
      assign(current, best, limit(best, current), Reason.TAKEN);
    } else if (needed < 0) {
      decide(current, Reason.CAN_WAIT, position, null);
      spill(current);
    } else {
      throw new PassbookException(
          ("`" + lir.instruction(position / 2).op() + "` at " + readOf(position))
              + (" needs more registers than machine " + lir.machine() + " can give it"));
    }
  }

  private double costOfTaking(Register register, Piece current) {
    Piece holder = file.active(register.id());
    double cost = holder == null ? Double.NEGATIVE_INFINITY : cost(holder);
    for (Piece other : file.inactiveInTheWay(register.id(), current, limit(register, current))) {
      cost = Math.max(cost, cost(other));
    }
    return cost;
  }

  private double cost(Piece piece) {
    Lifetime lifetime = piece.lifetime;
    int nextUse = layout.nextUse(lifetime, position);
    int usesLeft = lifetime.useCount() - lifetime.useIndex(position + 1);
    int depth = nextUse == NEVER ? 0 : layout.depthAt(nextUse);
    return heuristic.cost(
        new SpillHeuristic.Candidate(
            lifetime.value, position, nextUse, lifetime.to(), usesLeft, depth));
  }

  private void evictHolders(Register register, Piece current) {
    for (Piece other : file.inactiveInTheWay(register.id(), current, limit(register, current))) {
      decide(other, Reason.REGISTER_NEEDED, other.nextChange, register);
      splitOff.add(other.split(other.nextChange));
    }
    Piece holder = file.active(register.id());
    if (holder == null) {
      return;
    }
    file.release(register.id());
    int lastUse = holder.lifetime.lastUseBefore(position);
    boolean mustStayInRegister = holder.lifetime.neededUntil(position) >= 0;
    int split = position;
    if (!mustStayInRegister) {
      split = lastUse < holder.from ? unusedSplit(holder) : layout.cheapest(lastUse + 1, position);
    }
    Piece rest = split == holder.from ? holder : holder.split(split);
    rest.register = null;
    if (mustStayInRegister) {
      decide(holder, Reason.REGISTER_NEEDED, split, register);
      splitOff.add(rest);
      return;
    }
    Reason reason =
        split < position && layout.isHoisted(split, position)
            ? Reason.EVICTED_BEFORE_LOOP
            : Reason.EVICTED;
    decisions.add(
        new AllocationDecision(position, holder.value(), reason, split, register, current.value()));
    spill(rest);
  }

  /**
   * Where to spill a piece that has had its register for nothing: from its start, if that is cheap.
   */
  private int unusedSplit(Piece piece) {
    int cheapest = layout.cheapest(piece.from, position);
    return layout.depthAt(piece.from) <= layout.entryDepth(lir.blockOf(cheapest / 2))
        ? piece.from
        : cheapest;
  }

  /**
   * Leaves a piece on the stack until it is next worth a register, after the current instruction.
   */
  private void spill(Piece piece) {
    Lifetime lifetime = piece.lifetime;
    piece.onStack = true;
    lifetime.needsSlot = true;
    int earliest = writeOf(position) + 1;
    for (int index = lifetime.useIndex(earliest); lifetime.usePosition(index) < piece.to; index++) {
      int use = lifetime.usePosition(index);
      int reload = layout.cheapest(earliest, readOf(use));
      boolean hoisted = layout.isHoisted(reload, use);
      // A use that could read the slot is worth a reload only if that takes the read out of a loop.
      if (lifetime.needsRegister(index) || hoisted) {
        decide(piece, hoisted ? Reason.RELOAD_BEFORE_LOOP : Reason.RELOAD, reload, null);
        splitOff.add(piece.split(reload));
        return;
      }
    }
  }

  private void decide(Piece piece, Reason reason, int at, @Nullable Register register) {
    decisions.add(
        new AllocationDecision(position, piece.value(), reason, at, register, Value.NONE));
  }
}
