package passbook.verify.registers;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntBinaryOperator;
import org.jspecify.annotations.Nullable;
import passbook.cfg.IntList;
import passbook.lir.Lir;
import passbook.lir.Register;
import passbook.lir.Storage;
import passbook.lir.Value;
import passbook.source.Internal;
import passbook.source.PassbookException;

/**
 * The interval verifier's state: for each register, the id of the value whose unsplit interval it
 * holds, or {@link Value#NONE} for a blank.
 */
public final class IntervalState {
  private final Lir lir;
  private final int[] values;

  private IntervalState(Lir lir, int[] values) {
    this.lir = lir;
    this.values = values;
  }

  /** A state in which every register is blank. */
  public static IntervalState blank(Lir lir) {
    return new IntervalState(lir, IntList.filled(lir.machine().registers().size(), Value.NONE));
  }

  /** A state that says the same, and changes independently of this one. */
  public IntervalState copy() {
    return new IntervalState(lir, values.clone());
  }

  /** The id of the value in a register, or {@link Value#NONE}. */
  public int get(Register register) {
    return values[indexOf(register)];
  }

  /** The value in a register; empty if the register is blank. */
  public Optional<Value> in(Register register) {
    int value = get(register);
    return value == Value.NONE ? Optional.empty() : Optional.of(lir.value(value));
  }

  /** Puts a value in a register, or with {@link Value#NONE} blanks it. */
  public void put(Register register, int value) {
    values[indexOf(register)] = given(value);
  }

  /** A new state, with what a function makes of each register here and in another state. */
  public IntervalState combine(IntervalState other, IntBinaryOperator function) {
    int[] combined = new int[values.length];
    Arrays.setAll(combined, id -> given(function.applyAsInt(values[id], other.values[id])));
    return new IntervalState(lir, combined);
  }

  private int indexOf(Register register) {
    if (register.id() >= values.length) {
      throw new PassbookException(register + " is not a register of " + lir.machine());
    }
    return register.id();
  }

  private int given(int value) {
    if (value < Value.NONE || value >= lir.values().size()) {
      throw new PassbookException(value + " is neither a blank nor a value of " + lir.method());
    }
    return value;
  }

  /** This state with its registers and values spelled out. */
  @Internal
  public VerifierStep.State describe() {
    Map<Storage, List<String>> contents = new LinkedHashMap<>();
    for (Register register : lir.machine().registers()) {
      in(register).ifPresent(value -> contents.put(register, List.of(value.name())));
    }
    return new VerifierStep.State(contents);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof IntervalState state && Arrays.equals(values, state.values);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(values);
  }

  /** One register a line. */
  @Override
  public String toString() {
    StringBuilder text = new StringBuilder();
    for (Register register : lir.machine().registers()) {
      text.append(register + ": " + in(register).map(Value::toString).orElse("-") + "\n");
    }
    return text.toString();
  }
}
