package passbook.scop.bridge;

import static passbook.scop.detect.Rejection.Reason.CONTROL_FLOW;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import passbook.cfg.Ints;
import passbook.graph.Blocks;
import passbook.graph.Detail;
import passbook.graph.Graph;
import passbook.graph.Kind;
import passbook.graph.Node;
import passbook.graph.Opcode;
import passbook.graph.Schedule;
import passbook.graph.Types;
import passbook.ir.IrBlock;
import passbook.ir.IrConstant;
import passbook.ir.IrInstruction;
import passbook.ir.IrOpcode;
import passbook.ir.IrType;
import passbook.ir.IrValue;
import passbook.ir.JavaCheck;
import passbook.scop.Granularity;
import passbook.scop.detect.Detection;
import passbook.scop.detect.Rejection;
import passbook.scop.detect.Scops;
import passbook.source.Interruption;

/**
 * Writes a schedule as a function of the loop nests' IR, and models that as one SCoP.
 *
 * <p>Each read of an element stays in the block where the scheduler put it. Parameters, lengths and
 * fields become arguments. Each of Java's checks becomes a {@link JavaCheck}, and so does a branch
 * to code that only throws, which is left out.
 */
public final class Bridge {
  /**
   * A way into a block.
   *
   * @param values for its PHIs, or for the method's result
   * @param link makes the edge lead to a block
   * @param isOpen whether {@code from} has no terminator yet, and could simply go on
   */
  private record Edge(IrBlock from, List<IrValue> values, Consumer<IrBlock> link, boolean isOpen) {}

  /** What a wrong guess at the size of a flat array's rows is rejected for. */
  private static final Set<Rejection.Reason> MAY_BE_THE_SHAPE =
      Set.of(Rejection.Reason.NON_AFFINE_ACCESS, Rejection.Reason.INFEASIBLE);

  private final Schedule schedule;
  private final Blocks blocks;
  private final FunctionWriter code;
  private final Reachable reachable;
  private final Nodes nodes;
  private final BitSet returns;
  private final BitSet done = new BitSet();
  private final Map<Integer, List<Edge>> edges = new HashMap<>();

  /** By the header that they lead to, and the loop that they leave. */
  private final Map<List<Integer>, List<Edge>> exitsToHeaders = new LinkedHashMap<>();

  private final List<Edge> returnEdges = new ArrayList<>();

  /** What must wait until every block exists. */
  private final List<Runnable> connections = new ArrayList<>();

  private Bridge(Schedule schedule, String file, boolean sumsAreSizes) {
    this.schedule = schedule;
    blocks = schedule.blocks();
    code = new FunctionWriter(schedule.graph(), file);
    reachable = new Reachable(code, schedule);
    nodes = new Nodes(schedule, new Numbers(code, sumsAreSizes), reachable);
    returns = blocksThatMayReturn();
  }

  /**
   * The method's one SCoP, or else the reason why it has none.
   *
   * @param file what messages call the source
   */
  public static Detection detect(Schedule schedule, String file, Granularity granularity) {
    try {
      Detection first = Scops.detect(new Bridge(schedule, file, true).translate(), granularity);
      return first.rejections().stream().anyMatch(each -> MAY_BE_THE_SHAPE.contains(each.reason()))
          ? Scops.detect(new Bridge(schedule, file, false).translate(), granularity)
          : first;
    } catch (Unbridgeable cause) {
      return new Detection(List.of(), List.of(rejection(schedule.graph(), file, cause)));
    }
  }

  /** A rejection points at an instruction, so one is made for the node. */
  private static Rejection rejection(Graph graph, String file, Unbridgeable cause) {
    FunctionWriter stub = new FunctionWriter(graph, file);
    IrBlock body = stub.open("body");
    stub.at(cause.node);
    IrInstruction culprit = stub.fixed(IrOpcode.OPAQUE, IrType.VOID);
    stub.finish(body);

    return new Rejection(
        graph.method().name(),
        "",
        cause.reason,
        culprit,
        subject(graph, cause.node) + " " + cause.getMessage());
  }

  private static String subject(Graph graph, Node node) {
    String variable = node.origin().variable();
    return switch (node.code()) {
      case START, CATCH -> "it";
      case INITIALIZE -> "the class " + Types.simpleName(Types.javaName(node.op().type()));
      case MONITOR_ENTER -> "'synchronized'";
      case PHI -> variable.isEmpty() ? "the result of '?:'" : variable;
      default -> "'" + graph.describe(node) + "'";
    };
  }

