package passbook.lir;

/** What a {@link Move} can read. */
public sealed interface MoveSource permits Storage, Immediate {}
