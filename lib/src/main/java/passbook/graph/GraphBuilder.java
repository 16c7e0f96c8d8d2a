package passbook.graph;

import static passbook.graph.Node.NONE;

import java.lang.constant.ConstantDesc;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import passbook.cfg.Ints;
import passbook.graph.analysis.OpShapes;
import passbook.graph.build.BuilderFlow;
import passbook.graph.build.BuilderNames;
import passbook.graph.build.BuiltProgram;
import passbook.graph.build.GraphValue;
import passbook.graph.build.GraphVariable;
import passbook.source.Internal;
import passbook.source.PassbookException;

/**
 * Builds the graph of a static method, statement by statement, as the front end would: with null,
 * bounds and zero checks, and with its reads still fixed.
 *
 * <pre>
 * GraphBuilder code = new GraphBuilder("pick");
 * Field a = code.field(Box.class, "a");
 * GraphValue box = code.parameter("box", Box.class);
 * GraphValue x = code.read(box, a).named("x");
 * code.beginIf(x, Condition.LT, 0).write(box, a, code.constant(0)).endIf();
 * Graph graph = code.returns(x).build();
 * </pre>
 */
public final class GraphBuilder {
  private final String name;
  private final Program surroundings;
  private final GraphEditor graph;
  private final BuilderFlow flow;
  private final BuilderNames names = new BuilderNames();
  private final List<String> parameters = new ArrayList<>();
  private final Set<Method> placeholders = new LinkedHashSet<>();
  private @Nullable Kind result;

  /** A builder for a method that names only real classes and made-up ones. */
  public GraphBuilder(String name) {
    this(name, Program.NONE);
  }

  /** A builder whose graph finds the classes and methods that it names in a program. */
  public GraphBuilder(String name, Program surroundings) {
    this.name = BuilderNames.identifier(name);
    this.surroundings = surroundings;
    this.graph = new GraphEditor(new Method("", name, "()V", true), List.of(), surroundings);
    this.flow = new BuilderFlow(graph);
  }

  /** A field of a real class. If it is volatile, so are its reads and writes. */
  public Field field(Class<?> owner, String fieldName) {
    return names.field(owner, fieldName);
  }

  /** An instance field of a class that need not exist, as in {@code field("Box", "a", "int")}. */
  public Field field(String owner, String fieldName, String type) {
    return new Field(
        Types.internalName(BuilderNames.descriptor(owner)),
        BuilderNames.identifier(fieldName),
        BuilderNames.descriptor(type),
        false);
  }

  /** A method that a real class declares. */
  public Method method(Class<?> owner, String methodName, Class<?>... parameterTypes) {
    return names.method(owner, methodName, parameterTypes);
  }

  /** Gives what follows a source line, by which explanations then name it. */
  public GraphBuilder line(int number) {
    if (number < 1) {
      throw new PassbookException("lines count from 1, so there is no line " + number);
    }
    flow.atLine(number);
    return this;
  }

  /** Adds the next parameter. */
  public GraphValue parameter(String variable, Class<?> type) {
    return parameter(variable, Types.javaName(names.descriptor(type)));
  }

  /** Adds the next parameter, of a type such as {@code int}, {@code Box} or {@code long[]}. */
  public GraphValue parameter(String variable, String type) {
    BuilderNames.identifier(variable);
    String descriptor = BuilderNames.descriptor(type);
    Op op = new Op(Opcode.PARAMETER, Kind.of(descriptor), new Detail.Index(parameters.size()));
    parameters.add(descriptor);
    int id = flow.add(op, Ints.EMPTY, Ints.of(0));
    return new GraphValue(this, id, op.kind(), flow.everywhere).named(variable);
  }

  /** An int, long, float, double or string, or null. */
  public GraphValue constant(@Nullable ConstantDesc value) {
    Op op = Op.constant(value);
    return new GraphValue(this, flow.add(op, Ints.EMPTY, Ints.EMPTY), op.kind(), flow.everywhere);
  }

  /** Declares a variable, which can carry a value out of a branch or round a loop. */
  public GraphVariable variable(String variable, GraphValue initial) {
    int value = use(initial);
    GraphVariable declared =
        new GraphVariable(this, BuilderNames.identifier(variable), initial.kind());
    flow.declare(declared, value);
    return declared;
  }

  public GraphVariable variable(String variable, int initial) {
    return variable(variable, constant(initial));
  }

  /** Reads an instance field, after a null check. */
  public GraphValue read(GraphValue object, Field field) {
    return read(object, field, field);
  }

  /** A read that the scheduler takes to be of another location, such as FINAL or ANY. */
  public GraphValue read(GraphValue object, Field field, Location location) {
    return access(Opcode.LOAD, field, location, object);
  }

  /** Reads a static field. */
  public GraphValue read(Field field) {
    return access(Opcode.LOAD, field, field);
  }

