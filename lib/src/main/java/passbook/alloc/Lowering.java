package passbook.alloc;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import passbook.cfg.IntList;
import passbook.graph.Detail;
import passbook.graph.Graph;
import passbook.graph.Kind;
import passbook.graph.Node;
import passbook.graph.Op;
import passbook.graph.Opcode;
import passbook.graph.Origin;
import passbook.graph.Schedule;
import passbook.lir.Immediate;
import passbook.lir.Instruction;
import passbook.lir.Lir;
import passbook.lir.Machine;
import passbook.lir.Machine.Duty;
import passbook.lir.Operand;
import passbook.lir.Operand.Constraint;
import passbook.lir.Operand.Role;
import passbook.lir.Phi;
import passbook.lir.Register;
import passbook.lir.Slot;
import passbook.lir.Storage;
import passbook.lir.Value;
import passbook.source.Internal;
import passbook.source.Interruption;
import passbook.source.PassbookException;

/**
 * Turns a schedule into LIR: one instruction a node, with the operand constraints of a machine.
 *
 * <p>Requires that each value is scheduled before its uses; the order of reads and writes may be
 * illegal. Guarantees the same blocks and the same order. Constants become immediates, parameters
 * become outputs of the start, and frame states, memory phis and proxies become nothing. A float
 * that is passed in an integer register is reinterpreted on both sides of the call.
 */
public final class Lowering {
  private final Schedule schedule;
  private final Graph graph;
  private final Machine machine;
  private final Lir.Builder builder;
  private final List<Register> scratch;
  private final List<Kind> parameterKinds;
  private final int[] valueOf;

  /** Temps are numbered with the values, so that ids rise through the code. */
  private final int[] tempOf;

  /** The conversions that go after the start, or before a call, by node and then by argument. */
  private final Map<Integer, Map<Integer, Conversion>> conversions = new HashMap<>();

  private record Conversion(Op op, int value) {
    Instruction of(Operand input, Node user) {
      Operand output = Operand.of(Role.OUTPUT, value, Constraint.REGISTER);
      return new Instruction(op, List.of(input, output), List.of(), user.origin().line());
    }
  }

  private Lowering(Schedule schedule, Machine machine) {
    this.schedule = schedule;
    this.machine = machine;
    graph = schedule.graph();
    builder = Lir.builder(graph.method(), graph.program(), machine);
    scratch = machine.register(Duty.SCRATCH).map(List::of).orElse(List.of());
    parameterKinds = graph.method().parameterKinds();
    valueOf = IntList.filled(graph.idLimit(), Value.NONE);
    tempOf = IntList.filled(graph.idLimit(), Value.NONE);
  }

  public static Lir lower(Schedule schedule, Machine machine) {
    Lowering lowering = new Lowering(schedule, machine);
    for (int block = 0; block < schedule.blocks().size(); block++) {
      schedule.nodes(block).forEach(lowering::declare);
    }
    for (int block = 0; block < schedule.blocks().size(); block++) {
      Interruption.poll();
      lowering.lowerBlock(block);
    }
    return lowering.builder.build(schedule.blocks());
  }

  private void declare(Node node) {
    if (node.is(Opcode.CALL)) {
      declareArguments(node);
    }
    if (node.kind() != Kind.VOID && !node.is(Opcode.CONSTANT) && !node.is(Opcode.PARAMETER)) {
      valueOf[node.id()] = builder.value(node.kind(), node.origin());
    } else if (node.is(Opcode.START)) {
      declareParameters();
    }
    if (needsTemp(node.code())) {
      tempOf[node.id()] = builder.value(Kind.LONG, Origin.UNKNOWN);
    }
  }

  /** Every parameter gets a value, used or not, so that parameter {@code i} is value {@code i}. */
  private void declareParameters() {
    Origin[] origins = new Origin[parameterKinds.size()];
    Arrays.fill(origins, Origin.UNKNOWN);
    for (Node node : schedule.nodes(0)) {
      if (node.is(Opcode.PARAMETER)) {
        origins[node.op().index()] = node.origin();
        valueOf[node.id()] = node.op().index();
      }
    }
    List<Kind> passed = machine.passedAs(parameterKinds);
    for (int index = 0; index < origins.length; index++) {
      builder.value(passed.get(index), origins[index]);
    }
    for (Node node : schedule.nodes(0)) {
      if (node.is(Opcode.PARAMETER) && node.kind() != passed.get(node.op().index())) {
        int index = node.op().index();
        valueOf[node.id()] =
            convert(schedule.nodes(0).get(0), index, node, passed.get(index), node.kind());
      }
    }
  }

