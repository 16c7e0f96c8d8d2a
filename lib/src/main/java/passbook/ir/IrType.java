package passbook.ir;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import passbook.source.Internal;

/** The type of a value. It prints as LLVM spells it. */
public sealed interface IrType extends IrTypeQuestions {
  IrType VOID = new Other("void");
  IrType I1 = new Int(1);
  IrType I8 = new Int(8);
  IrType I32 = new Int(32);
  IrType I64 = new Int(64);
  IrType FLOAT = new Real("float", 32);
  IrType DOUBLE = new Real("double", 64);
  IrType POINTER = new Pointer(null, 0);

  /** An integer of any width, with no sign of its own. */
  @Internal
  record Int(int bits) implements IrType {
    @Override
    public String toString() {
      return "i" + bits;
    }
  }

  /** A floating-point type, such as {@code double}. */
  @Internal
  record Real(String name, int bits) implements IrType {
    @Override
    public String toString() {
      return name;
    }
  }

  /** A typed pointer such as {@code double*}, or {@code ptr}, which has no pointee. */
  @Internal
  record Pointer(@Nullable IrType pointee, int addressSpace) implements IrType {
    @Override
    public String toString() {
      String space = addressSpace == 0 ? "" : " addrspace(" + addressSpace + ")";
      return pointee == null ? "ptr" + space : pointee + space + "*";
    }
  }

  /** {@code [length x element]}. */
  @Internal
  record Array(long length, IrType element) implements IrType {
    @Override
    public String toString() {
      return "[" + length + " x " + element + "]";
    }
  }

  /** A vector. The length of a scalable one is multiplied by a number that the hardware picks. */
  @Internal
  record Vector(long length, IrType element, boolean scalable) implements IrType {
    @Override
    public String toString() {
      return (scalable ? "<vscale x " : "<") + length + " x " + element + ">";
    }
  }

  /** A structure. One that has a name is told apart by that name alone. */
  @Internal
  record Struct(@Nullable String name, List<IrType> fields, boolean packed) implements IrType {
    public Struct {
      fields = List.copyOf(fields);
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Struct struct
          && Objects.equals(name, struct.name)
          && (name != null || (packed == struct.packed && fields.equals(struct.fields)));
    }

    @Override
    public int hashCode() {
      return name == null ? fields.hashCode() : name.hashCode();
    }

    @Override
    public String toString() {
      if (name != null) {
        return IrNames.local(name);
      }
      String body = fields.isEmpty() ? "{}" : "{ " + list(fields) + " }";
      return packed ? "<" + body + ">" : body;
    }
  }

  /** The type of a function. */
  @Internal
  record Signature(IrType result, List<IrType> parameters, boolean variadic) implements IrType {
    public Signature {
      parameters = List.copyOf(parameters);
    }

    @Override
    public String toString() {
      String dots = parameters.isEmpty() ? "..." : ", ...";
      return result + " (" + list(parameters) + (variadic ? dots : "") + ")";
    }
  }

  /**
   * A type with no size, known by its spelling: {@code void}, {@code metadata}, an opaque
   * structure. A named structure also appears so behind a typed pointer, which keeps types free of
   * cycles.
   */
  @Internal
  record Other(String spelling) implements IrType {
    @Override
    public String toString() {
      return spelling;
    }
  }

  private static String list(List<IrType> types) {
    return String.join(", ", types.stream().map(IrType::toString).toList());
  }
}