  /** Reads an element, after a null and a bounds check. */
  public GraphValue read(GraphValue array, Element element, GraphValue index) {
    return read(array, element, index, element);
  }

  public GraphValue read(GraphValue array, Element element, GraphValue index, Location location) {
    return access(Opcode.LOAD, element, location, array, index);
  }

  /** An array's length, which is FINAL. */
  public GraphValue length(GraphValue array) {
    int guard = emit(Op.of(Opcode.NULL_CHECK), array).id;
    GraphValue length = emit(Op.access(Opcode.READ, Detail.Access.plain(Place.LENGTH)), array);
    graph.set(graph.node(length.id).withMemory(0));
    return guarded(length, guard);
  }

  /** Writes an instance field, after a null check. */
  public GraphBuilder write(GraphValue object, Field field, GraphValue value) {
    return write(object, field, value, field);
  }

  /** A write that kills another location, such as ANY. */
  public GraphBuilder write(GraphValue object, Field field, GraphValue value, Location location) {
    access(Opcode.WRITE, field, location, object, value);
    return this;
  }

  /** Writes a static field. */
  public GraphBuilder write(Field field, GraphValue value) {
    access(Opcode.WRITE, field, field, value);
    return this;
  }

  /** Writes an element, after the checks that Java makes. */
  public GraphBuilder write(GraphValue array, Element element, GraphValue index, GraphValue value) {
    access(Opcode.WRITE, element, element, array, index, value);
    return this;
  }

  private GraphValue access(Opcode code, Place place, Location location, GraphValue... inputs) {
    Op op = Op.access(code, new Detail.Access(place, location, names.orderOf(place)));
    checkedInputs(op, inputs);
    int guard = NONE;
    if (place instanceof Element) {
      guard = emit(Op.of(Opcode.BOUNDS_CHECK), inputs[1], length(inputs[0])).id;
    } else if (!place.address().isEmpty()) {
      guard = emit(Op.of(Opcode.NULL_CHECK), inputs[0]).id;
    }
    if (code == Opcode.WRITE && place == Element.REF) {
      emit(Op.of(Opcode.STORE_CHECK), inputs[0], inputs[2]);
    }
    return guarded(emit(op, inputs), code == Opcode.LOAD ? guard : NONE);
  }

  /** Calls a made-up method that does nothing when run, and kills just the locations given. */
  public GraphBuilder call(String placeholder, Location... kills) {
    Method callee = new Method("", BuilderNames.identifier(placeholder), "()V", true);
    if (placeholder.equals(name)) {
      throw new PassbookException(
          "a made-up method needs another name than the graph's own, " + name);
    }
    call(callee, List.of(kills));
    placeholders.add(callee);
    return this;
  }

  /** Calls a method that kills the locations given. A receiver is the first argument. */
  public GraphValue call(Method callee, List<Location> kills, GraphValue... arguments) {
    Detail.Dispatch dispatch = callee.isStatic() ? Detail.Dispatch.STATIC : Detail.Dispatch.VIRTUAL;
    Op op = new Op(Opcode.CALL, callee.resultKind(), new Detail.Call(dispatch, callee, kills));
    checkedInputs(op, arguments);
    if (!callee.isStatic()) {
      emit(Op.of(Opcode.NULL_CHECK), arguments[0]);
    }
    return emit(op, arguments);
  }

  /**
   * A compare-and-swap at {@code object + displacement + offset} in the stated field layout, which
   * yields 1 if it swapped. Unless its order is PLAIN it is a fence, and kills ANY.
   *
   * @param offset a long
   * @param location what it writes: a field, or ANY if that is still to be found out
   */
  public GraphValue cas(
      GraphValue object,
      int displacement,
      GraphValue offset,
      GraphValue expected,
      GraphValue newValue,
      Location location,
      MemoryOrder order) {
    Detail swap =
        new Detail.Swap(
            expected.kind(), displacement, location, order, order != MemoryOrder.PLAIN, true);
    Op op = new Op(Opcode.CAS, Kind.INT, swap);
    checkedInputs(op, object, offset, expected, newValue);
    emit(Op.of(Opcode.NULL_CHECK), object);
    return emit(op, object, offset, expected, newValue);
  }

  /** Begins what runs only if a relation holds, up to {@link #beginElse} or {@link #endIf}. */
  public GraphBuilder beginIf(GraphValue left, Condition condition, GraphValue right) {
    Op test = Op.branch(condition, left.kind());
    flow.beginIf(test, checkedInputs(test, left, right));
    return this;
  }

  public GraphBuilder beginIf(GraphValue left, Condition condition, int right) {
    return beginIf(left, condition, constant(right));
  }

  /** Tests a boolean, which is an int that is not 0. */
  public GraphBuilder beginIf(GraphValue flag) {
    return beginIf(flag, Condition.NE, 0);
  }

