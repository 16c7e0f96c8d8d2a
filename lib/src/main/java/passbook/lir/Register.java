package passbook.lir;

import org.jspecify.annotations.Nullable;

/**
 * A register, wide enough for any value of its class.
 *
 * @param id its index in {@link Machine#registers()}
 * @param callerSaved whether a call destroys it
 */
public record Register(int id, String name, RegisterClass registerClass, boolean callerSaved)
    implements Storage {
  // Moves are ordered by comparing registers, and the id nearly always settles it.
  @Override
  public boolean equals(@Nullable Object other) {
    return this == other
        || (other instanceof Register register
            && id == register.id
            && name.equals(register.name)
            && registerClass == register.registerClass
            && callerSaved == register.callerSaved);
  }

  @Override
  public int hashCode() {
    return id;
  }

  @Override
  public String toString() {
    return name;
  }
}
