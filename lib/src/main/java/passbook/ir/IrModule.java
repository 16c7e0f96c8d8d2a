package passbook.ir;

import java.util.List;
import java.util.Optional;
import passbook.source.Internal;

/**
 * One file of LLVM IR.
 *
 * @param name the name of the file or cell
 * @param functions those that have a body
 */
public record IrModule(String name, List<IrFunction> functions) {
  @Internal
  public IrModule {
    functions = List.copyOf(functions);
  }

  /** The function with a name, which is given without its {@code @}. */
  public Optional<IrFunction> function(String functionName) {
    return functions.stream().filter(function -> function.name().equals(functionName)).findFirst();
  }

  /** The text of the functions. */
  @Override
  public String toString() {
    return String.join("\n", functions.stream().map(IrFunction::toString).toList());
  }
}
