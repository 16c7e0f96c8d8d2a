package passbook.lir;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import passbook.cfg.ControlFlow;
import passbook.cfg.Dominators;
import passbook.cfg.FlowGraph;
import passbook.cfg.IntList;
import passbook.cfg.Ints;
import passbook.cfg.Loops;
import passbook.graph.Blocks;
import passbook.graph.Kind;
import passbook.graph.Method;
import passbook.graph.Origin;
import passbook.graph.Program;
import passbook.lir.text.LirAssembler;
import passbook.lir.text.LirPrinter;
import passbook.source.Internal;
import passbook.source.PassbookException;
import passbook.source.SourceText;

/**
 * A method as blocks of instructions over SSA values, for one machine. For {@code return x + 1}:
 *
 * <pre>
 * B0:
 *   v0: int as x fixed r0 = start
 *   v1: int = add.int (v0, #1)
 *   return (v1 fixed r0)
 * </pre>
 *
 * <p>A block's first instruction is its label: a start, which defines the parameters, an arm, a
 * merge, or a catch, which defines the exception. A block with one successor needs no jump. A block
 * that ends in a throwing instruction may have two: the normal one, then the handler.
 *
 * <p>Instructions are numbered through all blocks. Instruction {@code i} has two
 * <em>positions</em>: it reads at {@code 2i} and writes at {@code 2i + 1}. Phis are defined at a
 * block's first position.
 */
public final class Lir implements ControlFlow {
  private final Method method;
  private final Program program;
  private final Machine machine;
  private final FlowGraph flow;
  private final Dominators dominators;
  private final Loops loops;
  private final List<Value> values;
  private final List<Instruction> instructions;
  private final List<List<Phi>> phis;
  private final int[] firstInstruction;
  private final int[] blockOf;
  private final int[] firstOperand;
  private final int[] firstEdge;
  private final List<Edge> edges;

  private Lir(Builder builder, FlowGraph flow, Dominators dominators, Loops loops) {
    method = builder.method;
    program = builder.program;
    machine = builder.machine;
    this.flow = flow;
    this.dominators = dominators;
    this.loops = loops;
    values = List.copyOf(builder.values);
    instructions = List.copyOf(builder.instructions);
    phis = List.copyOf(builder.phis);
    firstInstruction = new int[flow.size() + 1];
    firstInstruction[flow.size()] = instructions.size();
    blockOf = new int[instructions.size()];
    firstEdge = new int[flow.size() + 1];
    for (int block = flow.size() - 1; block >= 0; block--) {
      firstInstruction[block] = builder.labels.get(block);
      Arrays.fill(blockOf, firstInstruction[block], firstInstruction[block + 1], block);
    }
    firstOperand = new int[instructions.size() + 1];
    for (int index = 0; index < instructions.size(); index++) {
      firstOperand[index + 1] = firstOperand[index] + instructions.get(index).operands().size();
    }
    for (int block = 0; block < flow.size(); block++) {
      firstEdge[block + 1] = firstEdge[block] + flow.successors(block).size();
    }
    edges = findEdges();
  }

  private List<Edge> findEdges() {
    // Spares a search of a wide merge for each of the jumps to it.
    int[] jumpInput = new int[flow.size()];
    for (int to = 0; to < flow.size(); to++) {
      for (int input = 0; input < flow.predecessors(to).size(); input++) {
        jumpInput[flow.predecessors(to).get(input)] = input;
      }
    }
    Edge[] found = new Edge[firstEdge[flow.size()]];
    for (int from = 0; from < flow.size(); from++) {
      Ints successors = flow.successors(from);
      boolean canThrow = instruction(last(from)).op().code().canThrow();
      for (int arm = 0; arm < successors.size(); arm++) {
        int to = successors.get(arm);
        int id = firstEdge[from] + arm;
        int input = successors.size() == 1 ? jumpInput[from] : flow.predecessors(to).indexOf(from);
        found[id] = new Edge(id, from, to, input, canThrow && arm == 1);
      }
    }
    return List.of(found);
  }

  /** Starts a method. What is built is taken to be well formed; only text is checked. */
  @Internal
  public static Builder builder(Method method, Program program, Machine machine) {
    return new Builder(method, program, machine);
  }

  /** Reads the text form, for the machine given unless the text names its own. */
  public static Lir parse(SourceText source, Machine machine) {
    return parse(source, machine, Program.NONE);
  }

  /** The same, for code that names the classes and methods of a program. */
  @Internal
  public static Lir parse(SourceText source, Machine machine, Program program) {
    return new LirAssembler(source, machine, program).lir();
  }

  public Method method() {
    return method;
  }

  /** The other methods and the classes that this method can name. */
  public Program program() {
    return program;
  }

  public Machine machine() {
    return machine;
  }

  /** The blocks, numbered as they are laid out: each comes after its dominators. */
  @Override
  public FlowGraph flow() {
    return flow;
  }

  public Dominators dominators() {
    return dominators;
  }

  public Loops loops() {
    return loops;
  }

  public int blockCount() {
    return flow.size();
  }

  public List<Value> values() {
    return values;
  }

  public Value value(int id) {
    return values.get(id);
  }

