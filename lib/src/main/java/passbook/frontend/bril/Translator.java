package passbook.frontend.bril;

import java.lang.constant.ConstantDesc;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;
import passbook.cfg.IntList;
import passbook.cfg.Ints;
import passbook.frontend.bril.BrilSyntax.Definition;
import passbook.frontend.bril.BrilSyntax.Name;
import passbook.frontend.bril.BrilSyntax.Statement;
import passbook.graph.Cell;
import passbook.graph.Condition;
import passbook.graph.Detail;
import passbook.graph.Graph;
import passbook.graph.GraphEditor;
import passbook.graph.Kind;
import passbook.graph.Method;
import passbook.graph.Node;
import passbook.graph.Op;
import passbook.graph.Opcode;
import passbook.graph.Origin;
import passbook.graph.RefusedException;
import passbook.source.Interruption;
import passbook.source.Limits;

/**
 * Builds the graph of a function that has passed the {@link TypeCheck}. Whatever can fail becomes a
 * fixed check, which guards the floating load or division. Unreachable code is left out.
 */
final class Translator {
  private static final String PRINTER = "passbook/run/BrilPrint";

  private final Definition function;
  private final Map<String, Definition> functions;
  private final GraphEditor graph;
  private final BasicBlocks blocks;
  private final VariableSlots variables;
  private final Merges merges;
  private final int[] values;
  private int control;
  private int line;

  Translator(Definition function, Map<String, Definition> functions, GraphEditor graph) {
    this.function = function;
    this.functions = functions;
    this.graph = graph;
    this.blocks = new BasicBlocks(function.body());
    this.variables = new VariableSlots(function, TypeCheck.run(function, functions), blocks);
    this.merges = new Merges(graph, variables);
    this.values = IntList.filled(variables.slotCount(), Node.NONE);
    this.line = function.name().position().line();
  }

  Graph translate() {
    start();
    for (int block : blocks.flow().reversePostorder()) {
      Interruption.poll();
      translateBlock(block);
      if (graph.idLimit() > Limits.NODES) {
        throw new RefusedException(
            graph.method(), "it passes the limit of " + Limits.NODES + " nodes");
      }
    }
    merges.closeCycles();
    return GraphEditor.renumber(graph.build());
  }

  private void start() {
    control = floating(Op.of(Opcode.START));
    int parameters = function.parameters().size();
    for (int slot = 0; slot < parameters; slot++) {
      Op parameter = new Op(Opcode.PARAMETER, variables.type(slot).kind(), new Detail.Index(slot));
      values[slot] =
          graph.add(
              parameter, Ints.EMPTY, Ints.of(control), new Origin(line, variables.name(slot)));
    }
    for (int slot : variables.liveSlots(0)) {
      if (slot >= parameters) {
        values[slot] = constant(variables.type(slot).zero());
      }
    }
    for (int slot = 0; slot < parameters; slot++) {
      if (variables.hasFlag(slot)) {
        values[variables.flag(slot)] = constant(VariableSlots.DEFINED);
      }
    }
    merges.add(0, control, values);
  }

  private void translateBlock(int block) {
    List<Statement> statements = blocks.statements(block);
    line = statements.isEmpty() ? line : statements.get(0).position().line();
    control = merges.enter(block, blocks.startsCycle(block), line, values);
    Ints successors = blocks.flow().successors(block);
    for (Statement statement : statements) {
      line = statement.position().line();
      if (statement.operator().isCopy()) {
        copy(statement.destination(), variables.slot(statement.arguments().get(0)));
        continue;
      }
      int[] operands = statement.arguments().stream().mapToInt(this::use).toArray();
      switch (statement.operator()) {
        case LABEL, NOP -> {}
        case JMP -> merges.add(successors.get(0), control, values);
        case BR -> branch(operands[0], successors);
        case RET -> leave(operands);
        case PRINT -> print(statement.arguments(), operands);
        case UNDEF ->
            assign(
                statement.destination(),
                constant(resultType(statement).zero()),
                () -> constant(VariableSlots.UNDEF));
        default -> assign(statement.destination(), operation(statement, operands), this::defined);
      }
    }
    if (blocks.fallsThrough(block)) {
      fallThrough(successors);
    }
  }

  private void fallThrough(Ints successors) {
    if (!successors.isEmpty()) {
      merges.add(successors.get(0), control, values);
    } else {
      leave();
    }
  }

  private void leave(int... result) {
    if (result.length > 0 || function.result().equals(BrilType.VOID)) {
      fixed(Op.of(Opcode.RETURN), result);
    } else {
      fixed(Op.of(Opcode.DEFINED_CHECK), constant(0));
      fixed(Op.of(Opcode.RETURN), constant(function.result().zero()));
    }
  }

  private void branch(int condition, Ints successors) {
    int branch = fixed(Op.branch(Condition.NE, Kind.INT), condition, constant(0));
    for (int index = 0; index < successors.size(); index++) {
      int arm = graph.add(Op.arm(index), Ints.EMPTY, Ints.of(branch), new Origin(line, ""));
      merges.add(successors.get(index), arm, values);
    }
  }

