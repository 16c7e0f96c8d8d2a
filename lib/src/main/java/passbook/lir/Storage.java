package passbook.lir;

/** Where a value can be: in a register or in a stack slot. */
public sealed interface Storage extends MoveSource permits Register, Slot {}