  private void declareArguments(Node call) {
    List<Kind> passed = machine.passedAs(argumentKinds(call));
    for (int index = 0; index < passed.size(); index++) {
      Node argument = graph.node(call.input(index));
      if (argument.kind() != passed.get(index)) {
        convert(call, index, argument, argument.kind(), passed.get(index));
      }
    }
  }

  /** Declares the value that an argument's bits have in another kind. */
  private int convert(Node user, int index, Node argument, Kind from, Kind to) {
    Op op = new Op(Opcode.REINTERPRET, to, new Detail.Operands(from));
    int value = builder.value(to, argument.origin());
    conversions
        .computeIfAbsent(user.id(), unused -> new LinkedHashMap<>())
        .put(index, new Conversion(op, value));
    return value;
  }

  private Map<Integer, Conversion> conversionsOf(Node node) {
    return conversions.isEmpty() ? Map.of() : conversions.getOrDefault(node.id(), Map.of());
  }

  private List<Kind> argumentKinds(Node call) {
    Kind[] kinds = new Kind[call.inputs().size()];
    Arrays.setAll(kinds, index -> graph.node(call.input(index)).kind());
    return Arrays.asList(kinds);
  }

  /** A jump table's address, a class being tested and an allocation's end each take a register. */
  private static boolean needsTemp(Opcode code) {
    return switch (code) {
      case SWITCH, CAST, INSTANCE_OF, STORE_CHECK, NEW, NEW_ARRAY -> true;
      default -> false;
    };
  }

  private void lowerBlock(int block) {
    List<Node> nodes = schedule.nodes(block);
    List<Phi> phis = new ArrayList<>();
    for (Node node : nodes) {
      if (node.is(Opcode.PHI)) {
        phis.add(phi(node));
      }
    }
    Node label = nodes.get(0);
    builder.block(lower(label), phis);
    conversionsOf(label)
        .forEach(
            (parameter, conversion) ->
                builder.add(
                    conversion.of(Operand.of(Role.INPUT, parameter, Constraint.REGISTER), label)));
    for (int index = 1; index < nodes.size(); index++) {
      Node node = nodes.get(index);
      if (isInstruction(node)) {
        builder.add(lower(node));
      }
    }
  }

  /** Whether a scheduled node becomes an instruction. */
  @Internal
  public static boolean isInstruction(Node node) {
    return !node.code().isPinned() && !node.is(Opcode.CONSTANT) && !node.is(Opcode.FRAME_STATE);
  }

  private Instruction lower(Node node) {
    return switch (node.code()) {
      case START -> start(node);
      case CALL -> call(node);
      case CATCH -> finish(node, room(node, 0), machine.result(Kind.REF), List.of());
      case RETURN, THROW -> exit(node);
      case DIV, REM -> division(node);
      case SHL, SHR, USHR -> shift(node);
      case CAS -> compareAndSwap(node);
      case NEW_ARRAY -> finish(node, inputs(node, Role.ALIVE, Constraint.ANY), null, List.of());
      case CAST, INSTANCE_OF, STORE_CHECK, MONITOR_ENTER, MONITOR_EXIT ->
          finish(node, inputs(node, Role.ALIVE, Constraint.REGISTER), null, scratch);
      default -> finish(node, inputs(node), null, List.of());
    };
  }

  private Instruction start(Node node) {
    List<Storage> places = machine.arguments(parameterKinds, Slot.Area.IN);
    Operand[] outputs = new Operand[places.size()];
    Arrays.setAll(
        outputs,
        value -> new Operand(Role.OUTPUT, value, Constraint.FIXED, places.get(value), null));
    return new Instruction(node.op(), List.of(outputs), List.of(), node.origin().line());
  }

