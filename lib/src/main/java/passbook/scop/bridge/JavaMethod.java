package passbook.scop.bridge;

import java.util.List;
import java.util.Map;
import java.util.Set;
import passbook.graph.Schedule;
import passbook.ir.IrArgument;
import passbook.ir.IrBlock;
import passbook.ir.IrFunction;
import passbook.ir.JavaCheck;

/**
 * A Java method in both IRs. The function's entry block computes what no loop changes, its last
 * block returns, and all between is the SCoP.
 *
 * @param inputs what each argument stands for, an owner before its fields
 * @param nonNull the inputs that it looks into. So it does into the rows whose length is an input
 */
public record JavaMethod(
    Schedule schedule,
    IrFunction function,
    Map<JavaInput, IrArgument> inputs,
    Set<JavaInput> nonNull) {
  public IrBlock exit() {
    return function.blocks().get(function.blocks().size() - 1);
  }

  /** Whether the method uses a length as a number. All the rows that it speaks of must have it. */
  public boolean reads(JavaInput.Length length) {
    IrArgument argument = inputs.get(length);
    return argument != null && !JavaCheck.isOnlyUseOf(argument, function);
  }

  /** The arrays whose rows must be equally long. */
  public List<JavaInput> rectangular() {
    return inputs.keySet().stream()
        .filter(JavaInput.Length.class::isInstance)
        .map(JavaInput.Length.class::cast)
        .filter(length -> length.depth() > 0 && reads(length))
        .map(JavaInput.Length::array)
        .toList();
  }
}
