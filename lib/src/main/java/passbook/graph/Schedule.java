package passbook.graph;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import passbook.cfg.IntList;
import passbook.cfg.Ints;
import passbook.graph.text.NodeQuery;
import passbook.graph.text.SchedulePrinter;
import passbook.option.Option;
import passbook.source.Internal;

/**
 * A graph with every live node placed in a block and ordered there. A block lists its begin node,
 * then the nodes pinned to it, then the rest in execution order. Being a schedule does not make it
 * legal: the schedule checker decides that.
 */
public final class Schedule {
  private final Blocks blocks;
  private final List<Node> nodes;
  private final Ints blockStarts;
  private final int[] blockOf;
  private final List<ReadDecision> reads;
  private final String label;
  private final List<Option> options;
  private final List<CasDecision> casDecisions;
  private final Function<ReadDecision, Optional<String>> advice;

  /**
   * Puts a schedule together.
   *
   * @param nodes the nodes, block after block, in order
   * @param blockStarts where each block starts among the nodes, and lastly their number
   * @param label how it was made, as in {@code out-of-loops, optimal}
   */
  @Internal
  public Schedule(
      Blocks blocks,
      List<Node> nodes,
      Ints blockStarts,
      List<ReadDecision> reads,
      String label,
      List<Option> options) {
    this.blocks = blocks;
    this.nodes = new NodeList(nodes.toArray(new Node[0]));
    this.blockStarts = blockStarts;
    this.blockOf = IntList.filled(blocks.graph().idLimit(), Node.NONE);
    this.reads = List.copyOf(reads);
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

  /** Why a read is where it is. It is named as {@code x}, {@code box.a} or {@code n5}. */
  public ReadExplanation why(String read) {
    return explanationOf(floatingReads().find(read));
  }

  /** The same, for a read at hand, from before or after it floated. */
  public ReadExplanation why(Node read) {
    return explanationOf(floatingReads().find(read));
  }

  /** A scheduled node, named as {@code x}, {@code box.a = 1} or {@code n5}. */
  public Node node(String name) {
    return new NodeQuery(graph(), nodes, "scheduled node").find(name);
  }

  private NodeQuery floatingReads() {
    return new NodeQuery(graph(), reads.stream().map(ReadDecision::read).toList(), "floating read");
  }

  private ReadExplanation explanationOf(Node read) {
    return new ReadExplanation(this, decisionOf(read));
  }

  @Internal
  public ReadDecision decisionOf(Node read) {
    ReadDecision key = new ReadDecision(read, 0, 0, 0, 0, ReadDecision.Reason.EARLIEST, null);
    return reads.get(
        Collections.binarySearch(reads, key, Comparator.comparingInt(each -> each.read().id())));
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
