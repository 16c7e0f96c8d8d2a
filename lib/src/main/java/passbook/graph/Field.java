package passbook.graph;

import java.util.List;

/** A field, named by the class that declares it, so that each has one name. */
public record Field(String owner, String name, String descriptor, boolean isStatic)
    implements Place, Location {
  @Override
  public Kind kind() {
    return Kind.of(descriptor);
  }

  @Override
  public Location location() {
    return this;
  }

  @Override
  public List<Kind> address() {
    return isStatic ? List.of() : List.of(Kind.REF);
  }

  @Override
  public String toString() {
    return Types.simpleName(owner) + "." + name;
  }
}
