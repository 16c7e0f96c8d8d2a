package passbook.ir;

import java.util.Optional;
import java.util.stream.Stream;
import passbook.source.Internal;

/**
 * A call that stands for something on which Java may throw. It belongs to no statement: a SCoP's
 * guard takes it over.
 */
@Internal
public enum JavaCheck {
  /** (i64 index, i32 length). */
  IN_BOUNDS("java.inBounds"),
  /** (i1 condition). */
  HOLDS("java.holds"),
  /** (): an array is made here. A SCoP gets it beforehand, so this place must be reached. */
  ALLOCATES("java.allocates");

  /** Marks a function that runs only behind a guard, so that its loops end before a test wraps. */
  public static final String GUARDED = "guarded";

  private final String callee;

  JavaCheck(String callee) {
    this.callee = callee;
  }

  public String callee() {
    return callee;
  }

  /** Whether a value is a length that the program itself never looks at. */
  public static boolean isOnlyUseOf(IrValue value, IrFunction function) {
    return value instanceof IrArgument argument
        && argument.isLength()
        && function.users(value).stream().allMatch(user -> of(user).isPresent());
  }

  public static Optional<JavaCheck> of(IrInstruction instruction) {
    String called = instruction.calleeName();
    return Stream.of(values()).filter(check -> check.callee.equals(called)).findFirst();
  }
}
