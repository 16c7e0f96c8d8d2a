package passbook.lir;

import org.jspecify.annotations.Nullable;
import passbook.source.Internal;
import passbook.source.PassbookException;

/**
 * One value that an instruction reads or writes, and where it has to be.
 *
 * @param value a value's id, or {@link Value#NONE} for a constant
 * @param fixed the place that {@link Constraint#FIXED} demands; otherwise null
 * @param immediate the constant that it is, or null
 */
public record Operand(
    Role role,
    int value,
    Constraint constraint,
    @Nullable Storage fixed,
    @Nullable Immediate immediate) {
  /** When an operand is read or written. */
  public enum Role {
    /** Read before anything is written, so a temp or an output may take its register. */
    INPUT,
    /** Read to the very end, so nothing that the instruction writes may take its register. */
    ALIVE,
    /** A place for the instruction's own use, which holds nothing afterwards. */
    TEMP,
    OUTPUT
  }

  /** Where an operand may be. */
  public enum Constraint {
    REGISTER,
    /** A register or a slot. A constant stays in the instruction, and has no location. */
    ANY,
    FIXED,
    STACK
  }

  public Operand {
    if ((constraint == Constraint.FIXED) != (fixed != null)) {
      throw new PassbookException("a fixed operand names its place, and no other does");
    } else if ((value == Value.NONE) != (immediate != null)) {
      throw new PassbookException("an operand is either a value or a constant");
    }
  }

  @Internal
  public static Operand of(Role role, int value, Constraint constraint) {
    return new Operand(role, value, constraint, null, null);
  }

  @Internal
  public static Operand of(Immediate immediate) {
    return new Operand(Role.INPUT, Value.NONE, Constraint.ANY, null, immediate);
  }

  /** The same operand, tied to one place. */
  @Internal
  public Operand in(Storage place) {
    return new Operand(role, value, Constraint.FIXED, place, immediate);
  }

  /** Whether it is read. An instruction's read operands are its operation's inputs, in order. */
  public boolean isRead() {
    return role == Role.INPUT || role == Role.ALIVE;
  }

  /** Whether an allocation must say where it is: true of all but a constant left immediate. */
  public boolean needsLocation() {
    return immediate == null || fixed != null;
  }
}
