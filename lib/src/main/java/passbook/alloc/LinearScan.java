package passbook.alloc;

import static passbook.alloc.intervals.Positions.NEVER;
import static passbook.alloc.intervals.Positions.NONE;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import passbook.alloc.intervals.Active;
import passbook.alloc.intervals.Inactive;
import passbook.alloc.intervals.Intervals;
import passbook.alloc.intervals.Lifetime;
import passbook.alloc.intervals.LiveInterval;
import passbook.alloc.intervals.LoopLayout;
import passbook.alloc.intervals.Positions;
import passbook.alloc.intervals.Unhandled;
import passbook.alloc.resolve.Resolution;
import passbook.graph.Schedule;
import passbook.lir.Allocation;
import passbook.lir.AllocationDecision.Reason;
import passbook.lir.Lir;
import passbook.lir.Machine;
import passbook.lir.Register;

/**
 * Linear scan on SSA form, after Wimmer and Mössenböck (2005) and Wimmer and Franz (2010).
 *
 * <p>The <em>unhandled</em> intervals are taken in order of their starts. One that has a register
 * is <em>active</em> where it is live and <em>inactive</em> in a lifetime hole. The current one
 * tries a free register, or else takes a blocked one, or waits on the stack. An interval is split
 * where it cannot keep its place, and the rest is unhandled again. Resolution adds the moves.
 *
 * <p>Instruction {@code i} reads at position {@code 2i} and writes at {@code 2i + 1}. Moves stand
 * before instructions, so an interval can enter a register only at its definition or at a read.
 *
 * <p>Requires that no instruction needs more registers than the machine has. Guarantees that each
 * operand is where its constraint demands, and records why. Leaves the LIR alone.
 */
public final class LinearScan implements ScanAllocator {
  /** Lowers a schedule for a machine, and allocates it. */
  public static Allocation allocate(Schedule schedule, Machine machine) {
    return allocate(Lowering.lower(schedule, machine));
  }

  public static Allocation allocate(Lir lir) {
    return new LinearScan().run(lir);
  }

  /** The cheapest is spilled. This is Belady's rule: the value whose next use is furthest away. */
  @Override
  public double spillCost(SpillHeuristic.Candidate candidate) {
    return -candidate.nextUse();
  }

  @Override
  public Allocation run(Lir lir, SpillHeuristic heuristic, ScanListener listener) {
    Intervals intervals = Intervals.of(lir);
    new Scan(intervals, heuristic, listener).walkIntervals();
    return Resolution.resolve(intervals);
  }

  private static final class Scan {
    private final Intervals intervals;
    private final SpillHeuristic heuristic;
    private final ScanListener listener;
    private final LoopLayout loops;
    private final Unhandled unhandled;
    private final Active active;
    private final Inactive inactive = new Inactive();
    private int position;

    Scan(Intervals intervals, SpillHeuristic heuristic, ScanListener listener) {
      this.intervals = intervals;
      this.heuristic = heuristic;
      this.listener = listener;
      loops = intervals.loops();
      unhandled = new Unhandled(intervals);
      active = new Active(intervals.lir().machine());
    }

    void walkIntervals() {
      while (!unhandled.isEmpty()) {
        LiveInterval current = unhandled.next();
        position = current.from();
        updateActiveAndInactive();
        if (current.mustStartOnStack()) {
          spill(current, position, Reason.STACK_OPERAND);
        } else if (!tryFreeRegister(current)) {
          takeBlockedRegister(current);
        }
        listener.handled(current, intervals);
      }
    }

    /** An interval that has ended is handled, and drops out of both sets. */
    private void updateActiveAndInactive() {
      for (LiveInterval interval : active.removeNotCovering(position)) {
        inactive.add(interval, position);
      }
      for (LiveInterval interval : inactive.removeCovering(position)) {
        active.add(interval);
      }
    }

