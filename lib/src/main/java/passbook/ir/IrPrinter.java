package passbook.ir;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Spells an instruction that was built, and so has no text. */
final class IrPrinter {
  private IrPrinter() {}

  static String print(IrInstruction instruction) {
    String result = instruction.name().isEmpty() ? "" : instruction.reference() + " = ";
    return result + instruction.operation() + " " + operands(instruction);
  }

  private static String operands(IrInstruction instruction) {
    List<IrValue> operands = instruction.operands();
    IrType type = instruction.type();
    if (instruction.opcode().isCast()) {
      return typed(operands) + " to " + type;
    }
    return switch (instruction.opcode()) {
      case PHI ->
          IntStream.range(0, operands.size())
              .mapToObj(
                  edge -> operands.get(edge).reference() + ", " + instruction.blocks().get(edge))
              .collect(joining(" ], [ ", type + " [ ", " ]"));
      case LOAD -> type + ", " + typed(operands);
      case GETELEMENTPTR -> instruction.elementType() + ", " + typed(operands);
      case CALL ->
          type
              + " "
              + IrNames.global(instruction.calleeName())
              + "("
              + typed(instruction.arguments())
              + ")";
      case BR, SWITCH ->
          Stream.concat(
                  operands.stream().map(operand -> typed(List.of(operand))),
                  instruction.blocks().stream().map(block -> "label " + block))
              .collect(joining(", "));
      case RET -> operands.isEmpty() ? "void" : typed(operands);
      case STORE, SELECT, FNEG, OPAQUE -> typed(operands);
      default -> typed(operands.subList(0, 1)) + ", " + operands.get(1).reference();
    };
  }

  private static String typed(List<IrValue> values) {
    return values.stream().map(each -> each.type() + " " + each.reference()).collect(joining(", "));
  }
}
