package passbook.scop;

import java.util.List;
import org.jspecify.annotations.Nullable;
import passbook.ir.IrValue;
import passbook.isl.IslSet;
import passbook.source.Internal;

/**
 * The parameters of a SCoP, and four sets of their values.
 *
 * @param known what always holds, such as the ranges of the types
 * @param assumed what the model relies on, such as inner subscripts staying in bounds
 * @param invalid where the model is wrong, because a number wraps or a loop never ends
 * @param definedBehaviour where the model holds and the program's behaviour is defined
 */
public record ScopContext(
    List<Parameter> parameters,
    IslSet known,
    IslSet assumed,
    IslSet invalid,
    IslSet definedBehaviour) {
  /**
   * An integer that does not change while the SCoP runs.
   *
   * @param expression what it stands for in the program
   * @param value the argument or instruction that it equals; null if it is compound
   */
  public record Parameter(String name, String expression, @Nullable IrValue value) {
    @Internal
    public Parameter {}
  }

  @Internal
  public ScopContext {
    parameters = List.copyOf(parameters);
  }
}
