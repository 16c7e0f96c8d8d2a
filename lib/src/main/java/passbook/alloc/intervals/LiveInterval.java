package passbook.alloc.intervals;

import static passbook.alloc.intervals.Positions.NEVER;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import passbook.lir.AllocationDecision.Action;
import passbook.lir.AllocationDecision.Reason;
import passbook.lir.Interval;
import passbook.lir.Register;
import passbook.lir.Value;
import passbook.source.PassbookException;

/**
 * An interval while it is being allocated: the part of a lifetime between two positions. {@link
 * #assign}, {@link #splitAt} and {@link #spillFrom} change it, and each records a decision.
 */
public final class LiveInterval {
  private final Intervals all;
  private final Lifetime lifetime;
  private final int from;
  private int to;
  private @Nullable Register register;
  private boolean onStack;

  /** How often it has been taken from the unhandled intervals. */
  int turns;

  LiveInterval(Intervals all, Lifetime lifetime, int from, int to) {
    this.all = all;
    this.lifetime = lifetime;
    this.from = from;
    this.to = to;
  }

  public Lifetime lifetime() {
    return lifetime;
  }

  public Value value() {
    return lifetime.value();
  }

  /** Its first position, at which it is live. */
  public int from() {
    return from;
  }

  /** The position after its end. */
  public int to() {
    return to;
  }

  /** Whether it starts at the value's definition. */
  public boolean isFirst() {
    return from == lifetime.from();
  }

  /** Whether it is live at a position, and not in a hole. */
  public boolean covers(int position) {
    return nextLive(position) == position;
  }

  /** The first position, from the given one on, that it covers; or {@link Positions#NEVER}. */
  public int nextLive(int position) {
    int live = position < to ? lifetime.nextLive(Math.max(position, from)) : NEVER;
    return live < to ? live : NEVER;
  }

  /** The first position, from the given one on, that both cover; or {@link Positions#NEVER}. */
  public int nextIntersection(LiveInterval other, int position) {
    return nextIntersection(other, position, NEVER);
  }

  int nextIntersection(LiveInterval other, int start, int limit) {
    for (int position = nextLive(start); position < limit; ) {
      int others = other.nextLive(position);
      if (others == position) {
        return position;
      }
      position = nextLive(others);
    }
    return NEVER;
  }

  /** The first of some positions, from {@code start} on, that it covers. */
  int firstCovered(PositionList positions, int start) {
    for (int position = start; position < to; ) {
      int candidate = positions.get(positions.countBelow(position));
      position = nextLive(candidate);
      if (position == candidate) {
        return position;
      }
    }
    return NEVER;
  }

  /** Where it is live, in order. The gaps are lifetime holes. */
  public List<Interval.Range> ranges() {
    List<Interval.Range> ranges = new ArrayList<>();
    for (int start = from, end; start != NEVER; start = nextLive(end)) {
      end = Math.min(to, lifetime.rangeEnd(start));
      ranges.add(new Interval.Range(start, end));
    }
    return ranges;
  }

  /**
   * The value's next use after a position, or {@link Positions#NEVER}. One that was used earlier in
   * a loop is used again on the next round, which counts as a use at the end of that loop.
   */
  public int nextUse(int position) {
    int nextRound = all.loops().endOfLoopAround(lifetime.lastUseBefore(position + 1), position);
    return Math.min(lifetime.useFrom(position + 1), nextRound);
  }

  /** The positions at which it is defined or used, in order. */
  public List<Integer> uses() {
    List<Integer> uses = new ArrayList<>();
    for (int use = lifetime.useFrom(from); use < to; use = lifetime.useFrom(use + 1)) {
      uses.add(use);
    }
    return uses;
  }

  /** The number of loops around {@link #nextUse}. */
  public int depthOfNextUse(int position) {
    int use = nextUse(position);
    return use == NEVER ? 0 : all.loops().depthAt(use);
  }

