package passbook.verify.scop;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import passbook.ir.IrBlock;
import passbook.ir.IrInstruction;
import passbook.ir.IrOpcode;
import passbook.ir.IrType;
import passbook.ir.IrValue;
import passbook.isl.IslMap;
import passbook.isl.IslSet;
import passbook.isl.IslUnionMap;
import passbook.scop.Access;
import passbook.scop.ScopArray;
import passbook.scop.Statement;

/**
 * Walks a statement as an instance of it runs (scalar reads, instructions, scalar writes), and adds
 * a node for each value. A value is a map from the statement's instances to a node.
 *
 * <p>The blocks of a region statement are taken in a row. A PHI among them, and a write that may be
 * bypassed, are operations that also depend on the branches so far.
 */
final class StatementValues {
  private final ValueGraph graph;
  private final MemoryFlow memory;
  private final Statement statement;
  private final IslSet instances;
  private final Map<IrValue, IslUnionMap> values = new HashMap<>();
  private final Map<String, Integer> occurrences = new HashMap<>();
  private final List<IslUnionMap> branches = new ArrayList<>();

  StatementValues(ValueGraph graph, MemoryFlow memory, Statement statement) {
    this.graph = graph;
    this.memory = memory;
    this.statement = statement;
    instances = statement.domain().intersectParams(graph.sizes).coalesce();
  }

  void addAll() {
    for (Access access : statement.accesses()) {
      if (access.isRead() && access.originalArray().isScalar()) {
        read(access.originalArray().base(), access, instances);
      }
    }
    statement.instructions().forEach(this::execute);
    if (statement.isRegion()) {
      walkRegion();
    }
    for (Access access : statement.accesses()) {
      if (access.isWrite() && access.originalArray().isScalar()) {
        String label = "what goes into " + access.originalArray().name();
        write(label, sent(access), access.originalArray().base().type(), access, instances);
      }
    }
  }

  private void walkRegion() {
    List<IrBlock> blocks = new ArrayList<>(statement.blocks());
    blocks.sort(Comparator.comparingInt(block -> block.function().flow().rank(block.id())));
    for (IrBlock block : blocks) {
      if (block != statement.entry()) {
        for (IrInstruction phi : block.phis()) {
          values.put(phi, choice(phi.reference(), phi, valuesOf(phi.operands())));
        }
        block.instructions().forEach(this::execute);
      }
      branches.addAll(valuesOf(block.terminator().operands()));
    }
  }

  private void execute(IrInstruction instruction) {
    if (instruction.is(IrOpcode.LOAD)) {
      eachAccess(instruction, true, (access, where) -> read(instruction, access, where));
    } else if (instruction.is(IrOpcode.STORE)) {
      IrValue stored = instruction.operand(0);
      eachAccess(
          instruction,
          false,
          (access, where) ->
              write(label(instruction), valueOf(stored), stored.type(), access, where));
    } else if (instruction.isMemoryCopy()) {
      eachAccess(instruction, false, (target, where) -> copy(instruction, target, where));
    } else if (instruction.isMemset()) {
      eachAccess(instruction, false, (access, where) -> fill(instruction, access, where));
    } else if (!instruction.is(IrOpcode.PHI) && !instruction.type().equals(IrType.VOID)) {
      Object operator = List.of(instruction.operation(), instruction.type(), types(instruction));
      values.put(
          instruction,
          operation(
              instruction.reference(), operator, valuesOf(instruction.operands()), instances));
    }
  }

  private static List<IrType> types(IrInstruction instruction) {
    return instruction.operands().stream().map(IrValue::type).toList();
  }

  private static String label(IrInstruction write) {
    return "what '" + write + "' writes";
  }

  /** In each instance, a load or store uses the first of its accesses that has an element there. */
  private void eachAccess(
      IrInstruction instruction, boolean reads, BiConsumer<Access, IslSet> action) {
    IslSet open = instances;
    for (Access access : statement.accesses()) {
      if (access.instruction() == instruction
          && access.isRead() == reads
          && !access.originalArray().isScalar()) {
        action.accept(access, open);
        open = open.subtract(access.relation().domain());
      }
    }
  }