    /** Takes the register that stays free longest, or a hinted one that is as good. */
    private boolean tryFreeRegister(LiveInterval current) {
      int[] freeUntil = freeUntil(current);
      listener.looked(current, active, freeUntil);
      Register demanded = current.demandedRegister();
      if (demanded != null) {
        assign(current, demanded, freeUntil[demanded.id()], Reason.FIXED);
        return true;
      }
      Register longest = freeLongest(current.registers(), freeUntil);
      int until = freeUntil[longest.id()];
      if (until != NEVER && until <= mustKeepPast(current)) {
        return false;
      }
      Register hint = hint(current, freeUntil, until);
      if (hint != null) {
        assign(current, hint, until, Reason.HINTED);
      } else {
        assign(current, longest, until, until == NEVER ? Reason.FREE : Reason.FREE_LONGEST);
      }
      return true;
    }

    /** By register id, the first position at which the current interval could not be there. */
    private int[] freeUntil(LiveInterval current) {
      int[] freeUntil = intervals.blockedFrom(current);
      for (LiveInterval other : inactive.intersecting(current, freeUntil)) {
        int id = other.register().id();
        freeUntil[id] = Math.min(freeUntil[id], other.nextIntersection(current, position));
      }
      for (LiveInterval other : active) {
        freeUntil[other.register().id()] = position;
      }
      return freeUntil;
    }

    /** Of equals it is the first, so a caller-saved register goes before a callee-saved one. */
    private Register freeLongest(List<Register> registers, int[] freeUntil) {
      Register longest = registers.get(0);
      for (int index = 1; index < registers.size() && freeUntil[longest.id()] != NEVER; index++) {
        if (freeUntil[registers.get(index).id()] > freeUntil[longest.id()]) {
          longest = registers.get(index);
        }
      }
      return longest;
    }

    /** A register that saves a move and stays free as long as any, or null. */
    private @Nullable Register hint(LiveInterval current, int[] freeUntil, int until) {
      for (Register hint :
          Arrays.asList(
              current.previousRegister(), current.phiRegister(), current.wantedRegister())) {
        if (hint != null && freeUntil[hint.id()] >= until) {
          return hint;
        }
      }
      return null;
    }

    /** A register is of no use unless the interval can keep it for its next use. */
    private int mustKeepPast(LiveInterval current) {
      int needed = current.neededUntil(position);
      return needed != NONE ? needed : Math.min(current.nextUse(position), current.to() - 1);
    }

    /** Evicts the holders that cost least, unless it is cheaper for the current one to wait. */
    private void takeBlockedRegister(LiveInterval current) {
      int[] blockedFrom = intervals.blockedFrom(current);
      List<LiveInterval> inTheWay = inactive.intersecting(current, blockedFrom);
      int keepPast = mustKeepPast(current);
      boolean canWait = current.neededUntil(position) == NONE;
      double lowest = Double.POSITIVE_INFINITY;
      if (canWait) {
        lowest = cost(current);
        listener.weighedWaiting(lowest);
      }
      Register best = null;
      for (Register register : current.registers()) {
        if (blockedFrom[register.id()] > keepPast && mayTake(register, current)) {
          double cost = costOfTaking(register, inTheWay);
          listener.weighedTaking(register, cost);
          if (cost < lowest || (best == null && !canWait)) {
            best = register;
            lowest = cost;
          }
        }
      }
      if (best != null) {
        evict(best, inTheWay);
        assign(current, best, blockedFrom[best.id()], Reason.TAKEN);
      } else if (canWait) {
        spill(current, position, Reason.CAN_WAIT);
      } else {
        throw intervals.tooFewRegistersAt(position);
      }
    }

    /** An operand of this instruction yields only to one that needs its register for longer. */
    private boolean mayTake(Register register, LiveInterval current) {
      LiveInterval holder = active.holder(register);
      int needed = holder == null ? NONE : holder.neededUntil(position);
      return needed == NONE || needed < current.neededUntil(position);
    }