  private BitSet blocksThatMayReturn() {
    BitSet found = new BitSet();
    Deque<Integer> pending = new ArrayDeque<>();
    schedule.graph().nodes(Opcode.RETURN).forEach(node -> pending.add(blocks.blockOf(node)));
    while (!pending.isEmpty()) {
      int block = pending.pop();
      if (!found.get(block)) {
        found.set(block);
        blocks.flow().predecessors(block).forEach(pending::add);
      }
    }
    return found;
  }

  private JavaMethod translate() {
    Graph graph = schedule.graph();
    if (blocks.loops().isEmpty() || !returns.get(0)) {
      throw new Unbridgeable(
          Rejection.Reason.NO_REGION,
          graph.start(),
          returns.get(0) ? "has no loop" : "never returns");
    }
    graph.nodes(Opcode.CATCH).forEach(nodes::translate);
    IrBlock first = code.open("");
    for (int block = 0; block >= 0; block = returns.nextSetBit(block + 1)) {
      Interruption.poll();
      if (!done.get(block) && (block == 0 || enter(block))) {
        translateBody(block);
        leave(block);
      }
    }
    exitsToHeaders.forEach((key, ways) -> joinExits(key.get(0), ways));
    Kind result = graph.method().resultKind();
    List<IrValue> value =
        join("return", returnEdges, false, result == Kind.VOID ? List.of() : List.of(""));
    Edge last = openEdge(List.of());
    IrBlock exit = code.open("exit");
    code.fixed(IrOpcode.RET, IrType.VOID, value.toArray(IrValue[]::new));
    last.link().accept(exit);
    connections.forEach(Runnable::run);
    return reachable.method(code.finish(first));
  }

  /** Starts a block and its PHIs. Returns false for one that is passed over. */
  private boolean enter(int block) {
    List<Edge> ways = edgesInto(block);
    if (isOneOfSeveralExits(block)) {
      int next = blocks.flow().successors(block).get(0);
      Edge exit = ways.get(0);
      exitsInto(next, block).add(new Edge(exit.from(), sent(block, next), exit.link(), false));
      return false;
    }
    List<Node> phis = phis(block);
    boolean isHeader = blocks.loops().isHeader(block);
    code.at(firstWithLine(block));
    List<IrValue> values = join("", ways, isHeader, phis.stream().map(nodes::variable).toList());
    for (int index = 0; index < phis.size(); index++) {
      nodes.define(phis.get(index), values.get(index));
    }
    return true;
  }

  /** A SCoP's loop must end in one block, but each exit of a graph's loop has an arm of its own. */
  private boolean isOneOfSeveralExits(int block) {
    if (blocks.exitedLoop(block) == Node.NONE || blocks.edgeIntoMerge(block) == Node.NONE) {
      return false;
    }
    int next = blocks.flow().successors(block).get(0);
    return blocks.last(blocks.flow().predecessors(block).get(0)).is(Opcode.IF)
        && schedule.nodes(block).stream().skip(1).allMatch(node -> node.is(Opcode.MEMORY_PROXY))
        && blocks.flow().predecessors(next).stream()
            .anyMatch(
                other -> other != block && blocks.exitedLoop(other) == blocks.exitedLoop(block));
  }

  /** Exits that lead straight to the header of an outer loop meet in a block before it. */
  private List<Edge> exitsInto(int next, int exit) {
    return next > exit
        ? edgesInto(next)
        : exitsToHeaders.computeIfAbsent(
            List.of(next, blocks.exitedLoop(exit)), unused -> new ArrayList<>());
  }

  private void joinExits(int header, List<Edge> ways) {
    code.at(firstWithLine(header));
    List<String> variables = phis(header).stream().map(phi -> phi.origin().variable()).toList();
    edgesInto(header).add(openEdge(join("", ways, false, variables)));
  }

  /** Goes on where some edges meet, and returns what they bring: PHIs, unless there is just one. */
  private List<IrValue> join(
      String name, List<Edge> ways, boolean isHeader, List<String> variables) {
    if (ways.size() == 1 && !isHeader && ways.get(0).isOpen()) {
      code.resume(ways.get(0).from());
      return ways.get(0).values();
    }
    IrBlock block = code.open(name);
    connections.add(() -> ways.forEach(way -> way.link().accept(block)));
    List<IrValue> phis = new ArrayList<>();
    for (String variable : variables) {
      int index = phis.size();
      IrInstruction phi =
          code.as(variable).fixed(IrOpcode.PHI, ways.get(0).values().get(index).type());
      phis.add(phi);
      connections.add(
          () ->
              code.connect(
                  phi,
                  ways.stream().map(way -> way.values().get(index)).toList(),
                  ways.stream().map(Edge::from).toList()));
    }
    return phis;
  }

