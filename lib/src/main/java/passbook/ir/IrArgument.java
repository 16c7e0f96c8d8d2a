package passbook.ir;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import passbook.source.Internal;

/** A parameter of a function. */
public final class IrArgument implements IrValue {

  private final String name;
  private final IrType type;
  private final IrAttributes attributes;
  private @Nullable String variable;

  IrArgument(String name, IrType type, IrAttributes attributes) {

    this.name = name;
    this.type = type;
    this.attributes = attributes;
  }

  void assignTo(String userVariable) {
    variable = variable == null ? userVariable : variable;
  }

  @Override
  @Internal
  public Optional<String> variable() {
    return Optional.ofNullable(variable);
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public IrType type() {
    return type;
  }

  /** Whether no other pointer reaches the same memory: C's {@code restrict}. */
  public boolean isNoAlias() {
    return attributes.has("noalias");
  }

  /** Whether it points to a structure that the source passes by value. */
  @Internal
  public boolean isCopy() {
    return attributes.words().stream().anyMatch(word -> word.startsWith("byval"));
  }

  /** For a pointer that comes from Java: the type of the elements, or the field, that lie there. */
  @Internal
  public Optional<String> javaContents() {
    return attributes.words().stream().filter(word -> word.startsWith("holds(")).findFirst();
  }

  /** Whether it is the length of a Java array, and so is not negative. */
  @Internal
  public boolean isLength() {
    return attributes.has("length");
  }

  @Override
  public String reference() {
    return IrNames.local(name);
  }

  @Override
  public String toString() {
    return reference();
  }
}
