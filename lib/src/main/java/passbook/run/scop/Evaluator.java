package passbook.run.scop;

import java.util.List;
import java.util.Objects;
import java.util.function.ToLongFunction;
import java.util.regex.Pattern;
import passbook.ir.IrBlock;
import passbook.ir.IrConstant;
import passbook.ir.IrGlobal;
import passbook.ir.IrInstruction;
import passbook.ir.IrLayout;
import passbook.ir.IrOpcode;
import passbook.ir.IrOperation;
import passbook.ir.IrType;
import passbook.ir.IrValue;
import passbook.ir.JavaCheck;
import passbook.scop.bridge.PureCalls;

/** What both interpreters share: constants, branches, and instructions that touch no memory. */
final class Evaluator {
  // The model has such lists too. With its own, the replay can tell when one of those is wrong.
  private static final Pattern HINT =
      Pattern.compile(
          "llvm\\.(dbg|lifetime|invariant|((var|ptr)\\.)?annotation|donothing|assume)(\\..*)?");
  private static final Pattern MATHEMATICS =
      Pattern.compile(
          "llvm\\.([su](min|max)|f?abs|fma|fmuladd|sqrt|powi?|sin|cos|exp2?|log(2|10)?|floor|ceil"
              + "|trunc|round|rint|copysign|(min|max)num|ctpop|ctlz|cttz|bswap|expect)\\..*");

  private final Inputs inputs;
  private final IrLayout layout;
  private final ToLongFunction<IrValue> variables;

  /** Takes the values of arguments and instructions from {@code variables}. */
  Evaluator(Inputs inputs, IrLayout layout, ToLongFunction<IrValue> variables) {
    this.inputs = inputs;
    this.layout = layout;
    this.variables = variables;
  }

  static boolean isHint(IrInstruction instruction) {
    return HINT.matcher(instruction.calleeName()).matches()
        || JavaCheck.of(instruction).isPresent();
  }

  long value(IrValue value) {
    if (value instanceof IrConstant.Int integer) {
      return IrArithmetic.signed(integer.value().longValue(), IrArithmetic.bits(integer.type()));
    } else if (value instanceof IrConstant.Real real) {
      return IrArithmetic.ofReal(real.value(), real.type());
    } else if (value instanceof IrConstant.Zero || value instanceof IrConstant.Undefined) {
      return 0;
    } else if (value instanceof IrConstant.Expression expression) {
      return apply(expression.operation(), expression.type(), expression.operands());
    } else if (value instanceof IrConstant) {
      throw new NotExecutable("the constant " + value + " is not interpreted");
    }
    return value instanceof IrGlobal
        ? inputs.object(value.reference())
        : variables.applyAsLong(value);
  }

  long compute(IrInstruction instruction) {
    return instruction.is(IrOpcode.CALL)
        ? call(instruction)
        : apply(instruction.operation(), instruction.type(), instruction.operands());
  }

  /** The block that a terminator goes to. */
  IrBlock successor(IrInstruction terminator) {
    List<IrBlock> targets = terminator.blocks();
    if (terminator.is(IrOpcode.BR)) {
      return targets.get(targets.size() == 1 || value(terminator.operand(0)) != 0 ? 0 : 1);
    } else if (!terminator.is(IrOpcode.SWITCH)) {
      throw new NotExecutable("the run ends at '" + terminator + "'");
    }
    for (int index = 1; index < targets.size(); index++) {
      if (value(terminator.operand(index)) == value(terminator.operand(0))) {
        return targets.get(index);
      }
    }
    return targets.get(0);
  }

  private long apply(IrOperation operation, IrType type, List<IrValue> operands) {
    IrOpcode opcode = operation.opcode();
    if (opcode.isBinary()) {
      return IrArithmetic.binary(operation, value(operands.get(0)), value(operands.get(1)), type);
    } else if (opcode.isCast()) {
      return IrArithmetic.cast(opcode, value(operands.get(0)), operands.get(0).type(), type);
    }
    return switch (opcode) {
      case FNEG -> IrArithmetic.ofReal(-real(operands.get(0)), type);
      case FREEZE -> value(operands.get(0));
      case ICMP, FCMP -> holds(operation, operands.get(0), operands.get(1)) ? -1 : 0;
      case SELECT -> value(operands.get(value(operands.get(0)) != 0 ? 1 : 2));
      case GETELEMENTPTR -> address(Objects.requireNonNull(operation.elementType()), operands);
      default -> throw new NotExecutable(operation.mnemonic() + " is not interpreted");
    };
  }

  private boolean holds(IrOperation comparison, IrValue left, IrValue right) {
    return IrArithmetic.compare(
        Objects.requireNonNull(comparison.predicate()), value(left), value(right), left.type());
  }

  private double real(IrValue operand) {
    return IrArithmetic.real(value(operand), operand.type());
  }

  private long address(IrType pointee, List<IrValue> operands) {
    long address = value(operands.get(0));
    IrType type = new IrType.Array(0, pointee);
    for (IrValue operand : operands.subList(1, operands.size())) {
      long index = value(operand);
      if (type instanceof IrType.Struct struct) {
        address += layout.offsetOf(struct, (int) index);
        type = struct.fields().get((int) index);
      } else if (type instanceof IrType.Array array) {
        type = array.element();
        address += index * layout.sizeOf(type);
      } else {
        throw new NotExecutable("an index into " + type + " is not interpreted");
      }
    }
    return address;
  }

  private long call(IrInstruction call) {
    String name = call.calleeName();
    if (name.startsWith(PureCalls.PACKAGE)) {
      return JavaValues.call(call, call.arguments().stream().map(this::value).toList());
    }
    boolean mathematics = MATHEMATICS.matcher(name).matches();
    if (!mathematics && (call.attributes().mayRead() || call.attributes().mayWrite())) {
      throw new NotExecutable("what '" + call + "' does to memory is unknown");
    }
    String word = mathematics ? name.split("\\.", -1)[1] : "";
    IrType type = call.type();
    return switch (word) {
      case "smin", "smax", "umin", "umax" ->
          IrArithmetic.integer(
              word, value(argument(call, 0)), value(argument(call, 1)), IrArithmetic.bits(type));
      case "abs" ->
          IrArithmetic.signed(Math.abs(value(argument(call, 0))), IrArithmetic.bits(type));
      case "expect" -> value(argument(call, 0));
      case "fabs" -> IrArithmetic.ofReal(Math.abs(real(argument(call, 0))), type);
      case "fma", "fmuladd" ->
          IrArithmetic.ofReal(
              real(argument(call, 0)) * real(argument(call, 1)) + real(argument(call, 2)), type);
      // To compare two runs, any function of the arguments serves as well as the real one.
      default ->
          type.equals(IrType.VOID)
              ? 0
              : inputs.any(name + call.arguments().stream().map(this::value).toList(), type);
    };
  }

  private static IrValue argument(IrInstruction call, int position) {
    if (position >= call.arguments().size()) {
      throw new NotExecutable("'" + call + "' has too few arguments");
    }
    return call.operand(position);
  }
}
