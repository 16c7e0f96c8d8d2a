package passbook.verify;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import passbook.lir.Lir;
import passbook.lir.Register;
import passbook.lir.Storage;
import passbook.lir.Value;

/** What the {@link IntervalVerifier} takes each register to hold: one interval, or a blank. */
public final class IntervalState {
  private final Lir lir;
  private final int[] values;

  IntervalState(Lir lir, int[] values) {
    this.lir = lir;
    this.values = values.clone();
  }

  /** The value whose unsplit interval a register holds; empty if the register is blank. */
  public Optional<Value> in(Register register) {
    int value = values[register.id()];
    return value == Value.NONE ? Optional.empty() : Optional.of(lir.value(value));
  }

  VerifierStep.State describe() {
    Map<Storage, List<String>> contents = new LinkedHashMap<>();
    for (Register register : lir.machine().registers()) {
      in(register).ifPresent(value -> contents.put(register, List.of(value.name())));
    }
    return new VerifierStep.State(contents);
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
