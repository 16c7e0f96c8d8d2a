package passbook.ir;

import java.util.Collections;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import passbook.source.Internal;
import passbook.source.Spelling;

/**
 * An instruction or constant expression apart from its operands.
 *
 * @param mnemonic its word in the text, which tells opaque operations apart
 * @param predicate the test of a comparison
 * @param elementType the type that a {@code getelementptr} steps over or an {@code alloca} holds
 * @param attributes those written at a call
 */
@Internal
public record IrOperation(
    IrOpcode opcode,
    String mnemonic,
    Set<IrFlag> flags,
    @Nullable IrPredicate predicate,
    @Nullable IrType elementType,
    IrAttributes attributes) {
  public IrOperation {
    flags = Collections.unmodifiableSet(new TreeSet<>(flags));
  }

  /** An operation with no flags or other details. */
  public static IrOperation of(IrOpcode opcode) {
    return new IrOperation(opcode, Spelling.of(opcode), Set.of(), null, null, IrAttributes.NONE);
  }

  public boolean has(IrFlag flag) {
    return flags.contains(flag);
  }

  @Override
  public String toString() {
    StringBuilder text = new StringBuilder(mnemonic);
    flags.forEach(flag -> text.append(' ').append(Spelling.of(flag)));
    return predicate == null ? text.toString() : text + " " + Spelling.of(predicate);
  }
}
