package passbook.isl;

import passbook.source.Internal;

/** The work reached a limit on operations, memory or size, so its answer is unknown. */
public final class IslOutOfBudget extends IslException {
  private static final long serialVersionUID = 1;

  IslOutOfBudget(String message) {
    super(message);
  }

  /** The same failure, in the words of one who knows what the work was. */
  @Internal
  public IslOutOfBudget explained(String message) {
    return new IslOutOfBudget(message);
  }
}