  private void read(IrValue value, Access access, IslSet where) {
    List<IslMap> elements = elements(access, value.type(), where);
    IslSet covered = elements.get(0).domain();
    List<IslUnionMap> pieces = new ArrayList<>();
    for (IslMap element : elements) {
      String label = (elements.size() == 1 ? "" : "a piece of ") + value.reference();
      pieces.add(content(label, element, access.array(), value.type()));
    }
    IslUnionMap read =
        pieces.size() == 1
            ? pieces.get(0)
            : operation(
                value.reference(), ValueNode.Piecewise.joining(pieces.size()), pieces, covered);
    boolean partial = !instances.isSubset(covered);
    values.put(
        value, partial ? read.union(valueOf(value).subtractDomain(covered.toUnion())) : read);
  }

  private IslUnionMap content(String label, IslMap element, ScopArray array, IrType type) {
    String node = newNode(label);
    memory.read(statement, node, element, array, type);
    return reference(node, element.domain());
  }

  private void write(String label, IslUnionMap value, IrType type, Access access, IslSet where) {
    List<IslMap> elements = elements(access, type, where);
    for (int piece = 0; piece < elements.size(); piece++) {
      ValueNode.Piecewise cut = new ValueNode.Piecewise(piece, elements.size());
      IslUnionMap written =
          elements.size() == 1
              ? value
              : operation("a piece of " + label, cut, List.of(value), instances);
      if (mayBeBypassed(access)) {
        IslMap element = elements.get(piece);
        IslUnionMap old = content("what is under " + label, element, access.array(), type);
        Object place = List.of(access.originalArray(), label, placeOf(access));
        written = choice(label, place, List.of(written, old), element.domain());
      }
      put(label, written, elements.get(piece), access.array(), type);
    }
  }

  private static Object placeOf(Access access) {
    IrInstruction instruction = access.instruction();
    return instruction == null ? access.originalArray() : instruction;
  }

  private boolean mayBeBypassed(Access access) {
    return statement.isRegion() && access.kind() == Access.Kind.MAY_WRITE;
  }

  private void fill(IrInstruction call, Access access, IslSet where) {
    IslMap elements = access.relation().intersectDomain(where);
    boolean setsBytes =
        call.isMemset() && access.array().elementSize() == 1 && !mayBeBypassed(access);
    IslUnionMap value =
        setsBytes
            ? valueOf(call.operand(1))
            : graph.unknown(instances, call.calleeName() + " is not followed").toUnion();
    put(label(call), value, elements, access.array(), access.array().elementType());
  }

  /**
   * Each instance reads all its bytes and then writes them, so its nodes have one more dimension.
   */
  private void copy(IrInstruction call, Access target, IslSet where) {
    List<Access> sources =
        statement.accesses().stream()
            .filter(
                access ->
                    access.instruction() == call
                        && access.isRead()
                        && !access.originalArray().isScalar())
            .toList();
    if (sources.size() != 1 || mayBeBypassed(target)) {
      fill(call, target, where);
      return;
    }
    Access source = sources.get(0);
    IslMap read = byOffset(source, where);
    IslMap written = byOffset(target, where);
    if (!read.isSingleValued()
        || !written.isSingleValued()
        || source.array().elementSize() != 1
        || target.array().elementSize() != 1) {
      fill(call, target, where);
      return;
    }
    IslUnionMap bytes = content("what '" + call + "' reads", read, source.array(), IrType.I8);
    IslMap unread = graph.missing(written.domain().subtract(read.domain()));
    put(label(call), bytes.union(unread), written, target.array(), IrType.I8);
  }

  /** From an instance and a distance from its first element, to the element that lies there. */
  private IslMap byOffset(Access access, IslSet where) {
    IslMap all = access.relation().intersectDomain(where);
    List<String> sizes = access.array().sizes();
    String distance = "0";
    for (int index = 0; index < sizes.size(); index++) {
      // Where a size is no number, two rows get the same distances, and the caller gives up.
      String size = sizes.get(index).matches("\\d+") ? sizes.get(index) : "0";
      distance = size + " * (" + distance + ") + e" + index + " - f" + index;
    }
    String counters = subscripts("i", instances.dimensions());
    String element = subscripts("e", sizes.size());
    String lead = counters.isEmpty() ? "" : counters + ", ";
    IslSet triples = all.lexmin().flatRangeProduct(all).wrap().flatten();
    String triple = "[" + lead + subscripts("f", sizes.size()) + ", " + element + "]";
    IslMap places =
        IslMap.parse("{ " + triple + " -> " + statement.name() + "[" + lead + distance + "] }");
    IslMap elements =
        IslMap.parse("{ " + triple + " -> " + access.array().name() + "[" + element + "] }");
    return places.intersectDomain(triples).reverse().applyRange(elements).coalesce();
  }

