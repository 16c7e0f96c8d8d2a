package passbook.isl;

import passbook.source.PassbookException;

/** isl is absent, refused a text or an operation, or was stopped at a limit. */
public sealed class IslException extends PassbookException permits IslOutOfBudget {
  private static final long serialVersionUID = 1;

  IslException(String message) {
    super(message);
  }
}