  private int operation(Statement statement, int[] operands) {
    Operator operator = statement.operator();
    return switch (operator) {
      case CONST ->
          constant(resultType(statement).value(Objects.requireNonNull(statement.literal())));
      case CALL -> {
        Definition callee =
            Objects.requireNonNull(functions.get(statement.functions().get(0).text()));
        yield fixed(Op.call(Detail.Dispatch.STATIC, callee.method()), operands);
      }
      case ALLOC ->
          fixed(
              new Op(Opcode.ALLOC, Kind.REF, new Detail.Memory(resultType(statement).cell())),
              operands);
      case FREE ->
          fixed(new Op(Opcode.FREE, Kind.VOID, new Detail.Memory(cell(statement))), operands);
      case PTRADD -> floating(Op.of(Opcode.POINTER_ADD, Kind.REF), operands);
      case LOAD -> {
        int check = fixed(Op.of(Opcode.READABLE_CHECK), operands);
        yield guarded(
            check, fixed(Op.access(Opcode.LOAD, Detail.Access.plain(cell(statement))), operands));
      }
      case STORE -> {
        fixed(Op.of(Opcode.WRITABLE_CHECK), operands[0]);
        yield fixed(Op.access(Opcode.WRITE, Detail.Access.plain(cell(statement))), operands);
      }
      case DIV -> {
        int check =
            fixed(
                new Op(Opcode.ZERO_CHECK, Kind.VOID, new Detail.Operands(Kind.LONG)), operands[1]);
        yield guarded(check, floating(operator.signature().op(), operands));
      }
      case INT2CHAR -> {
        fixed(Op.of(Opcode.CHAR_CHECK), operands);
        yield floating(operator.signature().op(), operands);
      }
      case NOT -> floating(operator.signature().op(), operands[0], constant(1));
      default -> floating(operator.signature().op(), operands);
    };
  }

  private void print(List<Name> arguments, int[] operands) {
    if (operands.length == 0) {
      printValue("Ljava/lang/Object;", constant(""), '\n');
    }
    for (int index = 0; index < operands.length; index++) {
      BrilType type = variables.type(variables.slot(arguments.get(index)));
      // A Bril char is a code point, which Java's char is too narrow for.
      String descriptor = type.equals(BrilType.CHAR) ? "I" : type.descriptor();
      printValue(descriptor, operands[index], index + 1 < operands.length ? ' ' : '\n');
    }
  }

  private void printValue(String descriptor, int value, int end) {
    Method print = new Method(PRINTER, "print", "(" + descriptor + "C)V", true);
    Detail killsNothing = new Detail.Call(Detail.Dispatch.STATIC, print, List.of());
    fixed(new Op(Opcode.CALL, Kind.VOID, killsNothing), value, constant(end));
  }

  private int use(Name variable) {
    int slot = variables.slot(variable);
    if (variables.mayHoldUndef(slot)) {
      int isDefined =
          floating(Op.of(Opcode.AND, Kind.INT), values[variables.flag(slot)], defined());
      fixed(Op.of(Opcode.DEFINED_CHECK), isDefined);
    } else {
      requireAssigned(slot);
    }
    return values[slot];
  }

  /** A copy of {@code undef} is no fault, so the flag goes with the value. */
  private void copy(@Nullable Name destination, int source) {
    requireAssigned(source);
    assign(
        destination,
        values[source],
        () -> variables.mayHoldUndef(source) ? values[variables.flag(source)] : defined());
  }

  private void requireAssigned(int slot) {
    if (variables.mayBeUnassigned(slot)) {
      fixed(Op.of(Opcode.DEFINED_CHECK), values[variables.flag(slot)]);
    }
  }

  private int defined() {
    return constant(VariableSlots.DEFINED);
  }

  private void assign(@Nullable Name destination, int value, IntSupplier flag) {
    if (destination == null) {
      return;
    }
    int slot = variables.slot(destination);
    values[slot] = value;
    if (variables.hasFlag(slot)) {
      values[variables.flag(slot)] = flag.getAsInt();
    }
    Node node = graph.node(value);
    if (node.origin().variable().isEmpty() && !node.is(Opcode.CONSTANT)) {
      graph.set(node.withOrigin(new Origin(node.origin().line(), variables.name(slot))));
    }
  }

  private BrilType resultType(Statement statement) {
    return variables.type(variables.slot(Objects.requireNonNull(statement.destination())));
  }

  private Cell cell(Statement access) {
    return variables.type(variables.slot(access.arguments().get(0))).cell();
  }

  private int constant(@Nullable ConstantDesc value) {
    return floating(Op.constant(value));
  }

  private int floating(Op op, int... inputs) {
    return graph.add(op, Ints.of(inputs), Ints.EMPTY, new Origin(line, ""));
  }

  private int fixed(Op op, int... inputs) {
    control = graph.add(op, Ints.of(inputs), Ints.of(control), new Origin(line, ""));
    return control;
  }

  private int guarded(int check, int id) {
    graph.set(graph.node(id).withGuard(check));
    return id;
  }
}