    /** A register costs as much as the dearest interval that would lose it. */
    private double costOfTaking(Register register, List<LiveInterval> inTheWay) {
      LiveInterval holder = active.holder(register);
      if (holder != null && holder.neededUntil(position) != NONE) {
        return Double.POSITIVE_INFINITY;
      }
      double cost = holder == null ? Double.NEGATIVE_INFINITY : cost(holder);
      for (LiveInterval other : inTheWay) {
        cost = other.register().equals(register) ? Math.max(cost, cost(other)) : cost;
      }
      return cost;
    }

    private double cost(LiveInterval interval) {
      return heuristic.cost(SpillHeuristic.Candidate.of(interval, position));
    }

    /** Splits the inactive holders where their holes end, and spills the active one. */
    private void evict(Register register, List<LiveInterval> inTheWay) {
      for (LiveInterval other : inTheWay) {
        if (other.register().equals(register)) {
          unhandled.add(other.splitAt(other.nextLive(position), Reason.REGISTER_NEEDED));
        }
      }
      LiveInterval holder = active.remove(register);
      if (holder != null && holder.neededUntil(position) != NONE) {
        unhandled.add(holder.splitAt(position, Reason.REGISTER_NEEDED));
      } else if (holder != null) {
        int split = spillPosition(holder);
        boolean hoisted = split < position && loops.isHoisted(split, position);
        spill(holder, split, hoisted ? Reason.EVICTED_BEFORE_LOOP : Reason.EVICTED);
      }
    }

    /** After its last use; or, if it has had its register for nothing, at its very start. */
    private int spillPosition(LiveInterval holder) {
      int lastUse = holder.lifetime().lastUseBefore(position);
      int split = splitPosition(Math.max(lastUse + 1, holder.from()), position);
      boolean unused = lastUse < holder.from();
      return unused && loops.depthAt(holder.from()) <= loops.entryDepthAt(split)
          ? holder.from()
          : split;
    }

    /** Gives the current interval a register, and splits off what lies from {@code until} on. */
    private void assign(LiveInterval current, Register register, int until, Reason reason) {
      current.assign(register, reason);
      active.add(current);
      int latest = Positions.readOf(until);
      if (until != NEVER && latest > position) {
        int lastUse = Math.max(position, current.lifetime().lastUseBefore(latest));
        int split = splitPosition(lastUse + 1, latest);
        Reason why = split < latest ? Reason.REGISTER_NEEDED_IN_LOOP : Reason.REGISTER_NEEDED;
        unhandled.add(current.splitAt(split, why));
      } else if (until != NEVER) {
        spill(current, until, Reason.CLOBBERED); // By this very instruction.
      }
    }

    /** Leaves an interval on the stack from a position, until a later use is worth a reload. */
    private void spill(LiveInterval interval, int from, Reason reason) {
      LiveInterval rest = interval.spillFrom(from, reason);
      Lifetime lifetime = rest.lifetime();
      int earliest = Positions.writeOf(position) + 1;
      for (int use = lifetime.useFrom(earliest); use < rest.to(); use = lifetime.useFrom(use + 1)) {
        int reload = splitPosition(earliest, Positions.readOf(use));
        boolean hoisted = loops.isHoisted(reload, use);
        // A use that could read the slot is worth it only if that takes the read out of a loop.
        if (lifetime.needsRegisterAt(use) || hoisted) {
          unhandled.add(rest.splitAt(reload, hoisted ? Reason.RELOAD_BEFORE_LOOP : Reason.RELOAD));
          return;
        }
      }
    }

    /** The split position: as late as possible, but in as few loops as possible. */
    private int splitPosition(int earliest, int latest) {
      int outOfLoops = latest;
      while (loops.shallowerBefore(outOfLoops) >= earliest) {
        outOfLoops = loops.shallowerBefore(outOfLoops);
      }
      return outOfLoops; // Return `latest` to turn loop-aware splitting off.
    }
  }
}
