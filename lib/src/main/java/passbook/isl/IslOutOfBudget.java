package passbook.isl;

/** The work reached a limit on operations, memory, time or size, so its answer is unknown. */
public final class IslOutOfBudget extends IslException {
  private static final long serialVersionUID = 1;

  IslOutOfBudget(String message) {
    super(message);
  }
}
