package passbook.graph;

import java.util.List;

/**
 * What every Bril pointer to one type points at. Bril cannot cast pointers, so the cells of two
 * types never overlap.
 *
 * @param type as Bril writes it: {@code int}, {@code bool}, {@code float}, {@code char} or {@code
 *     ptr<int>}
 */
public record Cell(String type) implements Place, Location {
  @Override
  public Kind kind() {
    return switch (type) {
      case "int" -> Kind.LONG;
      case "float" -> Kind.DOUBLE;
      case "bool", "char" -> Kind.INT;
      default -> Kind.REF;
    };
  }

  @Override
  public Location location() {
    return this;
  }

  @Override
  public List<Kind> address() {
    return List.of(Kind.REF);
  }

  @Override
  public String toString() {
    return "*" + type;
  }
}
