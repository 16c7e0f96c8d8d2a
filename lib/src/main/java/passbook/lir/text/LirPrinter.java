package passbook.lir.text;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import passbook.cfg.Ints;
import passbook.graph.Blocks;
import passbook.graph.Method;
import passbook.graph.Op;
import passbook.graph.Opcode;
import passbook.graph.text.FormatVersion;
import passbook.graph.text.OpPrinter;
import passbook.lir.Allocation;
import passbook.lir.Edge;
import passbook.lir.Immediate;
import passbook.lir.Instruction;
import passbook.lir.Lir;
import passbook.lir.Move;
import passbook.lir.Operand;
import passbook.lir.Phi;
import passbook.lir.Register;
import passbook.lir.Storage;
import passbook.lir.Value;
import passbook.source.Lexer;

/** Writes LIR, with an allocation's locations and moves if there is one. */
public final class LirPrinter {

  private final Lir lir;
  private final @Nullable Allocation allocation;
  private final StringBuilder text = new StringBuilder();

  public LirPrinter(Lir lir, @Nullable Allocation allocation) {
    this.lir = lir;
    this.allocation = allocation;
  }

  /** In version 1 no float is passed in an integer register. */
  private boolean needsSecondVersion() {
    List<Op> ops = lir.instructions().stream().map(Instruction::op).toList();
    return ops.stream().anyMatch(FormatVersion::needsSecond)
        || Stream.concat(
                Stream.of(lir.method()),
                ops.stream().filter(op -> op.code() == Opcode.CALL).map(Op::callee))
            .map(Method::parameterKinds)
            .anyMatch(kinds -> !lir.machine().passedAs(kinds).equals(kinds));
  }

  public String print() {
    text.append("lir " + FormatVersion.name(needsSecondVersion()) + " ")
        .append(OpPrinter.method(lir.method()));
    text.append("\nmachine ").append(lir.machine()).append('\n');
    for (int block = 0; block < lir.blockCount(); block++) {
      block(block);
    }
    return text.toString();
  }

  private void block(int block) {
    Ints successors = lir.flow().successors(block);
    text.append(Blocks.name(block)).append(successors.isEmpty() ? "" : " -> ");
    text.append(successors.stream().mapToObj(Blocks::name).collect(joining(", "))).append(":\n");
    for (Phi phi : lir.phis(block)) {
      line("", phi(block, phi));
    }
    for (int index = lir.first(block); index <= lir.last(block); index++) {
      moves(allocation == null ? List.of() : allocation.movesBefore(index));
      line(Integer.toString(2 * index), instruction(index));
    }
    for (Edge edge : lir.edgesFrom(block)) {
      if (allocation != null && !allocation.movesOn(edge).isEmpty()) {
        text.append("edge ").append(edge).append(":\n");
        moves(allocation.movesOn(edge));
      }
    }
  }

  private void moves(List<Move> moves) {
    moves.forEach(move -> line("", move.toString()));
  }

  private void line(String position, String content) {
    text.append(" ".repeat(Math.max(0, 5 - position.length()))).append(position);
    text.append("  ").append(content).append('\n');
  }

  private String phi(int block, Phi phi) {
    Map<Integer, String> inputs = new TreeMap<>();
    for (int index = 0; index < phi.inputs().size(); index++) {
      int from = lir.flow().predecessors(block).get(index);
      inputs.put(from, Blocks.name(from) + ": " + subject(phi.inputs().get(index)));
    }
    Value value = lir.value(phi.value());
    return declaration(value)
        + at(allocation == null ? null : allocation.location(phi))
        + (" = phi (" + String.join(", ", inputs.values()) + ")")
        + sourceLine(value.origin().line());
  }

  public String instruction(int index) {
    Instruction instruction = lir.instruction(index);
    StringJoiner reads = new StringJoiner(", ", " (", ")").setEmptyValue("");
    StringJoiner temps = new StringJoiner(", ", " temps (", ")").setEmptyValue("");
    StringJoiner outputs = new StringJoiner(", ", "", " = ").setEmptyValue("");
    for (int number = 0; number < instruction.operands().size(); number++) {
      Operand operand = instruction.operands().get(number);
      String place =
          constraint(operand) + at(allocation == null ? null : allocation.location(index, number));
      switch (operand.role()) {
        case INPUT -> reads.add(subject(operand) + place);
        case ALIVE -> reads.add("alive " + subject(operand) + place);
        case TEMP -> temps.add(declaration(lir.value(operand.value())) + place);
        case OUTPUT -> outputs.add(declaration(lir.value(operand.value())) + place);
      }
    }
    return outputs
        + OpPrinter.print(instruction.op())
        + reads
        + temps
        + clobbers(instruction)
        + sourceLine(instruction.line());
  }

  private String clobbers(Instruction instruction) {
    List<Register> implied = instruction.isCall() ? lir.machine().callerSaved() : List.of();
    return instruction.clobbers().equals(implied)
        ? ""
        : instruction.clobbers().stream()
            .map(Register::name)
            .collect(joining(", ", " clobbers (", ")"));
  }

  private String subject(Operand operand) {
    Immediate immediate = operand.immediate();
    return immediate == null ? lir.value(operand.value()).name() : immediate.toString();
  }

  private static String declaration(Value value) {
    String variable = value.origin().variable();
    return value.name()
        + ": "
        + value.kind()
        + (variable.isEmpty() ? "" : " as " + Lexer.quoteIfNeeded(variable));
  }

  private static String constraint(Operand operand) {
    return switch (operand.constraint()) {
      case REGISTER -> "";
      case ANY -> operand.immediate() == null ? " any" : "";
      case FIXED -> " fixed " + operand.fixed();
      case STACK -> " stack";
    };
  }

  private static String at(@Nullable Storage storage) {
    return storage == null ? "" : " @" + storage;
  }

  private static String sourceLine(int line) {
    return line == 0 ? "" : " line " + line;
  }
}
