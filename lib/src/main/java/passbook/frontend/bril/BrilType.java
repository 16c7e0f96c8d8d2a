package passbook.frontend.bril;

import java.lang.constant.ConstantDesc;
import java.util.List;
import org.jspecify.annotations.Nullable;
import passbook.frontend.bril.BrilSyntax.Literal;
import passbook.graph.Cell;
import passbook.graph.Kind;
import passbook.graph.analysis.Arithmetic;
import passbook.source.Characters;
import passbook.source.Limits;
import passbook.source.Position;

/** A base type under some number of {@code ptr<>}. */
record BrilType(String base, int depth) {
  static final BrilType INT = new BrilType("int", 0);
  static final BrilType BOOL = new BrilType("bool", 0);
  static final BrilType FLOAT = new BrilType("float", 0);
  static final BrilType CHAR = new BrilType("char", 0);

  /** The result of what yields nothing. */
  static final BrilType VOID = new BrilType("void", 0);

  static BrilType of(String base, int depth, Position position) {
    if (!List.of("int", "bool", "float", "char").contains(base)) {
      throw position.error("unknown type " + Characters.describe(base));
    } else if (depth > Limits.NESTING) {
      throw position.error("pointer types are nested more than " + Limits.NESTING + " deep");
    }
    return new BrilType(base, depth);
  }

  boolean isPointer() {
    return depth > 0;
  }

  BrilType pointee() {
    return new BrilType(base, depth - 1);
  }

  /** The cells that a pointer of this type points at. */
  Cell cell() {
    return new Cell(pointee().toString());
  }

  Kind kind() {
    return Kind.of(descriptor());
  }

  String descriptor() {
    return switch (isPointer() ? "ptr" : base) {
      case "int" -> "J";
      case "bool" -> "Z";
      case "float" -> "D";
      case "char" -> "C";
      case "void" -> "V";
      default -> "Ljava/lang/Object;";
    };
  }

  /** What stands in for a value that is undefined. */
  @Nullable ConstantDesc zero() {
    return isPointer() ? null : (ConstantDesc) Arithmetic.box(kind(), 0);
  }

  /** The value of a literal that is declared to have this type. */
  ConstantDesc value(Literal literal) {
    String text = literal.text();
    String complaint = Characters.describe(text) + " is not a constant of type " + this;
    if (!equals(literal.spelling()) && !(equals(FLOAT) && literal.spelling().equals(INT))) {
      throw literal.position().error(complaint);
    } else if (equals(BOOL)) {
      return text.equals("true") ? 1 : 0;
    } else if (equals(FLOAT)) {
      return Double.valueOf(text);
    } else if (equals(CHAR)) {
      if (text.codePointCount(0, text.length()) != 1) {
        throw literal.position().error(complaint);
      }
      return text.codePointAt(0);
    }
    try {
      return Long.valueOf(text);
    } catch (NumberFormatException tooLarge) {
      throw literal.position().error(Characters.describe(text) + " does not fit in 64 bits");
    }
  }

  @Override
  public String toString() {
    return "ptr<".repeat(depth) + base + ">".repeat(depth);
  }
}