  private void translateBody(int block) {
    schedule.nodes(block).stream()
        .filter(node -> !node.is(Opcode.PHI) && !node.code().endsBlock())
        .forEach(nodes::translate);
  }

  private void leave(int block) {
    Node last = blocks.last(block);
    Ints successors = blocks.flow().successors(block);
    code.at(last);
    if (last.is(Opcode.RETURN)) {
      returnEdges.add(openEdge(last.inputs().stream().mapToObj(nodes::value).toList()));
    } else if (successors.size() == 1) {
      edgesInto(successors.get(0)).add(openEdge(sent(block, successors.get(0))));
    } else if (!successors.stream().allMatch(returns::get)) {
      leaveOutThrow(last, successors);
    } else if (last.is(Opcode.IF)) {
      Optional<Choice> choice = Choice.at(block, blocks, this::isHarmless);
      if (choice.isPresent()) {
        edgesInto(choice.get().join()).add(openEdge(select(block, choice.get())));
      } else {
        branch(IrOpcode.BR, List.of(nodes.branchCondition(last, true)), successors);
      }
    } else {
      leaveSwitch(last, successors);
    }
  }

  private void leaveOutThrow(Node branch, Ints successors) {
    if (!branch.is(Opcode.IF)) {
      throw new Unbridgeable(CONTROL_FLOW, branch, "has a case that throws");
    }
    boolean goesOnIf = returns.get(successors.get(0));
    code.check(JavaCheck.HOLDS, nodes.branchCondition(branch, goesOnIf));
    edgesInto(successors.get(goesOnIf ? 0 : 1)).add(openEdge(List.of()));
  }

  /** The IR lists the default first, and the graph last. */
  private void leaveSwitch(Node branch, Ints successors) {
    List<IrValue> operands = new ArrayList<>(List.of(nodes.value(branch.input(0))));
    Ints keys = ((Detail.Cases) branch.op().detail()).keys();
    keys.forEach(key -> operands.add(IrConstant.of(IrType.I32, key)));
    int[] targets = new int[successors.size()];
    for (int arm = 0; arm < targets.length; arm++) {
      targets[(arm + 1) % targets.length] = successors.get(arm);
    }
    branch(IrOpcode.SWITCH, operands, Ints.of(targets));
  }

  private void branch(IrOpcode opcode, List<IrValue> operands, Ints arms) {
    IrInstruction branch = code.fixed(opcode, IrType.VOID);
    IrBlock[] targets = new IrBlock[arms.size()];
    for (int index = 0; index < targets.length; index++) {
      int arm = index;
      Consumer<IrBlock> link =
          target -> {
            targets[arm] = target;
            if (Arrays.stream(targets).allMatch(Objects::nonNull)) {
              code.connect(branch, operands, List.of(targets));
            }
          };
      edgesInto(arms.get(arm)).add(new Edge(code.block(), List.of(), link, false));
    }
  }

  private Edge openEdge(List<IrValue> values) {
    IrBlock from = code.block();
    int line = code.line();
    return new Edge(from, values, target -> code.jump(from, target, line), true);
  }

  private boolean isHarmless(int block) {
    return returns.get(block) && schedule.nodes(block).stream().allMatch(nodes::isHarmless);
  }

  /** Runs all of a choice's blocks, and returns the values that it sends to its join. */
  private List<IrValue> select(int fork, Choice choice) {
    Selection selection = new Selection(schedule, code, nodes, fork);
    for (int block : choice.blocks()) {
      done.set(block);
      List<Node> phis = phis(block);
      List<IrValue> values = selection.into(block, phis);
      for (int index = 0; index < phis.size(); index++) {
        nodes.define(phis.get(index), values.get(index));
      }
      translateBody(block);
    }
    return selection.into(choice.join(), phis(choice.join()));
  }

  private List<IrValue> sent(int from, int to) {
    return phis(to).stream()
        .map(phi -> nodes.value(phi.input(blocks.edgeIntoMerge(from))))
        .toList();
  }

  private List<Node> phis(int block) {
    return schedule.nodes(block).stream().filter(node -> node.is(Opcode.PHI)).toList();
  }

  /** An arm has the line of its branch, so what follows it says more. */
  private Node firstWithLine(int block) {
    return schedule.nodes(block).stream()
        .filter(node -> !node.is(Opcode.ARM) && node.code().isFixed() && node.origin().line() > 0)
        .findFirst()
        .orElse(blocks.begin(block));
  }

  private List<Edge> edgesInto(int block) {
    return edges.computeIfAbsent(block, unused -> new ArrayList<>());
  }
}
