package passbook.scop.bridge;

import static java.util.Objects.requireNonNull;
import static passbook.scop.detect.Rejection.Reason.BASE_ADDRESS;
import static passbook.scop.detect.Rejection.Reason.CALL;
import static passbook.scop.detect.Rejection.Reason.INSTRUCTION;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import passbook.graph.Blocks;
import passbook.graph.Condition;
import passbook.graph.Detail;
import passbook.graph.Element;
import passbook.graph.Field;
import passbook.graph.Graph;
import passbook.graph.Kind;
import passbook.graph.MemoryOrder;
import passbook.graph.Method;
import passbook.graph.Node;
import passbook.graph.Opcode;
import passbook.graph.Place;
import passbook.graph.Schedule;
import passbook.graph.Types;
import passbook.ir.IrConstant;
import passbook.ir.IrOpcode;
import passbook.ir.IrType;
import passbook.ir.IrValue;
import passbook.ir.JavaCheck;
import passbook.scop.bridge.Reachable.Reference;

/** Translates the nodes inside blocks: all but branches and PHIs. */
final class Nodes {
  private final Schedule schedule;
  private final Graph graph;
  private final FunctionWriter code;
  private final Numbers numbers;
  private final Reachable reachable;
  private final Map<Integer, IrValue> values = new HashMap<>();
  private final Map<Integer, Reference> references = new HashMap<>();

  /**
   * A floating node is refused only when it is used, since code that throws may be its only user.
   */
  private final Map<Integer, Unbridgeable> refusals = new HashMap<>();

  Nodes(Schedule schedule, Numbers numbers, Reachable reachable) {
    this.schedule = schedule;
    this.graph = schedule.graph();
    this.code = numbers.code();
    this.numbers = numbers;
    this.reachable = reachable;
    List<String> types = graph.method().parameterTypes();
    for (Node node : graph.nodes(Opcode.PARAMETER)) {
      int index = node.op().index();
      bind(node, new JavaInput.Parameter(index, graph.describe(node), types.get(index)));
    }
  }

  IrValue value(int id) {
    if (refusals.containsKey(id)) {
      throw refusals.get(id);
    }
    return requireNonNull(values.get(id));
  }

  void define(Node node, IrValue value) {
    values.put(node.id(), value);
  }

  /** Whether a node has no effect and cannot fail, so that it may also run where it did not. */
  boolean isHarmless(Node node) {
    if (node.op().detail() instanceof Detail.Access access) {
      return access.place() == Place.LENGTH
          || (access.place() instanceof Field field && !reachable.isWritten(field));
    }
    return switch (node.code()) {
      case ARM, MERGE, PHI, MEMORY_PHI, IF, CONSTANT, COMPARE, FRAME_STATE, NULL_CHECK -> true;
      case DIV, REM -> node.kind().isFloatingPoint() || isDivisor(node.input(1));
      case CALL -> PureCalls.calledBy(node).isPresent();
      default -> Numbers.computes(node);
    };
  }

  private boolean isDivisor(int id) {
    Number number = graph.node(id).op().number();
    return number != null && number.longValue() != 0;
  }

  void translate(Node node) {
    code.at(node);
    try {
      if (advancesNarrowCounter(node)) {
        define(node, numbers.unnarrowed(node.code(), value(node.input(0))));
      } else if (Numbers.computes(node)) {
        define(node, numbers.operation(node, index -> value(node.input(index))));
      } else if (node.op().detail() instanceof Detail.Access access) {
        access(node, access);
      } else {
        translateOther(node);
      }
    } catch (Unbridgeable refusal) {
      if (node.code().isFixed()) {
        throw refusal;
      }
      refusals.put(node.id(), refusal);
    }
  }

  /** Whether a node is the cast in the {@code c++} of a loop that tests {@code c}. */
  private boolean advancesNarrowCounter(Node cast) {
    if (!cast.is(Opcode.TO_BYTE) && !cast.is(Opcode.TO_SHORT) && !cast.is(Opcode.TO_CHAR)) {
      return false;
    }
    Node sum = graph.node(cast.input(0));
    if (!(sum.is(Opcode.ADD) || sum.is(Opcode.SUB))
        || !graph.node(sum.input(1)).is(Opcode.CONSTANT)) {
      return false;
    }
    Node counter = graph.node(sum.input(0));
    if (!counter.is(Opcode.PHI)
        || counter.inputs().stream().noneMatch(input -> input == cast.id())) {
      return false;
    }
    Blocks blocks = schedule.blocks();
    int header = schedule.blockOf(counter);
    return blocks.last(header).is(Opcode.IF)
        && blocks.last(header).inputs().stream().anyMatch(input -> input == counter.id())
        && blocks.flow().successors(header).stream()
            .anyMatch(arm -> blocks.exitedLoop(arm) != Node.NONE);
  }

