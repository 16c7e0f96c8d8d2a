package passbook.graph;

import java.util.ArrayList;
import java.util.List;
import passbook.cfg.IntList;

/**
 * A graph with every live node placed in a block and ordered there. A block lists its begin node,
 * then the nodes pinned to it, then the rest in execution order. Being a schedule does not make it
 * legal: the schedule checker decides that.
 */
public final class Schedule {
  private final Blocks blocks;
  private final List<List<Node>> nodes;
  private final List<ReadDecision> reads;
  private final String label;
  private final List<CasDecision> casDecisions;
  private final int[] blockOf;

  /**
   * Puts a schedule together.
   *
   * @param nodes the nodes of each block, in order
   * @param label how it was made, as in {@code out-of-loops, optimal}
   */
  public Schedule(Blocks blocks, List<List<Node>> nodes, List<ReadDecision> reads, String label) {
    this(blocks, nodes, reads, label, List.of());
  }

  private Schedule(
      Blocks blocks,
      List<List<Node>> nodes,
      List<ReadDecision> reads,
      String label,
      List<CasDecision> casDecisions) {
    this.casDecisions = List.copyOf(casDecisions);
    this.blocks = blocks;
    this.reads = List.copyOf(reads);
    this.label = label;
    this.blockOf = IntList.filled(blocks.graph().idLimit(), Node.NONE);
    List<List<Node>> copies = new ArrayList<>(nodes.size());
    for (List<Node> block : nodes) {
      for (Node node : block) {
        blockOf[node.id()] = copies.size();
      }
      copies.add(List.copyOf(block));
    }
    this.nodes = copies;
  }

  public Graph graph() {
    return blocks.graph();
  }

  public Blocks blocks() {
    return blocks;
  }

  /** The nodes of a block, in order. */
  public List<Node> nodes(int block) {
    return nodes.get(block);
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
  public Schedule withHistory(String newLabel, List<CasDecision> decisions) {
    return new Schedule(blocks, nodes, reads, newLabel, decisions);
  }

  /** How it was made, as in {@code out-of-loops, optimal}. */
  public String label() {
    return label;
  }

  /** Why a read is where it is. It is named as {@code x}, {@code box.a} or {@code n5}. */
  public ReadExplanation why(String read) {
    return explanationOf(floatingReads().find(read));
  }

  public ReadExplanation why(Node read) {
    return explanationOf(floatingReads().find(read));
  }

  /** A scheduled node, named as {@code x}, {@code box.a = 1} or {@code n5}. */
  public Node node(String name) {
    return new NodeQuery(graph(), nodes.stream().flatMap(List::stream).toList(), "scheduled node")
        .find(name);
  }

  private NodeQuery floatingReads() {
    return new NodeQuery(graph(), reads.stream().map(ReadDecision::read).toList(), "floating read");
  }

  private ReadExplanation explanationOf(Node read) {
    return new ReadExplanation(
        this,
        reads.stream().filter(decision -> decision.read().equals(read)).findFirst().orElseThrow());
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
