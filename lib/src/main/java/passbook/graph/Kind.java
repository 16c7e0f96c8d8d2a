package passbook.graph;

import passbook.source.Spelling;

/** The kind of a value, as the JVM's stack sees it: a boolean, byte, char or short is an int. */
public enum Kind {
  INT,
  LONG,
  FLOAT,
  DOUBLE,
  REF,
  VOID;

  /** The kind of a JVM type descriptor such as {@code I} or {@code Ljava/lang/String;}. */
  public static Kind of(String descriptor) {
    return of(descriptor.charAt(0));
  }

  static Kind of(char firstOfDescriptor) {
    return switch (firstOfDescriptor) {
      case 'Z', 'B', 'C', 'S', 'I' -> INT;
      case 'J' -> LONG;
      case 'F' -> FLOAT;
      case 'D' -> DOUBLE;
      case 'V' -> VOID;
      default -> REF;
    };
  }

  public boolean isFloatingPoint() {
    return this == FLOAT || this == DOUBLE;
  }

  /** The width of a value in a register or stack slot. */
  public int bytes() {
    return switch (this) {
      case VOID -> 0;
      case INT, FLOAT -> 4;
      case LONG, DOUBLE, REF -> 8;
    };
  }

  @Override
  public String toString() {
    return Spelling.of(this);
  }
}
