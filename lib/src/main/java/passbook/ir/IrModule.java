package passbook.ir;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * One file of LLVM IR.
 *
 * @param name the name of the file or cell
 * @param globals variables and functions, declared or defined, in the order of the text
 * @param initializers the first contents of the variables that the file defines
 * @param functions those that have a body
 */
public record IrModule(
    String name,
    IrLayout layout,
    List<IrGlobal> globals,
    Map<IrGlobal, IrValue> initializers,
    List<IrFunction> functions) {
  public IrModule {
    globals = List.copyOf(globals);
    initializers = Collections.unmodifiableMap(new LinkedHashMap<>(initializers));
    functions = List.copyOf(functions);
  }

  public Optional<IrFunction> function(String functionName) {
    return functions.stream().filter(function -> function.name().equals(functionName)).findFirst();
  }

  /** The text of the functions. */
  @Override
  public String toString() {
    return String.join("\n", functions.stream().map(IrFunction::toString).toList());
  }
}