  /** The values of a source variable, as in "low", or else the one that the text calls "v3". */
  public List<Value> valuesNamed(String name) {
    List<Value> found =
        values.stream()
            .filter(value -> !name.isEmpty() && value.origin().variable().equals(name))
            .toList();
    if (found.isEmpty()) {
      found = values.stream().filter(value -> value.name().equals(name)).toList();
    }
    if (found.isEmpty()) {
      String some =
          values.stream().limit(12).map(Value::toString).collect(Collectors.joining(", "));
      throw new PassbookException(
          method
              + " has no value '"
              + name
              + "'"
              + (values.isEmpty()
                  ? ""
                  : "; it has " + some + (values.size() > 12 ? " and more" : "")));
    }
    return found;
  }

  public List<Instruction> instructions() {
    return instructions;
  }

  public Instruction instruction(int index) {
    return instructions.get(index);
  }

  public List<Phi> phis(int block) {
    return phis.get(block);
  }

  /** The index of a block's first instruction, its label. */
  public int first(int block) {
    return firstInstruction[block];
  }

  /** The index of a block's last instruction. */
  public int last(int block) {
    return firstInstruction[block + 1] - 1;
  }

  /** The block that holds the instruction of an index. */
  public int blockOf(int instruction) {
    return blockOf[instruction];
  }

  /** A block's first position. */
  public int start(int block) {
    return 2 * firstInstruction[block];
  }

  /** The position just after a block. */
  public int end(int block) {
    return 2 * firstInstruction[block + 1];
  }

  public int positionCount() {
    return 2 * instructions.size();
  }

  /** Every edge, by source block and then in the order of its successors. */
  public List<Edge> edges() {
    return edges;
  }

  /** The edges out of a block, in the order of its successors. */
  public List<Edge> edgesFrom(int block) {
    return edges.subList(firstEdge[block], firstEdge[block + 1]);
  }

  /** The edge from one block to one of its successors. */
  public Edge edge(int from, int to) {
    int arm = flow.successors(from).indexOf(to);
    if (arm < 0) {
      throw new PassbookException(
          "no edge leads from " + Blocks.name(from) + " to " + Blocks.name(to));
    }
    return edges.get(firstEdge[from] + arm);
  }

  /** The values that the instruction of an index reads. */
  public List<Value> usedBy(int index) {
    return valuesOf(instruction(index).operands().stream().filter(Operand::isRead));
  }

  /** The values that the instruction of an index writes: its temps and its outputs. */
  public List<Value> definedBy(int index) {
    return valuesOf(instruction(index).operands().stream().filter(operand -> !operand.isRead()));
  }

  /** The values that the phis of an edge's target take on that edge. */
  public List<Value> phiInputs(Edge edge) {
    return valuesOf(phis(edge.to()).stream().map(phi -> phi.inputs().get(edge.input())));
  }

  private List<Value> valuesOf(Stream<Operand> operands) {
    return operands
        .filter(operand -> operand.immediate() == null)
        .map(operand -> value(operand.value()))
        .toList();
  }

  public Kind kind(Operand operand) {
    Immediate immediate = operand.immediate();
    return immediate == null ? value(operand.value()).kind() : immediate.constant().kind();
  }

  /** The value or constant that an operand stands for, as in {@code v3 (low)} or {@code #1}. */
  public String describe(Operand operand) {
    return String.valueOf(
        operand.immediate() == null ? value(operand.value()) : operand.immediate());
  }

  int operandCount() {
    return firstOperand[instructions.size()];
  }

  int operandIndex(int instruction, int operand) {
    int first = firstOperand[instruction];
    return first + Objects.checkIndex(operand, firstOperand[instruction + 1] - first);
  }

  /** The text form. */
  @Override
  public String toString() {
    return new LirPrinter(this, null).print();
  }

  /** Collects values, and instructions block by block. */
  @Internal
  public static final class Builder {
    private final Method method;
    private final Program program;
    private final Machine machine;
    private final List<Value> values = new ArrayList<>();
    private final List<Instruction> instructions = new ArrayList<>();
    private final List<List<Phi>> phis = new ArrayList<>();
    private final IntList labels = new IntList();

    private Builder(Method method, Program program, Machine machine) {
      this.method = method;
      this.program = program;
      this.machine = machine;
    }

    /** Declares a value, and returns its id. */
    public int value(Kind kind, Origin origin) {
      return value(kind, origin, "");
    }

    public int value(Kind kind, Origin origin, String written) {
      values.add(new Value(values.size(), kind, origin, written));
      return values.size() - 1;
    }

    /** Begins the next block. */
    public void block(Instruction label, List<Phi> blockPhis) {
      labels.add(instructions.size());
      instructions.add(label);
      phis.add(blockPhis.isEmpty() ? List.of() : List.copyOf(blockPhis));
    }

    public void add(Instruction instruction) {
      instructions.add(instruction);
    }

    public Lir build(FlowGraph flow) {
      Dominators dominators = new Dominators(flow);
      return new Lir(this, flow, dominators, new Loops(flow, dominators));
    }

    /** Builds code that has a schedule's blocks, whose analyses it shares. */
    public Lir build(Blocks blocks) {
      return new Lir(this, blocks.flow(), blocks.dominators(), blocks.loops());
    }
  }
}
