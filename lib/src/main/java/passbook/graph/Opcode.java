package passbook.graph;

import passbook.source.Spelling;

/** What a node does. Each comment gives the node's inputs and its {@link Detail}. */
public enum Opcode {
  /** Where control enters. */
  START(Group.BEGIN),
  /** One way out of a branch, by its {@link Detail.Index}. Arm 0 of an {@code if} is "true". */
  ARM(Group.BEGIN),
  /** The exceptional way out of a node that throws; its value is the exception. */
  CATCH(Group.BEGIN),
  /** Where paths meet. A merge with a back edge is a loop header. */
  MERGE(Group.BEGIN),

  /** (left, right), {@link Detail.Comparison}. */
  IF(Group.END),
  /** (key), {@link Detail.Cases}. */
  SWITCH(Group.END),
  /** (value), or no input. */
  RETURN(Group.END),
  /** (exception): leaves the method. */
  THROW(Group.END),

  /** (address), {@link Detail.Access}: a read that is still fixed in the control chain. */
  LOAD(Group.EFFECT),
  /** (address, value), {@link Detail.Access}. */
  WRITE(Group.EFFECT),
  /** (object, offset, expected, new value), {@link Detail.Swap}; yields 1 if it swapped. */
  CAS(Group.EFFECT),
  /** {@link Detail.Type}. */
  NEW(Group.EFFECT),
  /** (object). */
  MONITOR_ENTER(Group.EFFECT),
  /** (object). */
  MONITOR_EXIT(Group.EFFECT),

  /** (arguments), {@link Detail.Call} or {@link Detail.DynamicCall}. */
  CALL(Group.THROWING),
  /** (one length or more), {@link Detail.Type}. */
  NEW_ARRAY(Group.THROWING),
  /** {@link Detail.Type}: runs the class's initialiser, unless it has run. */
  INITIALIZE(Group.THROWING),
  /** (object), {@link Detail.Type}; yields the object, so its users stay below the cast. */
  CAST(Group.THROWING),
  /** (object). */
  NULL_CHECK(Group.THROWING),
  /** (index, length). */
  BOUNDS_CHECK(Group.THROWING),
  /** (divisor), {@link Detail.Operands}. */
  ZERO_CHECK(Group.THROWING),
  /** (array, value): whether the array's class admits the value. */
  STORE_CHECK(Group.THROWING),
  /**
   * (size), {@link Detail.Memory}: Bril's allocation; yields a pointer to its first {@link Cell}.
   */
  ALLOC(Group.THROWING),
  /** (pointer), {@link Detail.Memory}: kills its cells, so that no read sinks below it. */
  FREE(Group.THROWING),
  /** (pointer): whether it is in bounds, and its memory is not freed. */
  WRITABLE_CHECK(Group.THROWING),
  /** (pointer): as {@link #WRITABLE_CHECK}, and whether its cell has been written. */
  READABLE_CHECK(Group.THROWING),
  /** (flag): fails on 0, which says that a Bril variable or result has no value on this path. */
  DEFINED_CHECK(Group.THROWING),
  /** (long): whether it is the number of a Unicode character. */
  CHAR_CHECK(Group.THROWING),

  /** {@link Detail.Index}; pinned to the start. */
  PARAMETER(Group.PINNED),
  /** (one value for each predecessor); pinned to a merge. */
  PHI(Group.PINNED),
  /** (one last kill for each predecessor), {@link Detail.Memory}; pinned to a merge. */
  MEMORY_PHI(Group.PINNED),
  /** (the last kill in the loop), {@link Detail.Memory}; pinned to a loop exit. */
  MEMORY_PROXY(Group.PINNED),

  /** (address), {@link Detail.Access}: a floating read, which also has a memory input. */
  READ(Group.FLOATING),
  /** (the live locals): what an interpreter would need to take over after a side effect. */
  FRAME_STATE(Group.FLOATING),
  /** {@link Detail.Constant} or {@link Detail.StaticFinal}. */
  CONSTANT(Group.FLOATING),
  ADD(Group.FLOATING),
  SUB(Group.FLOATING),
  MUL(Group.FLOATING),
  DIV(Group.FLOATING),
  REM(Group.FLOATING),
  AND(Group.FLOATING),
  OR(Group.FLOATING),
  XOR(Group.FLOATING),
  SHL(Group.FLOATING),
  SHR(Group.FLOATING),
  USHR(Group.FLOATING),
  NEG(Group.FLOATING),
  TO_BYTE(Group.FLOATING),
  TO_CHAR(Group.FLOATING),
  TO_SHORT(Group.FLOATING),
  /** (value), {@link Detail.Operands}: Java's cast between number kinds. */
  CONVERT(Group.FLOATING),
  /** (value), {@link Detail.Operands}: the same bits, from long to double or back. */
  REINTERPRET(Group.FLOATING),
  /** (pointer, distance in cells). */
  POINTER_ADD(Group.FLOATING),
  /** (left, right), {@link Detail.Comparison}; yields 1 or 0. */
  COMPARE(Group.FLOATING),
  /** (left, right), {@link Detail.Operands}; yields -1, 0 or 1, and -1 for NaN. */
  CMPL(Group.FLOATING),
  /** As {@link #CMPL}, but 1 for NaN. */
  CMPG(Group.FLOATING),
  /** (object), {@link Detail.Type}; yields 1 or 0. */
  INSTANCE_OF(Group.FLOATING);

  private enum Group {
    BEGIN,
    END,
    EFFECT,
    THROWING,
    PINNED,
    FLOATING
  }

  private final Group group;

  Opcode(Group group) {
    this.group = group;
  }

  /** Whether it is in the control chain, where its order is given. */
  public boolean isFixed() {
    return group != Group.PINNED && group != Group.FLOATING;
  }

  /** Whether it belongs to a begin node, and takes its value as control arrives there. */
  public boolean isPinned() {
    return group == Group.PINNED;
  }

  /** Whether the scheduler chooses its place. */
  public boolean isFloating() {
    return group == Group.FLOATING;
  }

  public boolean beginsBlock() {
    return group == Group.BEGIN;
  }

  /** Whether it always ends its block. A node that throws does too, if it has a handler. */
  public boolean endsBlock() {
    return group == Group.END;
  }

  /** Whether it may be followed by an {@link #ARM} and a {@link #CATCH}. */
  public boolean canThrow() {
    return group == Group.THROWING;
  }

  public boolean isPhi() {
    return this == PHI || this == MEMORY_PHI;
  }

  @Override
  public String toString() {
    return Spelling.of(this);
  }
}
