package passbook.loop.code;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import passbook.ir.IrConstant;
import passbook.ir.IrInstruction;
import passbook.ir.IrOpcode;
import passbook.ir.IrPredicate;
import passbook.ir.IrType;
import passbook.ir.IrValue;
import passbook.scop.bridge.PureCalls;

/**
 * The IR's operations in Java. An integer of under 32 bits is held in an int whose other bits may
 * be anything, so it is extended wherever they would matter.
 */
final class JavaOperations {
  private static final Map<String, String> SIGNS =
      Map.of(
          "ADD", "+", "SUB", "-", "MUL", "*", "DIV", "/", "REM", "%", "AND", "&", "OR", "|", "XOR",
          "^");
  private static final Map<String, String> RELATIONS =
      Map.of("EQ", "==", "NE", "!=", "LT", "<", "LE", "<=", "GT", ">", "GE", ">=");

  /** C's functions and LLVM's intrinsics that {@code Math} has too. */
  private static final Pattern MATHEMATICS =
      Pattern.compile(
          "(?:llvm\\.)?[sf]?(min|max|abs|sqrt|cbrt|pow|exp|log|log10|a?(?:sin|cos|tan)h?|atan2|hypot|floor|ceil|rint)"
              + "(?:f|num\\..*|\\..*)?");

  private JavaOperations() {}

  static String type(IrType type) {
    if (type instanceof IrType.Int integer && integer.bits() <= Long.SIZE) {
      return integer.bits() == 1 ? "boolean" : integer.bits() > Integer.SIZE ? "long" : "int";
    } else if (type.equals(IrType.FLOAT) || type.equals(IrType.DOUBLE)) {
      return type.toString();
    } else if (type.isPointer()) {
      return "Object";
    }
    throw new Unwritable("Java has no type " + type);
  }

  /** The type of an array's elements. */
  static String storedType(IrType type) {
    int bits = type instanceof IrType.Int integer ? integer.bits() : 0;
    return bits == Byte.SIZE ? "byte" : bits == Short.SIZE ? "short" : type(type);
  }

  static Java constant(IrConstant constant) {
    String type = type(constant.type());
    if (constant instanceof IrConstant.Int integer) {
      return type.equals("boolean")
          ? Java.atom(integer.toString(), type)
          : Java.number(integer.value().longValue(), type);
    } else if (constant instanceof IrConstant.Real real) {
      return real(real.value(), type);
    } else if (constant instanceof IrConstant.Zero || constant instanceof IrConstant.Undefined) {
      return zero(type);
    }
    throw new Unwritable("Java has no constant " + constant);
  }

  static Java zero(String type) {
    return switch (type) {
      case "boolean" -> Java.atom("false", type);
      case "float", "double" -> real(0, type);
      case "int", "long" -> Java.number(0, type);
      default -> Java.atom("null", type);
    };
  }

  private static Java real(double value, String type) {
    boolean isFloat = type.equals("float");
    if (Double.isFinite(value)) {
      return Java.literal(isFloat ? (float) value + "f" : String.valueOf(value), type);
    }
    String name =
        Double.isNaN(value) ? "NaN" : value > 0 ? "POSITIVE_INFINITY" : "NEGATIVE_INFINITY";
    return Java.atom((isFloat ? "Float." : "Double.") + name, type);
  }

  /** An instruction that touches no memory, on its operands or arguments. */
  static Java apply(IrInstruction instruction, List<Java> operands) {
    IrOpcode opcode = instruction.opcode();
    String type = type(instruction.type());
    if (opcode.isBinary()) {
      return binary(instruction, operands.get(0), operands.get(1));
    } else if (opcode.isCast()) {
      return cast(opcode, operands.get(0), instruction.operand(0).type(), instruction.type());
    }
    return switch (opcode) {
      case FNEG -> operands.get(0).negated(type);
      case FREEZE -> operands.get(0);
      case ICMP -> compareIntegers(instruction, operands.get(0), operands.get(1));
      case FCMP -> compareReals(instruction.predicate(), operands.get(0), operands.get(1));
      case SELECT -> select(operands.get(0), operands.get(1), operands.get(2), type);
      case CALL -> call(instruction, operands);
      default -> throw new Unwritable("Java has nothing like '" + instruction + "'");
    };
  }

