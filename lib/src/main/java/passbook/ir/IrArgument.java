package passbook.ir;

/** A parameter of a function. */
public final class IrArgument implements IrValue {

  private final String name;
  private final IrType type;
  private final IrAttributes attributes;

  IrArgument(String name, IrType type, IrAttributes attributes) {

    this.name = name;
    this.type = type;
    this.attributes = attributes;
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

  @Override
  public String reference() {
    return IrNames.local(name);
  }

  @Override
  public String toString() {
    return reference();
  }
}
