package passbook.isl;

import passbook.source.PassbookException;

/** The work given to {@link IslBudget} reached its limit, so its answer is unknown. */
public final class IslOutOfBudget extends PassbookException {
  private static final long serialVersionUID = 1;

  IslOutOfBudget() {
    super("the budget of isl operations ran out");
  }
}