  /**
   * The last position, from the given one to the end of its instruction, at which the value must be
   * in a register; or {@link Positions#NONE}.
   */
  public int neededUntil(int position) {
    return lifetime.neededUntil(position);
  }

  /** The registers of its class. */
  public List<Register> registers() {
    return lifetime.registers;
  }

  /** Whether it starts at an instruction that must leave it in a slot. */
  public boolean mustStartOnStack() {
    return isFirst() && lifetime.startsOnStack;
  }

  /** The register in which the instruction at its start must leave it, or null. */
  public @Nullable Register demandedRegister() {
    return isFirst() && lifetime.definedIn instanceof Register demanded ? demanded : null;
  }

  /** A hint: the register of the interval that it was split from, or null. */
  public @Nullable Register previousRegister() {
    return isFirst() ? null : lifetime.intervalAt(from - 1).register;
  }

  /** A hint: the register of a phi that it feeds, or of an input if it is a phi; or null. */
  public @Nullable Register phiRegister() {
    Lifetime partner = lifetime.partner;
    // A phi looks where its input is as the block before ends; any other, at its phi's first place.
    boolean startsPhi = isFirst() && !Positions.isWrite(from);
    return partner == null ? null : partner.intervalAt(startsPhi ? from - 1 : 0).register;
  }

  /** A hint: the register that the value's first fixed use wants, or null. */
  public @Nullable Register wantedRegister() {
    return lifetime.wanted;
  }

  public boolean hasRegister() {
    return register != null;
  }

  /** The register that it was given. */
  public Register register() {
    if (register == null) {
      throw new PassbookException(
          this
              + " has no register: "
              + (onStack
                  ? "it was spilled from its very start"
                  : "none was assigned, or it was then split at its very start"));
    }
    return register;
  }

  public boolean isOnStack() {
    return onStack;
  }

  /** Gives it a register. */
  public void assign(Register chosen, Reason reason) {
    assign(chosen, reason, Value.NONE);
  }

  /** The same, for a reason that concerns another value. */
  public void assign(Register chosen, Reason reason, Value partner) {
    assign(chosen, reason, partner.id());
  }

  private void assign(Register chosen, Reason reason, int partner) {
    all.checkRegister(this, chosen);
    all.record(this, Action.ASSIGN, reason, from, chosen, partner, "");
    register = chosen;
    onStack = false;
  }

  /**
   * Ends it at a position, and returns the rest, which has no place yet. At its own start, the rest
   * is the whole of it.
   */
  public LiveInterval splitAt(int position, Reason reason) {
    return cut(position, Action.SPLIT, reason, "");
  }

  /** As {@link #splitAt}, but the rest is on the stack. */
  public LiveInterval spillFrom(int position, Reason reason) {
    return spillFrom(position, reason, "");
  }

  /** The same, with the numbers behind the choice, for its explanation. */
  public LiveInterval spillFrom(int position, Reason reason, String figures) {
    LiveInterval rest = cut(position, Action.SPILL, reason, figures);
    rest.onStack = true;
    lifetime.needsSlot = true;
    return rest;
  }

  private LiveInterval cut(int position, Action action, Reason reason, String figures) {
    if (position < from || nextLive(position) == NEVER) {
      throw new PassbookException(
          ("cannot split " + this + " at " + Positions.describe(position))
              + (position < from ? ", before its start" : ": it is not live from there on"));
    }
    all.record(this, action, reason, position, register, Value.NONE, figures);
    if (position == from) {
      register = null;
      onStack = false;
      return this;
    }
    LiveInterval rest = new LiveInterval(all, lifetime, nextLive(position), to);
    to = position;
    lifetime.insert(rest);
    return rest;
  }

  /** As in {@code the interval [7, 20) of v3 (low)}. */
  @Override
  public String toString() {
    return "the interval " + new Interval.Range(from, to) + " of " + value();
  }
}
