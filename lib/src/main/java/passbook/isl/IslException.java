package passbook.isl;

import passbook.source.PassbookException;

/** isl is absent, or refused a text or an operation. */
public final class IslException extends PassbookException {
  private static final long serialVersionUID = 1;

  IslException(String message) {
    super(message);
  }
}