  private void put(String label, IslUnionMap value, IslMap elements, ScopArray array, IrType type) {
    String node = newNode(label);
    IslSet writing = elements.domain();
    graph.add(node, new ValueNode.Copy(writing.withName(node), from(node, writing, value)));
    memory.write(statement, node, elements, array, type);
  }

  /** The element that an access starts at, and those after it that a wider value reaches into. */
  private List<IslMap> elements(Access access, IrType type, IslSet where) {
    IslMap all = access.relation().intersectDomain(where);
    IslMap first = (all.isSingleValued() ? all : all.lexmin()).coalesce();
    ScopArray array = access.array();
    long size = graph.scop.function().layout().sizeOf(type);
    List<IslMap> elements = new ArrayList<>(List.of(first));
    while (!array.isScalar() && elements.size() * Math.max(1, array.elementSize()) < size) {
      String element = array.name() + "[" + subscripts("i", array.sizes().size());
      elements.add(
          first.applyRange(
              IslMap.parse("{ " + element + "] -> " + element + " + " + elements.size() + "] }")));
    }
    return elements;
  }

  private static String subscripts(String letter, int count) {
    return IntStream.range(0, count).mapToObj(index -> letter + index).collect(joining(", "));
  }

  /** What a scalar write sends. From a region, that may depend on the edge that leaves it. */
  private IslUnionMap sent(Access access) {
    List<IrValue> candidates = access.incoming().stream().map(Access.Incoming::value).toList();
    if (access.originalArray().kind() == ScopArray.Kind.VALUE) {
      return valueOf(access.originalArray().base());
    } else if (!statement.isRegion() || candidates.stream().distinct().count() == 1) {
      return valueOf(candidates.get(0));
    }
    String label = "the edge into " + access.originalArray().name();
    return choice(label, access.incoming(), valuesOf(candidates));
  }

  private IslUnionMap choice(String label, Object place, List<IslUnionMap> candidates) {
    return choice(label, place, candidates, instances);
  }

  /** One of some values, as the branches so far decide. */
  private IslUnionMap choice(
      String label, Object place, List<IslUnionMap> candidates, IslSet where) {
    List<IslUnionMap> operands = new ArrayList<>(candidates);
    operands.addAll(branches);
    return operation(label, List.of(statement.name(), place), operands, where);
  }

  private IslUnionMap operation(
      String label, Object operator, List<IslUnionMap> operands, IslSet where) {
    String node = newNode(label);
    List<IslUnionMap> inputs = operands.stream().map(each -> from(node, where, each)).toList();
    graph.add(node, new ValueNode.Operation(where.withName(node), operator, inputs));
    return reference(node, where);
  }

  private List<IslUnionMap> valuesOf(List<IrValue> operands) {
    return operands.stream().map(this::valueOf).toList();
  }

  private IslUnionMap valueOf(IrValue value) {
    IslUnionMap known = values.get(value);
    if (known != null) {
      return known;
    } else if (!graph.scop.contains(value)) {
      return graph.outside(instances, value).toUnion();
    }
    return graph
        .scop
        .expression(value, statement)
        .map(this::formula)
        .orElseGet(() -> graph.missing(instances))
        .toUnion();
  }

  /** A formula's value is fixed by the counters of the loops that it names. */
  private IslMap formula(String text) {
    IslMap counters = instances.identity();
    for (int depth = statement.loops().size() - 1; depth >= 0; depth--) {
      if (!text.contains("<" + statement.loops().get(depth) + ">")) {
        counters = counters.projectOutOutputs(depth, 1);
      }
    }
    String node = graph.tuples.name("the formula " + text, counters.outputDimensions());
    graph.add(node, new ValueNode.Formula());
    return counters.withRangeName(node);
  }

  private String newNode(String label) {
    int occurrence = occurrences.merge(label, 1, Integer::sum);
    return graph.tuples.name(label + " in " + statement.name(), occurrence);
  }

  private static IslUnionMap reference(String node, IslSet where) {
    return where.identity().withRangeName(node).toUnion();
  }

  /** A value of this statement, as the input of one of its nodes. */
  private static IslUnionMap from(String node, IslSet where, IslUnionMap value) {
    return value.applyDomain(reference(node, where));
  }
}