  private static Java binary(IrInstruction instruction, Java left, Java right) {
    String type = type(instruction.type());
    String word = instruction.opcode().name();
    int bits = bits(instruction.type());
    if (bits == 1 && word.matches("AND|OR|XOR")) {
      return right.text().equals("true") && word.equals("XOR")
          ? left.not()
          : left.test(word.equals("XOR") ? "^" : SIGNS.getOrDefault(word, "").repeat(2), right);
    } else if (bits == 1
        || (bits > Integer.SIZE && bits < Long.SIZE && word.matches(".(DIV|REM|SHR)"))) {
      throw new Unwritable("Java has nothing like '" + instruction + "'");
    }
    return switch (instruction.opcode()) {
      case SUB ->
          left.text().matches("0L?")
              ? right.as(type).negated(type)
              : left.as(type).with("-", right.as(type), type);
      case SHL -> left.as(type).with("<<", right.as(type), type);
      case ASHR -> signed(left, bits).with(">>", right.as(type), type);
      case LSHR -> unsigned(left, bits).with(">>>", right.as(type), type);
      case SDIV -> signed(left, bits).with("/", signed(right, bits), type);
      case SREM -> signed(left, bits).with("%", signed(right, bits), type);
      case UDIV, UREM ->
          Java.call(
              box(type) + (word.equals("UDIV") ? ".divideUnsigned" : ".remainderUnsigned"),
              type,
              unsigned(left, bits),
              unsigned(right, bits));
      default ->
          left.as(type)
              .with(SIGNS.getOrDefault(word.replaceFirst("^F", ""), ""), right.as(type), type);
    };
  }

  static Java cast(IrOpcode opcode, Java value, IrType from, IrType to) {
    String type = type(to);
    boolean isFlag = value.type().equals("boolean") && (bits(from) > 1 || opcode == IrOpcode.ZEXT);
    if (isFlag && to.isInteger() && bits(to) <= Integer.SIZE) {
      return value;
    }
    return switch (opcode) {
      case TRUNC ->
          bits(to) == 1
              ? value.with("&", Java.number(1, "int"), value.type()).as(type)
              : value.as(type);
      case SEXT, SITOFP -> signed(value, bits(from)).as(type);
      case ZEXT, UITOFP -> {
        if (bits(from) == Long.SIZE) {
          throw new Unwritable("Java has no unsigned long to convert");
        }
        yield bits(from) == Integer.SIZE
            ? Java.call("Integer.toUnsignedLong", "long", value.as("int")).as(type)
            : unsigned(value, bits(from)).as(type);
      }
      case FPTRUNC, FPEXT, FPTOSI -> value.as(type);
      case FPTOUI -> value.as("long").as(type);
      case BITCAST -> reinterpret(value, type);
      default -> throw new Unwritable("Java has no addresses to convert");
    };
  }

  private static Java reinterpret(Java value, String type) {
    return switch (type) {
      case "long" -> Java.call("Double.doubleToRawLongBits", type, value);
      case "int" -> Java.call("Float.floatToRawIntBits", type, value);
      case "double" -> Java.call("Double.longBitsToDouble", type, value);
      case "float" -> Java.call("Float.intBitsToFloat", type, value);
      default -> throw new Unwritable("Java has no addresses to convert");
    };
  }

  static Java signed(Java value, int bits) {
    String type = bits > Integer.SIZE ? "long" : "int";
    int spare = (bits > Integer.SIZE ? Long.SIZE : Integer.SIZE) - bits;
    if (value.type().equals("boolean") && bits == 1) {
      return value.choose(Java.number(-1, type), Java.number(0, type), type);
    } else if (spare == 0 || value.type().equals("boolean") || value.text().matches("-?\\d+")) {
      return value.as(type);
    } else if (bits == Byte.SIZE || bits == Short.SIZE) {
      return value.as(bits == Byte.SIZE ? "byte" : "short");
    }
    Java distance = Java.number(spare, "int");
    return value.with("<<", distance, type).with(">>", distance, type);
  }

