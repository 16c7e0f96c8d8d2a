package passbook.fault;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Function;
import passbook.lir.Allocation;
import passbook.source.Interruption;
import passbook.source.PassbookException;

/** The mistakes that can be made in an allocation. Real allocators have shipped the first five. */
public enum Fault {
  /** A register is given to a second value while a later use still expects the first. */
  REUSED_REGISTER(RegisterFaults::reused, "two values of one class in registers at once"),
  /** One predecessor spills a value, another does not, and the merge reloads it. */
  ONE_SIDED_SPILL(SlotFaults::oneSided, "a value in a register at a merge"),
  /** A slot sized for a narrower type lets a wide value overwrite its neighbour. */
  NARROW_SLOT(SlotFaults::narrow, "an 8-byte value and another on the stack at once"),
  /** A move is removed as redundant, in trust of a register that an instruction has destroyed. */
  TRUSTED_SCRATCH(
      MoveFaults::trustedScratch,
      "a block that spills or reloads a value and later reloads it, or a value in a register across an instruction that destroys the scratch register"),
  /** Phi moves are made one after another, so that one destroys the source of the next. */
  SEQUENTIAL_PHI_MOVES(
      MoveFaults::sequential, "an edge on which a phi takes the place that another move reads"),
  /** A value stays in a caller-saved register across a call. */
  CALLER_SAVED_ACROSS_CALL(
      RegisterFaults::acrossCall, "a value in a callee-saved register across a call"),
  /** A reload is left out. */
  DROPPED_RELOAD(MoveFaults::droppedReload, "a reload"),
  /** An instruction reads an operand from a register that it was never put in. */
  WRONG_REGISTER(RegisterFaults::wrong, "an input in a register that is not fixed");

  // The functions are references to static methods, and so immutable.
  @SuppressWarnings("ImmutableEnumChecker")
  private final Function<Victim, List<Sabotage>> finder;

  private final String need;

  Fault(Function<Victim, List<Sabotage>> finder, String need) {
    this.finder = finder;
    this.need = need;
  }

  /** Makes this fault at a place that the seed picks. It may happen to change no result. */
  public Injection inject(Allocation allocation, long seed) {
    return inject(allocation, seed, 1).stream()
        .findFirst()
        .orElseThrow(
            () ->
                new PassbookException(
                    ("the allocation of " + allocation.lir().method() + " has no place for " + this)
                        + (", which needs " + need)
                        + (allocation.intervals().isEmpty()
                            ? ", and the allocator's intervals"
                            : "")));
  }

  /** Up to {@code limit} copies of an allocation, each with this fault at a different place. */
  public List<Injection> inject(Allocation allocation, long seed, int limit) {
    if (limit < 0) {
      throw new PassbookException("the number of faults cannot be negative, but is " + limit);
    }
    Victim victim = new Victim(allocation);
    List<Sabotage> places = new ArrayList<>(finder.apply(victim));
    SplittableRandom random = new SplittableRandom(seed);
    List<Injection> injections = new ArrayList<>();
    while (injections.size() < limit && !places.isEmpty()) {
      Interruption.poll();
      BrokenCopy copy = new BrokenCopy(victim);
      String change = places.remove(random.nextInt(places.size())).apply(copy);
      injections.add(new Injection(this, copy.build(), change));
    }
    return List.copyOf(injections);
  }
}
