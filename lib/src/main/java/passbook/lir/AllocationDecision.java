package passbook.lir;

import org.jspecify.annotations.Nullable;

/**
 * One choice that an allocator made, and why.
 *
 * @param position where the scan stood; without a scan, where the interval starts
 * @param at where the choice takes effect
 * @param register the register that is given, lost or blocked, if the reason concerns one
 * @param other the value that took the register or was coalesced with it, or {@link Value#NONE}
 * @param figures the numbers behind the choice, in words; or the empty string
 */
public record AllocationDecision(
    int position,
    int value,
    Reason reason,
    int at,
    @Nullable Register register,
    int other,
    String figures) {
  /** A decision that no figures explain. */
  public AllocationDecision(
      int position, int value, Reason reason, int at, @Nullable Register register, int other) {
    this(position, value, reason, at, register, other, "");
  }

  /** What was done. */
  public enum Action {
    ASSIGN,
    SPLIT,
    SPILL,
    STORE
  }

  /** Why it was done. {@code CHOSEN}, {@code SPLIT} and {@code SPILLED} suit any rule. */
  public enum Reason {
    CHOSEN(Action.ASSIGN, "gets %s"),
    FIXED(Action.ASSIGN, "gets %s, where its instruction must leave it"),
    HINTED(Action.ASSIGN, "gets %s, which saves a move"),
    FREE(Action.ASSIGN, "gets %s, which is free for as long as it lives"),
    FREE_LONGEST(Action.ASSIGN, "gets %s, which stays free longest"),
    TAKEN(Action.ASSIGN, "takes %s, the spill heuristic's choice, since none is free"),
    COALESCED(Action.ASSIGN, "gets %s, and needs no move: conservative coalescing joined it"),
    OPTIMISTIC(
        Action.ASSIGN, "gets %s: it was a potential spill, but its neighbours left a colour"),
    SPLIT(Action.SPLIT, "is split"),
    PRECOLOURED(Action.SPLIT, "is split, so that it may leave the place where it must start"),
    DEFINED(Action.SPLIT, "is split, to have a register where it is defined"),
    REGISTER_NEEDED(Action.SPLIT, "is split, since %s is needed for something else"),
    REGISTER_NEEDED_IN_LOOP(Action.SPLIT, "is split outside the loop in which %s is needed"),
    RELOAD(Action.SPLIT, "is split, to be reloaded for its next use"),
    RELOAD_BEFORE_LOOP(Action.SPLIT, "is split, to be reloaded before the loop that uses it"),
    SPILLED(Action.SPILL, "goes to the stack"),
    STACK_OPERAND(Action.SPILL, "starts on the stack, where its instruction must leave it"),
    CAN_WAIT(Action.SPILL, "goes to the stack: no register is free until its next use"),
    CLOBBERED(Action.SPILL, "goes to the stack, since the instruction destroys %s"),
    EVICTED(Action.SPILL, "goes to the stack, and gives up %s"),
    EVICTED_BEFORE_LOOP(Action.SPILL, "goes to the stack outside the loop, and gives up %s"),
    UNCOLOURED(
        Action.SPILL,
        "is spilled: it cost least for its degree, and its neighbours took every colour"),
    BLOCKED(Action.SPILL, "is spilled: calls or fixed operands take each register while it lives"),
    CROWDED(Action.SPILL, "is spilled: it cost least where far more values live than registers"),
    STORED_AT_DEFINITION(Action.STORE, "is stored once, where it is defined"),
    STORED_AT_DOMINATOR(Action.STORE, "is stored once, in a block above all its spills"),
    STORED_AT_SPILLS(Action.STORE, "is stored where it leaves its register, which costs least");

    private final Action action;
    private final String wording;

    Reason(Action action, String wording) {
      this.action = action;
      this.wording = wording;
    }
  }

  public Action action() {
    return reason.action;
  }

  /** The decision as a sentence. */
  public String explain(Lir lir) {
    return ("at " + at + ", " + lir.value(value) + " ")
        + reason.wording.replace("%s", String.valueOf(register))
        + (other == Value.NONE ? "" : " to " + lir.value(other))
        + (figures.isEmpty() ? "" : " (" + figures + ")");
  }
}
