package passbook.graph;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import passbook.cfg.ControlFlow;
import passbook.cfg.FlowGraph;
import passbook.cfg.IntList;
import passbook.cfg.Ints;
import passbook.graph.text.NodeQuery;
import passbook.graph.text.SchedulePrinter;
import passbook.option.Option;
import passbook.source.Internal;
import passbook.source.PassbookException;

/**
 * A graph with every live node placed in a block and ordered there. A block lists its begin node,
 * then the nodes pinned to it, then the rest in execution order. Being a schedule does not make it
 * legal: the schedule checker decides that.
 */
public final class Schedule implements ControlFlow {
  private final Blocks blocks;
  private final List<Node> nodes;
  private final Ints blockStarts;
  private final int[] blockOf;
  private final List<ReadDecision> reads;
  private final Function<Schedule, List<ReadDecision>> hindsight;
  private final String label;
  private final List<Option> options;
  private final List<CasDecision> casDecisions;
  private final Function<ReadDecision, Optional<String>> advice;

  /** Threads may race to set this, which is harmless, as the list is immutable. */
  private @Nullable List<ReadDecision> otherDecisions;

  /**
   * Puts a schedule together.
   *
   * @param nodes the nodes, block after block, in order
   * @param blockStarts where each block starts among the nodes, and lastly their number
   * @param hindsight works out the decisions about the other floating nodes, by rising id
   * @param label how it was made, as in {@code out-of-loops, optimal}
   */
  @Internal
  public Schedule(
      Blocks blocks,
      List<Node> nodes,
      Ints blockStarts,
      List<ReadDecision> reads,
      Function<Schedule, List<ReadDecision>> hindsight,
      String label,
      List<Option> options) {
    this.blocks = blocks;
    this.nodes = new NodeList(nodes.toArray(new Node[0]));
    this.blockStarts = blockStarts;
    this.blockOf = IntList.filled(blocks.graph().idLimit(), Node.NONE);
    this.reads = List.copyOf(reads);
    this.hindsight = hindsight;
    this.label = label;
    this.options = List.copyOf(options);
    this.casDecisions = List.of();
    this.advice = decision -> Optional.empty();
    for (int index = 0, block = 0; index < nodes.size(); index++) {
      while (index == blockStarts.get(block + 1)) {
        block++;
      }
      blockOf[this.nodes.get(index).id()] = block;
    }
  }

  private Schedule(
      Schedule placement,
      String label,
      List<Option> options,
      List<CasDecision> casDecisions,
      Function<ReadDecision, Optional<String>> advice) {
    this.blocks = placement.blocks;
    this.nodes = placement.nodes;
    this.blockStarts = placement.blockStarts;
    this.blockOf = placement.blockOf;
    this.reads = placement.reads;
    this.hindsight = placement.hindsight;
    this.label = label;
    this.options = List.copyOf(options);
    this.casDecisions = List.copyOf(casDecisions);
    this.advice = advice;
  }

  public Graph graph() {
    return blocks.graph();
  }

  public Blocks blocks() {
    return blocks;
  }

  @Override
  public FlowGraph flow() {
    return blocks.flow();
  }

  /** The nodes of a block, in order. */
  public List<Node> nodes(int block) {
    return nodes.subList(blockStarts.get(blocks.existing(block)), blockStarts.get(block + 1));
  }

  /** The block that holds a node; {@link Node#NONE} for a dead one. */
  public int blockOf(Node node) {
    return blockOf[node.id()];
  }

  /** The decision about each floating read, by rising node id. */
  public List<ReadDecision> reads() {
    return reads;
  }

  /** The decision about each floating node that is not a read, by rising node id. */
  @Internal
  public List<ReadDecision> otherDecisions() {
    List<ReadDecision> found = otherDecisions;
    if (found == null) {
      found = List.copyOf(hindsight.apply(this));
      otherDecisions = found;
    }
    return found;
  }

  /** What narrowing made of each compare-and-swap, by rising node id. */
  public List<CasDecision> casDecisions() {
    return casDecisions;
  }