  private Instruction call(Node node) {
    Operand[] operands = inputs(node);
    conversionsOf(node)
        .forEach(
            (index, conversion) -> {
              builder.add(conversion.of(operands[index], node));
              operands[index] = Operand.of(Role.INPUT, conversion.value(), Constraint.REGISTER);
            });
    List<Storage> places = machine.arguments(argumentKinds(node), Slot.Area.OUT);
    for (int index = 0; index < places.size(); index++) {
      operands[index] = operands[index].in(places.get(index));
    }
    return finish(node, operands, machine.result(node.kind()), machine.callerSaved());
  }

  private Instruction exit(Node node) {
    Operand[] operands = inputs(node);
    if (!node.inputs().isEmpty()) {
      operands[0] = operands[0].in(machine.result(graph.node(node.input(0)).kind()));
    }
    return finish(node, operands, null, List.of());
  }

  /** x86 divides one register pair, and leaves the quotient and the remainder in it. */
  private Instruction division(Node node) {
    Register quotient = machine.register(Duty.QUOTIENT).orElse(null);
    Register remainder = machine.register(Duty.REMAINDER).orElse(null);
    if (quotient == null || remainder == null || node.kind().isFloatingPoint()) {
      return finish(node, inputs(node), null, List.of());
    }
    Operand[] operands = inputs(node, Role.ALIVE, Constraint.REGISTER);
    operands[0] = input(node, 0, Role.INPUT, Constraint.REGISTER).in(quotient);
    return finish(
        node, operands, node.is(Opcode.DIV) ? quotient : remainder, List.of(quotient, remainder));
  }

  private Instruction shift(Node node) {
    Operand[] operands = inputs(node);
    if (operands[1].immediate() == null) {
      machine.register(Duty.SHIFT_COUNT).ifPresent(count -> operands[1] = operands[1].in(count));
    }
    return finish(node, operands, null, List.of());
  }

  /** The offset may stay on the stack, so that three registers are enough. */
  private Instruction compareAndSwap(Node node) {
    Operand[] operands = inputs(node);
    operands[1] = input(node, 1, Role.INPUT, Constraint.ANY);
    return finish(node, operands, null, List.of());
  }

  /** Fills the room that the inputs have left with the output, and before it the temp. */
  private Instruction finish(
      Node node, Operand[] operands, @Nullable Register result, List<Register> clobbers) {
    int end = operands.length;
    if (node.kind() != Kind.VOID) {
      Operand output = Operand.of(Role.OUTPUT, valueOf[node.id()], Constraint.REGISTER);
      operands[--end] = result == null ? output : output.in(result);
    }
    if (needsTemp(node.code())) {
      operands[end - 1] = Operand.of(Role.TEMP, tempOf[node.id()], Constraint.REGISTER);
    }
    return new Instruction(node.op(), List.of(operands), clobbers, node.origin().line());
  }

  private Operand[] inputs(Node node) {
    return inputs(node, Role.INPUT, Constraint.REGISTER);
  }

  /** A node's inputs, and after them room for its temp and its output. */
  private Operand[] inputs(Node node, Role role, Constraint constraint) {
    Operand[] operands = room(node, node.inputs().size());
    for (int index = 0; index < node.inputs().size(); index++) {
      operands[index] = input(node, index, role, constraint);
    }
    return operands;
  }

  private static Operand[] room(Node node, int inputs) {
    return new Operand
        [inputs + (needsTemp(node.code()) ? 1 : 0) + (node.kind() == Kind.VOID ? 0 : 1)];
  }

  private Phi phi(Node node) {
    Operand[] inputs = new Operand[node.inputs().size()];
    Arrays.setAll(inputs, index -> input(node, index, Role.INPUT, Constraint.ANY));
    return new Phi(valueOf[node.id()], List.of(inputs));
  }

  private Operand input(Node user, int index, Role role, Constraint constraint) {
    Node input = graph.node(user.input(index));
    if (input.is(Opcode.CONSTANT)) {
      return Operand.of(new Immediate(input.op()));
    } else if (valueOf[input.id()] == Value.NONE) {
      throw new PassbookException(user + " uses " + input + ", which the schedule does not place");
    }
    return Operand.of(role, valueOf[input.id()], constraint);
  }
}