  /** The low bits of a value. All the bits of an int or a long are left as they are. */
  static Java unsigned(Java value, int bits) {
    String type = bits > Integer.SIZE ? "long" : "int";
    if (bits == Integer.SIZE || bits == Long.SIZE || value.type().equals("boolean")) {
      return value.as(type);
    }
    return bits == Character.SIZE
        ? value.as("char")
        : value.with("&", Java.number((1L << bits) - 1, type), type);
  }

  private static Java compareIntegers(IrInstruction test, Java left, Java right) {
    if (test.operand(0).type().isPointer()) {
      throw new Unwritable("Java has no addresses to compare");
    }
    int bits = bits(test.operand(0).type());
    String predicate = test.predicate().name();
    String relation = relation(predicate);
    if (left.type().equals("boolean") && right.text().equals("0") && predicate.matches("EQ|NE")) {
      return predicate.equals("NE") ? left : left.not();
    } else if (!predicate.startsWith("U")) {
      return signed(left, bits).test(relation, signed(right, bits));
    }
    String method = (bits > Integer.SIZE ? "Long" : "Integer") + ".compareUnsigned";
    return Java.call(method, "int", unsigned(left, bits), unsigned(right, bits))
        .test(relation, Java.number(0, "int"));
  }

  /** The test for one case of a switch. */
  static Java matches(Java key, IrValue label) {
    return signed(key, bits(label.type())).test("==", constant((IrConstant) label));
  }

  /** Java's comparisons fail on NaN, except {@code !=}. */
  private static Java compareReals(IrPredicate predicate, Java left, Java right) {
    return switch (predicate) {
      case TRUE, FALSE -> Java.atom(predicate.name().toLowerCase(Locale.ROOT), "boolean");
      case ONE -> left.test("<", right).test("||", left.test(">", right));
      case ORD -> left.test("<", right).test("||", left.test(">=", right));
      case UEQ -> compareReals(IrPredicate.ONE, left, right).not();
      case UNO -> compareReals(IrPredicate.ORD, left, right).not();
      case ULT -> left.test(">=", right).not();
      case ULE -> left.test(">", right).not();
      case UGT -> left.test("<=", right).not();
      case UGE -> left.test("<", right).not();
      default -> left.test(relation(predicate.name()), right);
    };
  }

  private static String relation(String predicate) {
    return RELATIONS.getOrDefault(predicate.substring(predicate.length() - 2), "");
  }

  private static Java select(Java condition, Java then, Java otherwise, String type) {
    String arms = then + " " + otherwise;
    if (arms.equals("1 0") || arms.equals("0 1")) {
      return arms.equals("1 0") ? condition : condition.not();
    }
    return type.equals("Object")
        ? condition.choose(then, otherwise, type)
        : condition.choose(then.as(type), otherwise.as(type), type);
  }

  private static Java call(IrInstruction call, List<Java> operands) {
    String name = call.calleeName();
    String type = type(call.type());
    Java[] arguments = new Java[operands.size()];
    for (int index = 0; index < arguments.length; index++) {
      IrType declared = call.operand(index).type();
      arguments[index] =
          declared.isInteger() ? signed(operands.get(index), bits(declared)) : operands.get(index);
    }
    Matcher known = MATHEMATICS.matcher(name);
    if (name.startsWith(PureCalls.PACKAGE)) {
      return Java.call(name.substring(PureCalls.PACKAGE.length()), type, arguments);
    } else if (name.startsWith("llvm.fmuladd.")) {
      return arguments[0].with("*", arguments[1], type).with("+", arguments[2], type);
    } else if (!known.matches() || known.group(1).matches("a.*h")) {
      throw new Unwritable("Java has no function " + name);
    } else if (known.group(1).equals("abs")) {
      return Java.call("Math.abs", type, arguments[0]);
    }
    String result = known.group(1).matches("min|max") ? type : "double";
    return Java.call("Math." + known.group(1), result, arguments).as(type);
  }

  static String box(String type) {
    return type.equals("long") ? "Long" : "Integer";
  }

  private static int bits(IrType type) {
    return type instanceof IrType.Int integer ? integer.bits() : 0;
  }
}
