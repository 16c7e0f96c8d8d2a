package passbook.frontend.llvm;

import java.util.List;
import org.jspecify.annotations.Nullable;
import passbook.ir.IrConstant;
import passbook.ir.IrLayout;
import passbook.ir.IrOpcode;
import passbook.ir.IrType;
import passbook.ir.IrValue;

/** The type rules of one operation, which instructions and constant expressions share. */
final class Typing {
  private final Tokens tokens;
  private final TypeParser types;
  private final Token mnemonic;
  private final IrOpcode opcode;

  Typing(Tokens tokens, TypeParser types, Token mnemonic) {
    this.tokens = tokens;
    this.types = types;
    this.mnemonic = mnemonic;
    this.opcode = Mnemonics.opcode(mnemonic);
  }

  /**
   * Checks an operation that only computes, and gives the type of its result.
   *
   * @param written the target of a cast, or what a {@code getelementptr} steps over
   */
  IrType result(List<Use> uses, @Nullable IrType written) {
    int count = uses.size();
    if (opcode == IrOpcode.GETELEMENTPTR && written != null && count > 0) {
      return elementAddress(written, uses);
    } else if (opcode.isCast() && written != null && count == 1) {
      return cast(uses.get(0), written);
    } else if (opcode == IrOpcode.SELECT && count == 3) {
      require(scalar(uses.get(0).type()).equals(IrType.I1), uses.get(0), "a condition of type i1");
      return same(uses.get(1), uses.get(2));
    } else if ((opcode == IrOpcode.ICMP || opcode == IrOpcode.FCMP) && count == 2) {
      requireNumber(uses.get(0));
      return shapedLike(same(uses.get(0), uses.get(1)), IrType.I1);
    } else if ((opcode.isBinary() && count == 2) || (opcode == IrOpcode.FNEG && count == 1)) {
      requireNumber(uses.get(0));
      return same(uses.get(0), uses.get(count - 1));
    } else if (opcode == IrOpcode.FREEZE && count == 1) {
      return uses.get(0).type();
    }
    throw tokens.error(mnemonic, "these are not the operands of " + mnemonic.text());
  }

  /** Checks that an operand is the address of a value of some type, and gives its address space. */
  int requireAddress(Use address, IrType pointee) {
    IrType type = scalar(address.type());
    int space = type instanceof IrType.Pointer pointer ? pointer.addressSpace() : 0;
    IrType wanted = types.pointerTo(pointee, space);
    require(type.equals(wanted), address, "an address of type " + wanted);
    return space;
  }

  void require(boolean holds, Use use, String wanted) {
    if (!holds) {
      throw tokens.error(
          use.token(), mnemonic.text() + " needs " + wanted + ", but this has type " + use.type());
    }
  }

  IrType same(Use first, Use second) {
    require(first.type().equals(second.type()), second, "another " + first.type());
    return first.type();
  }

  /** The type of one part of an array, vector or structure. */
  IrType part(IrType whole, long index, Token place) {
    if (whole instanceof IrType.Array array) {
      return array.element();
    } else if (whole instanceof IrType.Vector vector) {
      return vector.element();
    } else if (whole instanceof IrType.Struct struct
        && index >= 0
        && index < struct.fields().size()) {
      return struct.fields().get((int) index);
    }
    throw tokens.error(place, "this index selects no part of " + whole);
  }

  static boolean isMadeOf(IrType whole, List<IrType> parts) {
    if (whole instanceof IrType.Array array) {
      return array.length() == parts.size() && parts.stream().allMatch(array.element()::equals);
    } else if (whole instanceof IrType.Vector vector) {
      return vector.length() == parts.size() && parts.stream().allMatch(vector.element()::equals);
    }
    return whole instanceof IrType.Struct struct && struct.fields().equals(parts);
  }

  /** A vector's element, or any other type itself. */
  static IrType scalar(IrType type) {
    return type instanceof IrType.Vector vector ? vector.element() : type;
  }

  /** A vector of elements if the model is a vector, and one element otherwise. */
  static IrType shapedLike(IrType model, IrType element) {
    return model instanceof IrType.Vector vector
        ? new IrType.Vector(vector.length(), element, vector.scalable())
        : element;
  }

  private void requireNumber(Use use) {
    IrType type = scalar(use.type());
    if (mnemonic.text().startsWith("f")) {
      require(type.isReal(), use, "floating-point operands");
    } else {
      require(
          type.isInteger() || (opcode == IrOpcode.ICMP && type.isPointer()),
          use,
          "integer operands");
    }
  }

  private IrType elementAddress(IrType stepped, List<Use> uses) {
    int space = requireAddress(uses.get(0), stepped);
    IrType shape = uses.get(0).type();
    IrType reached = stepped;
    for (int position = 1; position < uses.size(); position++) {
      Use index = uses.get(position);
      require(scalar(index.type()).isInteger(), index, "integer indices");
      shape = index.type() instanceof IrType.Vector ? index.type() : shape;
      reached =
          position == 1 ? reached : part(reached, fieldNumber(index.constant()), index.token());
    }
    return shapedLike(shape, types.pointerTo(reached, space));
  }

  private static long fieldNumber(@Nullable IrValue index) {
    if (index instanceof IrConstant.Aggregate vector && !vector.elements().isEmpty()) {
      return fieldNumber(vector.elements().get(0));
    }
    return index instanceof IrConstant.Int number
        ? number.value().longValue()
        : index instanceof IrConstant.Zero ? 0 : -1;
  }

  private IrType cast(Use use, IrType target) {
    IrType from = scalar(use.type());
    IrType to = scalar(target);
    boolean integers = from.isInteger() && to.isInteger();
    boolean reals = from.isReal() && to.isReal();
    boolean valid =
        switch (opcode) {
          case TRUNC -> integers && bits(from) > bits(to);
          case ZEXT, SEXT -> integers && bits(from) < bits(to);
          case FPTRUNC -> reals && bits(from) > bits(to);
          case FPEXT -> reals && bits(from) < bits(to);
          case FPTOUI, FPTOSI -> from.isReal() && to.isInteger();
          case UITOFP, SITOFP -> from.isInteger() && to.isReal();
          case PTRTOINT -> from.isPointer() && to.isInteger();
          case INTTOPTR -> from.isInteger() && to.isPointer();
          case ADDRSPACECAST -> from.isPointer() && to.isPointer();
          default ->
              from.isPointer() == to.isPointer()
                  && (from instanceof IrType.Other
                      || to instanceof IrType.Other
                      || bits(use.type()) == bits(target));
        };
    if (!valid) {
      throw tokens.error(
          mnemonic, mnemonic.text() + " cannot turn " + use.type() + " into " + target);
    }
    return target;
  }

  private static long bits(IrType type) {
    if (type instanceof IrType.Vector vector) {
      return vector.length() * bits(vector.element());
    }
    return type.isInteger() || type.isReal() ? IrLayout.DEFAULT.bitsOf(type) : 0;
  }
}
