package passbook.source;

/** A place in a file. Lines and columns are counted from 1. */
@Internal
public record Position(String file, int line, int column) {
  /** An error at this place, for the caller to throw. */
  public InputException error(String reason) {
    return new InputException(file, line, column, reason);
  }
}