  /** A PHI's variable. The hidden counter of a for-each is called after the loop's element. */
  String variable(Node phi) {
    if (!phi.origin().variable().isEmpty()
        || !schedule.blocks().loops().isHeader(schedule.blockOf(phi))) {
      return phi.origin().variable();
    }
    return graph.nodes(Opcode.READ).stream()
        .filter(read -> read.inputs().size() == 2 && read.input(1) == phi.id())
        .map(read -> read.origin().variable())
        .filter(element -> !element.isEmpty())
        .findFirst()
        .map(element -> element + "Index")
        .orElse("");
  }

  private void translateOther(Node node) {
    switch (node.code()) {
      case START, ARM, MERGE, PARAMETER, MEMORY_PHI, MEMORY_PROXY, FRAME_STATE -> {}
      case CONSTANT -> constant(node);
      case COMPARE -> define(node, code.compute(IrOpcode.ZEXT, IrType.I32, condition(node, true)));
      case NULL_CHECK -> reachable.requireNonNull(reference(node.input(0), node));
      case BOUNDS_CHECK -> {
        IrValue length = value(node.input(1));
        code.check(JavaCheck.IN_BOUNDS, numbers.index(value(node.input(0))), length);
      }
      case ZERO_CHECK -> require(Condition.NE, value(node.input(0)));
      case NEW_ARRAY -> allocate(node);
      case CALL -> call(node);
      case INITIALIZE -> Initialisers.requireHarmless(graph, node);
      case STORE_CHECK -> {} // Its write is refused.
      case NEW -> throw new Unbridgeable(INSTRUCTION, node, "makes an object");
      case CATCH -> throw new Unbridgeable(INSTRUCTION, node, "catches exceptions");
      default -> throw new Unbridgeable(INSTRUCTION, node, "is not arithmetic on Java's arrays");
    }
  }

  private void constant(Node node) {
    Number number = node.op().number();
    if (number != null) {
      define(node, Numbers.constant(number, node.kind()));
    } else if (node.op().detail() instanceof Detail.StaticFinal constant) {
      bind(node, new JavaInput.FieldValue(null, constant.field()));
    } else if (node.op().detail().equals(new Detail.Constant(null))) {
      define(node, IrConstant.zeroOf(IrType.POINTER));
    } else {
      throw new Unbridgeable(INSTRUCTION, node, "is neither a number nor an array");
    }
  }

  /** The test of an {@code if} or a comparison, or its opposite. */
  IrValue condition(Node test, boolean holds) {
    Condition condition = ((Detail.Comparison) test.op().detail()).condition();
    IrValue left = value(test.input(0));
    IrValue right = value(test.input(1));
    if (left.type().isPointer()) {
      if (!(left instanceof IrConstant || right instanceof IrConstant)) {
        throw new Unbridgeable(INSTRUCTION, test, "compares two references");
      }
      reachable.requireNonNull(reference(test.input(left instanceof IrConstant ? 1 : 0), test));
      IrValue zero = IrConstant.zeroOf(IrType.I32);
      return numbers.comparison(
          holds ? condition : condition.negated(), IrConstant.of(IrType.I32, 1), zero);
    } else if (holds || !left.type().isReal()) {
      return numbers.comparison(holds ? condition : condition.negated(), left, right);
    }
    IrValue opposite = numbers.comparison(condition, left, right);
    return code.compute(IrOpcode.XOR, IrType.I1, opposite, IrConstant.of(IrType.I1, 1));
  }

  /** The same for a branch, where a test of reals that no loop changes becomes a parameter. */
  IrValue branchCondition(Node test, boolean holds) {
    IrValue condition = condition(test, holds);
    if (!code.isKnownAhead(condition) || !value(test.input(0)).type().isReal()) {
      return condition;
    }
    IrValue flag = code.compute(IrOpcode.ZEXT, IrType.I32, condition);
    return numbers.comparison(Condition.NE, flag, IrConstant.zeroOf(IrType.I32));
  }

  private void require(Condition withZero, IrValue number) {
    code.check(
        JavaCheck.HOLDS, numbers.comparison(withZero, number, IrConstant.zeroOf(number.type())));
  }

  private void call(Node node) {
    Method callee =
        PureCalls.calledBy(node)
            .orElseThrow(() -> new Unbridgeable(CALL, node, whyNotInlined(node)));
    if (PureCalls.divides(callee) && !isDivisor(node.input(1))) {
      throw new Unbridgeable(CALL, node, "may divide by zero");
    }
    List<IrValue> arguments = node.inputs().stream().mapToObj(this::value).toList();
    define(node, numbers.call(callee, arguments, node.origin().variable()));
  }

