package passbook.alloc;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;
import passbook.alloc.intervals.Active;
import passbook.alloc.intervals.Intervals;
import passbook.alloc.intervals.LiveInterval;
import passbook.alloc.intervals.Positions;
import passbook.lir.Allocation;
import passbook.lir.AllocationDecision;
import passbook.lir.Interval;
import passbook.lir.Lir;
import passbook.lir.Register;
import passbook.lir.Value;
import passbook.source.Internal;

/**
 * One run of a scan, as its listener heard it. The intervals after every step would take space
 * quadratic in the method, so they are made when asked for, from the decisions up to that step.
 */
@Internal
public final class ScanTrace {
  /** The four sets of intervals. */
  public enum State {
    UNHANDLED,
    /** In a register, and live at the position. */
    ACTIVE,
    /** In a register, but in a lifetime hole. */
    INACTIVE,
    /** Ended, or on the stack. */
    HANDLED
  }

  /**
   * An interval as it stands after a step.
   *
   * @param register null if it is unhandled or on the stack
   */
  public record Entry(
      int value, List<Interval.Range> ranges, State state, @Nullable Register register) {}

  /**
   * A register as the scan found it, before it chose. {@link Integer#MAX_VALUE} stands for never.
   *
   * @param holder the value that is active in it, or {@link Value#NONE}
   * @param freeUntil where the current interval could first not be in it
   * @param nextUse the holder's next use
   * @param cost the heuristic's cost of taking it; empty if one was free, or this one cannot be had
   */
  public record Offer(
      Register register, int holder, int freeUntil, int nextUse, OptionalDouble cost) {}

  /**
   * The value that was handled at a position, and what was decided.
   *
   * @param offers the registers of the value's class; none if it must start on the stack
   * @param costOfWaiting the heuristic's cost of spilling the value itself, if that was weighed
   */
  public record Step(
      int position,
      int value,
      List<AllocationDecision> decisions,
      List<Offer> offers,
      OptionalDouble costOfWaiting) {}

  private final List<Step> steps = new ArrayList<>();
  private final Allocation result;

  public ScanTrace(Lir lir, ScanAllocator allocator, SpillHeuristic heuristic) {
    result = allocator.run(lir, heuristic, new Recorder(steps));
  }

  /** The allocation that the run came to. */
  public Allocation result() {
    return result;
  }

  public List<Step> steps() {
    return Collections.unmodifiableList(steps);
  }

  /** Every interval after a step. */
  public List<Entry> entriesAfter(int index) {
    Intervals intervals = Intervals.of(result.lir());
    for (Step step : steps.subList(0, index + 1)) {
      step.decisions().forEach(decision -> replay(decision, intervals));
    }
    int position = steps.get(index).position();
    return intervals.lifetimes().stream()
        .flatMap(lifetime -> lifetime.intervals().stream())
        .map(
            interval ->
                new Entry(
                    interval.value().id(),
                    interval.ranges(),
                    state(interval, position),
                    interval.hasRegister() ? interval.register() : null))
        .toList();
  }

  private static void replay(AllocationDecision decision, Intervals intervals) {
    LiveInterval interval = intervals.lifetime(decision.value()).intervalAt(decision.at());
    switch (decision.action()) {
      case ASSIGN -> interval.assign(requireNonNull(decision.register()), decision.reason());
      case SPLIT -> interval.splitAt(decision.at(), decision.reason());
      default -> interval.spillFrom(decision.at(), decision.reason());
    }
  }

  private static State state(LiveInterval interval, int position) {
    if (!interval.hasRegister()) {
      return interval.isOnStack() ? State.HANDLED : State.UNHANDLED;
    } else if (interval.covers(position)) {
      return State.ACTIVE;
    }
    return interval.nextLive(position) == Positions.NEVER ? State.HANDLED : State.INACTIVE;
  }

  private static final class Recorder implements ScanListener {
    private final List<Step> steps;
    private final Map<Register, Offer> offers = new LinkedHashMap<>();
    private OptionalDouble costOfWaiting = OptionalDouble.empty();
    private int decided;

    Recorder(List<Step> steps) {
      this.steps = steps;
    }

    @Override
    public void looked(LiveInterval current, Active active, int[] freeUntil) {
      for (Register register : current.registers()) {
        LiveInterval holder = active.holder(register);
        int value = holder == null ? Value.NONE : holder.value().id();
        int nextUse = holder == null ? Positions.NEVER : holder.nextUse(current.from());
        offers.put(
            register,
            new Offer(register, value, freeUntil[register.id()], nextUse, OptionalDouble.empty()));
      }
    }

    @Override
    public void weighedWaiting(double cost) {
      costOfWaiting = OptionalDouble.of(cost);
    }

    @Override
    public void weighedTaking(Register register, double cost) {
      offers.computeIfPresent(
          register,
          (same, offer) ->
              new Offer(
                  register,
                  offer.holder(),
                  offer.freeUntil(),
                  offer.nextUse(),
                  OptionalDouble.of(cost)));
    }

    @Override
    public void handled(LiveInterval current, Intervals intervals) {
      List<AllocationDecision> all = intervals.decisions();
      List<AllocationDecision> made = List.copyOf(all.subList(decided, all.size()));
      steps.add(
          new Step(
              current.from(),
              current.value().id(),
              made,
              List.copyOf(offers.values()),
              costOfWaiting));
      decided = all.size();
      offers.clear();
      costOfWaiting = OptionalDouble.empty();
    }
  }
}
