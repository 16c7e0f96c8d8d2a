package passbook.scop.bridge;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import passbook.graph.Graph;
import passbook.graph.Kind;
import passbook.graph.Node;
import passbook.ir.IrArgument;
import passbook.ir.IrAttributes;
import passbook.ir.IrBlock;
import passbook.ir.IrBuilder;
import passbook.ir.IrFunction;
import passbook.ir.IrGlobal;
import passbook.ir.IrInstruction;
import passbook.ir.IrLayout;
import passbook.ir.IrOpcode;
import passbook.ir.IrOperation;
import passbook.ir.IrPredicate;
import passbook.ir.IrType;
import passbook.ir.IrValue;
import passbook.ir.JavaCheck;
import passbook.source.Position;
import passbook.source.SourceText;
import passbook.source.Spelling;

/** The function being written. Each instruction takes its line from the node in hand. */
final class FunctionWriter {
  private static final IrAttributes PURE =
      IrAttributes.of("readnone", "nounwind", "willreturn", "speculatable");

  private final IrBuilder builder = new IrBuilder(IrLayout.DEFAULT);
  private final Graph graph;
  private final String file;
  private final Map<String, Integer> namesTaken = new HashMap<>();
  private final Map<List<Object>, IrValue> computedAhead = new HashMap<>();
  private final IrBlock entry;
  private IrBlock block;
  private int line;
  private int numbered;
  private String nextVariable = "";

  FunctionWriter(Graph graph, String file) {
    this.graph = graph;
    this.file = file;
    line = graph.start().origin().line();
    if (!graph.sourceLines().isEmpty()) {
      builder.source(new SourceText(file, String.join("\n", graph.sourceLines())));
    }
    entry = builder.block(claim("entry"));
    block = entry;
  }

  /** The type of a value of a kind. */
  static IrType type(Kind kind) {
    return switch (kind) {
      case INT -> IrType.I32;
      case LONG -> IrType.I64;
      case FLOAT -> IrType.FLOAT;
      case DOUBLE -> IrType.DOUBLE;
      case REF -> IrType.POINTER;
      case VOID -> IrType.VOID;
    };
  }

  /** The type in which memory holds a Java type. */
  static IrType storedType(String descriptor) {
    return switch (descriptor) {
      case "Z", "B" -> IrType.I8;
      case "C", "S" -> new IrType.Int(Short.SIZE);
      default -> type(Kind.of(descriptor));
    };
  }

  void at(Node node) {
    line = node.origin().line() == 0 ? line : node.origin().line();
  }

  IrBlock block() {
    return block;
  }

  /** Starts a block, to which the instructions go from now on. */
  IrBlock open(String name) {
    block = builder.block(claim(name.isEmpty() ? "line" + line : name));
    return block;
  }

  /** Goes back to a block that has no terminator yet. */
  void resume(IrBlock earlier) {
    block = earlier;
  }

  IrArgument argument(String variable, IrType type, String... attributes) {
    String name = variable.replace("[0]", ".row").replaceAll("[^\\w.]+", "_");
    IrArgument argument = builder.argument(claim(name), type, IrAttributes.of(attributes));
    builder.variable(argument, variable);
    return argument;
  }

  /** Has the next instruction hold a variable of the user's, if the name is not empty. */
  FunctionWriter as(String variable) {
    nextVariable = variable;
    return this;
  }

  /** Whether a value is known before the SCoP starts. */
  boolean isKnownAhead(IrValue value) {
    return !(value instanceof IrInstruction instruction) || instruction.block() == entry;
  }

  IrValue compute(IrOpcode opcode, IrType type, IrValue... operands) {
    return compute(IrOperation.of(opcode), type, List.of(operands));
  }

  IrValue compare(IrPredicate predicate, IrValue left, IrValue right) {
    IrOpcode opcode = left.type().isReal() ? IrOpcode.FCMP : IrOpcode.ICMP;
    return compute(operation(opcode, predicate, null), IrType.I1, List.of(left, right));
  }

  IrValue call(String callee, IrType result, List<IrValue> arguments) {
    return compute(IrOperation.of(IrOpcode.CALL), result, called(callee, result, arguments));
  }

  /** What follows from the inputs alone goes into the entry block, and so can be a parameter. */
  private IrValue compute(IrOperation operation, IrType type, List<IrValue> operands) {
    if (!operands.stream().allMatch(this::isKnownAhead)) {
      return add(block, operation, type, operands);
    }
    IrValue value =
        computedAhead.computeIfAbsent(
            List.of(operation, type, operands), unused -> add(entry, operation, type, operands));
    nextVariable = "";
    return value;
  }

  IrValue address(IrType element, IrValue array, IrValue index) {
    IrOperation step = operation(IrOpcode.GETELEMENTPTR, null, element);
    return add(block, step, IrType.POINTER, List.of(array, index));
  }

  void check(JavaCheck check, IrValue... arguments) {
    List<IrValue> operands = called(check.callee(), IrType.VOID, List.of(arguments));
    add(block, IrOperation.of(IrOpcode.CALL), IrType.VOID, operands);
  }

  /** Adds an instruction that keeps its place. A PHI or a branch is connected later. */
  IrInstruction fixed(IrOpcode opcode, IrType type, IrValue... operands) {
    return add(block, IrOperation.of(opcode), type, List.of(operands));
  }

  void connect(IrInstruction instruction, List<IrValue> operands, List<IrBlock> blocks) {
    builder.connect(instruction, operands, blocks);
  }

  /** Ends a block that was left at a line. */
  void jump(IrBlock from, IrBlock target, int lineLeft) {
    resume(from);
    line = lineLeft;
    connect(fixed(IrOpcode.BR, IrType.VOID), List.of(), List.of(target));
  }

  int line() {
    return line;
  }

  /** Ends the entry block, and with it the function. */
  IrFunction finish(IrBlock first) {
    jump(entry, first, graph.start().origin().line());
    return builder.build(
        graph.method().name(),
        type(graph.method().resultKind()),
        IrAttributes.of(JavaCheck.GUARDED));
  }

  private IrInstruction add(
      IrBlock home, IrOperation operation, IrType type, List<IrValue> operands) {
    String variable = nextVariable;
    nextVariable = "";
    String name =
        type.equals(IrType.VOID)
            ? ""
            : variable.isEmpty() ? String.valueOf(numbered++) : claim(variable);
    IrInstruction instruction =
        builder.add(
            home,
            name,
            type,
            operation,
            new IrInstruction.Source("", Math.max(1, line), List.of()));
    builder.connect(instruction, operands, List.of());
    if (line > 0) {
      builder.place(instruction, new Position(file, line, 0));
    }
    if (!variable.isEmpty()) {
      builder.variable(instruction, variable);
    }
    return instruction;
  }

  private static List<IrValue> called(String callee, IrType result, List<IrValue> arguments) {
    List<IrType> types = new ArrayList<>(arguments.stream().map(IrValue::type).toList());
    IrValue function =
        new IrGlobal(callee, IrType.POINTER, new IrType.Signature(result, types, false), PURE);
    return Stream.concat(arguments.stream(), Stream.of(function)).toList();
  }

  private static IrOperation operation(
      IrOpcode opcode, @Nullable IrPredicate predicate, @Nullable IrType element) {
    return new IrOperation(
        opcode, Spelling.of(opcode), Set.of(), predicate, element, IrAttributes.NONE);
  }

  /** No Java name has a dot before a digit, so the copies clash with none. */
  private String claim(String name) {
    int earlier = namesTaken.merge(name, 1, Integer::sum) - 1;
    return earlier == 0 ? name : name + "." + earlier;
  }
}