  /** The same placement, with an account of the passes that came before it. */
  @Internal
  public Schedule withHistory(String newLabel, List<Option> chosen, List<CasDecision> decisions) {
    return new Schedule(this, newLabel, chosen, decisions, advice);
  }

  /** The same placement, with a source of advice for {@link #why}. */
  @Internal
  public Schedule withAdvice(Function<ReadDecision, Optional<String>> newAdvice) {
    return new Schedule(this, label, options, casDecisions, newAdvice);
  }

  /** What would give a node a better place, if anything is known to. */
  Optional<String> adviceOn(ReadDecision decision) {
    return advice.apply(decision);
  }

  /** How it was made, as in {@code out-of-loops, optimal}. */
  public String label() {
    return label;
  }

  /** The choices under which it was made; none if it was made by hand from the start. */
  public List<Option> options() {
    return options;
  }

  /** Whether it was made under an option, as in {@code s.madeWith(LATEST)}. */
  public boolean madeWith(Option option) {
    return options.contains(option);
  }

  /** The last option of a kind that it was made under, as in {@code s.option(Strategy.class)}. */
  public <T> Optional<T> option(Class<T> kind) {
    return options.stream().filter(kind::isInstance).map(kind::cast).reduce((first, last) -> last);
  }

  /**
   * Why a floating node is where it is. It is named as {@code x}, {@code box.a}, {@code a + 1} or
   * {@code n5}. A name that fits a read means that read.
   */
  public ReadExplanation why(String name) {
    NodeQuery amongReads = floating(reads.stream());
    if (!amongReads.matches(name).isEmpty()) {
      return explanationOf(amongReads.find(name));
    }
    NodeQuery amongAll = floating(Stream.concat(reads.stream(), otherDecisions().stream()));
    if (amongAll.matches(name).isEmpty()) {
      new NodeQuery(graph(), nodes, "node").matches(name).forEach(this::requireFloating);
    }
    return explanationOf(amongAll.find(name));
  }

  /** The same, for a node at hand; a read may be from before or after it floated. */
  public ReadExplanation why(Node node) {
    Node own = new NodeQuery(graph(), nodes, "scheduled node").find(node);
    requireFloating(own);
    return explanationOf(own);
  }

  private void requireFloating(Node node) {
    if (!node.code().isFloating()) {
      throw new PassbookException(
          node.name()
              + " "
              + graph().describeWithLine(node)
              + " does not float: it is "
              + (node.code().isFixed() ? "fixed in " : "pinned to the top of ")
              + Blocks.name(blockOf(node)));
    }
  }

  /** A scheduled node, named as {@code x}, {@code box.a = 1} or {@code n5}. */
  public Node node(String name) {
    return new NodeQuery(graph(), nodes, "scheduled node").find(name);
  }

  private NodeQuery floating(Stream<ReadDecision> decisions) {
    return new NodeQuery(graph(), decisions.map(ReadDecision::read).toList(), "floating node");
  }

  private ReadExplanation explanationOf(Node node) {
    return new ReadExplanation(this, decisionOf(node));
  }

  @Internal
  public ReadDecision decisionOf(Node node) {
    List<ReadDecision> decisions = node.is(Opcode.READ) ? reads : otherDecisions();
    ReadDecision key = new ReadDecision(node, 0, 0, 0, 0, ReadDecision.Reason.EARLIEST, null);
    int index =
        Collections.binarySearch(decisions, key, Comparator.comparingInt(each -> each.read().id()));
    if (index < 0) {
      throw new PassbookException("no decision was recorded about " + node);
    }
    return decisions.get(index);
  }

  /** A decision's reason as a sentence. */
  public String explain(ReadDecision decision) {
    return new SchedulePrinter(this).reason(decision);
  }

  @Override
  public String toString() {
    StringBuilder text = new StringBuilder(new SchedulePrinter(this).print());
    casDecisions.forEach(decision -> text.append(decision).append('\n'));
    return text.toString();
  }
}
