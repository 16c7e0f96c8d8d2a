package passbook.graph;

import java.util.List;
import passbook.source.Internal;
import passbook.source.Spelling;

/** The elements of every array of one kind. Bytecode does not tell booleans from bytes. */
public enum Element implements Place, Location {
  INT(Kind.INT),
  LONG(Kind.LONG),
  FLOAT(Kind.FLOAT),
  DOUBLE(Kind.DOUBLE),
  REF(Kind.REF),
  BYTE(Kind.INT),
  CHAR(Kind.INT),
  SHORT(Kind.INT);

  private final Kind kind;

  Element(Kind kind) {
    this.kind = kind;
  }

  /** The element kind of an array type such as {@code [I}. */
  @Internal
  public static Element ofArray(String descriptor) {
    return switch (descriptor.charAt(1)) {
      case 'I' -> INT;
      case 'J' -> LONG;
      case 'F' -> FLOAT;
      case 'D' -> DOUBLE;
      case 'Z', 'B' -> BYTE;
      case 'C' -> CHAR;
      case 'S' -> SHORT;
      default -> REF;
    };
  }

  @Override
  public Kind kind() {
    return kind;
  }

  @Override
  public Location location() {
    return this;
  }

  @Override
  public List<Kind> address() {
    return List.of(Kind.REF, Kind.INT);
  }

  @Override
  public String toString() {
    return Spelling.of(this) + "[]";
  }
}