  private String whyNotInlined(Node call) {
    boolean isOwn = graph.program().methods().contains(call.op().callee());
    return isOwn
        ? "was not inlined, which needs a short method that is static, private or final, and in a schedule INLINE"
        : "may have any effect";
  }

  private void allocate(Node node) {
    List<IrValue> lengths = node.inputs().stream().mapToObj(this::value).toList();
    String type = node.op().type();
    if (schedule.blocks().loops().depth(schedule.blockOf(node)) > 0) {
      throw new Unbridgeable(BASE_ADDRESS, node, "makes an array inside a loop");
    } else if (!lengths.stream().allMatch(code::isKnownAhead)) {
      throw new Unbridgeable(BASE_ADDRESS, node, "has a length that depends on the data");
    } else if (Kind.of(type.substring(lengths.size())) == Kind.REF) {
      throw new Unbridgeable(BASE_ADDRESS, node, "leaves its rows or objects to be filled in");
    }
    code.check(JavaCheck.ALLOCATES);
    lengths.forEach(length -> require(Condition.GE, length));
    bind(node, new JavaInput.NewArray(node.id(), node.origin().variable(), type, lengths));
  }

  private void access(Node node, Detail.Access access) {
    if (access.order() != MemoryOrder.PLAIN) {
      throw new Unbridgeable(INSTRUCTION, node, "is volatile");
    } else if (access.place() instanceof Field field) {
      field(node, field);
    } else if (access.place() == Place.LENGTH) {
      define(node, reachable.length(reference(node.input(0), node)));
    } else if (access.place() instanceof Element) {
      element(node, reference(node.input(0), node));
    } else {
      throw new Unbridgeable(INSTRUCTION, node, "is not arithmetic on Java's arrays");
    }
  }

  private void field(Node node, Field field) {
    JavaInput owner = null;
    if (!field.isStatic()) {
      Reference object = reference(node.input(0), node);
      reachable.requireNonNull(object);
      owner = object.root();
    }
    JavaInput.FieldValue value = new JavaInput.FieldValue(owner, field);
    if (!reachable.isWritten(field)) {
      bind(node, value);
    } else if (field.kind() == Kind.REF) {
      throw new Unbridgeable(BASE_ADDRESS, node, "is a reference that the method changes");
    } else {
      loadOrStore(node, reachable.argument(new JavaInput.FieldCell(value)), field.descriptor());
    }
  }

  private void element(Node node, Reference array) {
    String type = array.elementType();
    if (type.replace("[", "").startsWith("L")) {
      String held = Types.simpleName(Types.javaName(type.replace("[", "")));
      throw new Unbridgeable(BASE_ADDRESS, node, "is in an array of " + held + ", not of numbers");
    }
    if (type.startsWith("[") && node.is(Opcode.WRITE)) {
      throw new Unbridgeable(BASE_ADDRESS, node, "replaces a row");
    }
    IrValue index = numbers.index(value(node.input(1)));
    loadOrStore(node, code.address(FunctionWriter.storedType(type), array.pointer(), index), type);
    if (type.startsWith("[")) {
      references.put(node.id(), new Reference(array.root(), array.depth() + 1, value(node.id())));
    }
  }

  private void loadOrStore(Node node, IrValue address, String descriptor) {
    IrType type = FunctionWriter.storedType(descriptor);
    String variable = node.origin().variable();
    if (node.is(Opcode.WRITE)) {
      IrValue stored = numbers.stored(value(node.input(node.inputs().size() - 1)), descriptor);
      code.fixed(IrOpcode.STORE, IrType.VOID, stored, address);
    } else if (type.equals(FunctionWriter.type(node.kind()))) {
      define(node, code.as(variable).fixed(IrOpcode.LOAD, type, address));
    } else {
      define(node, numbers.loaded(code.fixed(IrOpcode.LOAD, type, address), descriptor, variable));
    }
  }

  private void bind(Node node, JavaInput input) {
    define(node, reachable.argument(input));
    if (node.kind() == Kind.REF) {
      references.put(node.id(), reachable.reference(input));
    }
  }

  private Reference reference(int id, Node user) {
    IrValue pointer = value(id);
    Reference reference = references.get(id);
    if (reference == null) {
      throw pointer instanceof IrConstant
          ? new Unbridgeable(BASE_ADDRESS, user, "looks into null")
          : new Unbridgeable(BASE_ADDRESS, graph.node(id), "is not always the same array");
    }
    return reference;
  }
}