  public GraphBuilder beginElse() {
    flow.beginElse();
    return this;
  }

  public GraphBuilder endIf() {
    flow.endIf();
    return this;
  }

  /** Begins a loop that repeats until a break or a return leaves it. */
  public GraphBuilder beginLoop() {
    flow.beginLoop();
    return this;
  }

  public GraphBuilder breakLoop() {
    flow.breakLoop();
    return this;
  }

  /** Leaves the innermost loop if a relation holds. */
  public GraphBuilder breakIf(GraphValue left, Condition condition, GraphValue right) {
    flow.innermostLoop("breakIf()");
    return beginIf(left, condition, right).breakLoop().endIf();
  }

  public GraphBuilder continueLoop() {
    flow.continueLoop();
    return this;
  }

  public GraphBuilder endLoop() {
    flow.endLoop();
    return this;
  }

  /** Returns a value, whose kind becomes the method's result. */
  public GraphBuilder returns(GraphValue value) {
    return leave(value.kind(), Ints.of(use(value)));
  }

  public GraphBuilder returns() {
    return leave(Kind.VOID, Ints.EMPTY);
  }

  private GraphBuilder leave(Kind kind, Ints inputs) {
    if (result != null && result != kind) {
      throw new PassbookException(
          name + " returns " + result + " elsewhere, and cannot return " + kind + " here");
    }
    flow.append(Op.of(Opcode.RETURN), inputs);
    result = kind;
    return this;
  }

  /** The graph, once every if and loop has ended and no path is left without a return. */
  public Graph build() {
    flow.requireAllEnded();
    if (flow.isReachable()) {
      throw new PassbookException(
          "a path runs off the end of " + name + "; end it with returns(value) or returns()");
    }
    String resultType =
        result == Kind.REF
            ? "java.lang.Object"
            : Objects.requireNonNullElse(result, Kind.VOID).toString();
    String descriptor = "(" + String.join("", parameters) + ")" + Types.descriptor(resultType);
    Program program = new BuiltProgram(surroundings, names.classes(), List.copyOf(placeholders));
    GraphEditor finished =
        new GraphEditor(new Method("", name, descriptor, true), List.of(), program);
    GraphEditor.renumber(graph.build()).nodes().forEach(finished::set);
    return finished.buildAsIs();
  }

  @Internal
  public GraphValue valueOf(GraphVariable variable) {
    return new GraphValue(this, flow.valueOf(variable), variable.kind(), flow.scope());
  }

  @Internal
  public GraphBuilder assign(GraphVariable variable, GraphValue value) {
    int id = use(value);
    if (valueOf(variable).kind() != value.kind()) {
      throw new PassbookException(
          "the variable "
              + variable
              + " is "
              + variable.kind()
              + ", but "
              + value
              + " is "
              + value.kind());
    }
    flow.declare(variable, id);
    return this;
  }

  @Internal
  public GraphValue emit(Op op, GraphValue... inputs) {
    Ints ids = checkedInputs(op, inputs);
    int id = op.code().isFixed() ? flow.append(op, ids) : flow.add(op, ids, Ints.EMPTY);
    return new GraphValue(this, id, op.kind(), flow.scope());
  }

  @Internal
  public GraphValue guarded(GraphValue value, int guard) {
    graph.set(graph.node(value.id).withGuard(guard));
    return value;
  }

  @Internal
  public void name(GraphValue value, String variable) {
    Node node = graph.node(graph.resolve(value.id));
    graph.set(node.withOrigin(new Origin(node.origin().line(), BuilderNames.identifier(variable))));
  }

  @Internal
  public String describe(GraphValue value) {
    Node node = graph.node(graph.resolve(value.id));
    return node.origin().variable().isEmpty() ? node.op().toString() : node.origin().variable();
  }

  @Internal
  public Ints checkedInputs(Op op, GraphValue... inputs) {
    Ints ids = Ints.of(Arrays.stream(inputs).mapToInt(this::use).toArray());
    List<Kind> given = Arrays.stream(inputs).map(GraphValue::kind).toList();
    List<Kind> wanted = OpShapes.inputKinds(op, inputs.length).orElseThrow();
    if (!given.equals(wanted)) {
      throw new PassbookException(op + " takes " + wanted + ", but was given " + given);
    } else if (OpShapes.flaw(op, inputs.length).isPresent()) {
      throw new PassbookException(op + " is not defined for " + given);
    }
    return ids;
  }

  private int use(GraphValue value) {
    if (value.builder != this) {
      throw new PassbookException(value + " belongs to another builder");
    } else if (value.kind() == Kind.VOID) {
      throw new PassbookException(value + " has no value");
    } else if (value.scope.common(flow.scope()) != value.scope) {
      throw new PassbookException(
          value
              + " is not computed on every path to here; carry it out of its branch in a variable");
    }
    return graph.resolve(value.id);
  }
}
