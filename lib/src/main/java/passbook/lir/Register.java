package passbook.lir;

/**
 * A register, wide enough for any value of its class.
 *
 * @param id its index in {@link Machine#registers()}
 * @param callerSaved whether a call destroys it
 */
public record Register(int id, String name, RegisterClass registerClass, boolean callerSaved)
    implements Storage {
  @Override
  public String toString() {
    return name;
  }
}
