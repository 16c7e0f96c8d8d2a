package passbook.graph;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import passbook.cfg.ControlFlow;
import passbook.cfg.FlowGraph;
import passbook.graph.rewrite.GraphEdits;
import passbook.graph.text.GraphPrinter;
import passbook.graph.text.SourceLabels;
import passbook.source.Internal;
import passbook.source.PassbookException;
import passbook.source.Timeable;

/**
 * A method as a sea of nodes: control and side effects are fixed in a chain, and everything else
 * floats, held only by what it needs. A graph is immutable; a pass returns a new one.
 */
public final class Graph implements ControlFlow, Timeable {
  private final Method method;
  private final @Nullable Node[] byId;
  private final List<Node> nodes;
  private final List<String> sourceLines;
  private final Program program;
  private final List<ReadSite> readSites;
  private final boolean isSwept;

  /** Threads may race to set this, which is harmless, as blocks are immutable. */
  private @Nullable Blocks blocks;

  Graph(
      Method method,
      @Nullable Node[] byId,
      List<String> sourceLines,
      Program program,
      List<ReadSite> readSites,
      boolean isSwept) {
    this.isSwept = isSwept;
    this.method = method;
    this.readSites = List.copyOf(readSites);
    this.byId = byId;
    this.sourceLines = sourceLines;
    this.program = program;
    this.nodes = new NodeList(byId);
  }

  public Method method() {
    return method;
  }

  /** The other methods and the classes that this method can name. */
  public Program program() {
    return program;
  }

  /** Every node, by rising id. */
  public List<Node> nodes() {
    return nodes;
  }

  /** Every node of one kind of operation, by rising id. */
  public List<Node> nodes(Opcode code) {
    List<Node> found = new ArrayList<>();
    for (Node node : nodes) {
      if (node.is(code)) {
        found.add(node);
      }
    }
    return Collections.unmodifiableList(found);
  }

  /**
   * Its basic blocks. Requires sound control edges and no unreachable code, as the graph verifier
   * checks.
   */
  public Blocks blocks() {
    Blocks found = blocks;
    if (found == null) {
      found = Blocks.of(this);
      blocks = found;
    }
    return found;
  }

  @Override
  public FlowGraph flow() {
    return blocks().flow();
  }

  /** One more than the highest id, for arrays that ids index. Not every id is in use. */
  public int idLimit() {
    return byId.length;
  }

  /** Whether it is known to have no dead node, as after any pass. One read from text may have. */
  @Internal
  public boolean isSwept() {
    return isSwept;
  }

  /** Whether some floating read is tied to a kill, so that kills may no longer change. */
  public boolean readsFloat() {
    return nodes.stream()
        .anyMatch(node -> node.is(Opcode.READ) && node.location() != Location.FINAL);
  }

  /** Whether a node has this id. */
  public boolean has(int id) {
    return id >= 0 && id < byId.length && byId[id] != null;
  }

  /** The node with an id. Fails if there is none. */
  public Node node(int id) {
    Node node = id >= 0 && id < byId.length ? byId[id] : null;
    if (node == null) {
      throw new PassbookException(method + " has no node " + Node.name(id));
    }
    return node;
  }

  /** The start node, whose id is always 0. */
  public Node start() {
    return node(0);
  }

  /**
   * The locations that a node kills. A catch repeats its thrower's, for the path that it begins.
   */
  public List<Location> kills(Node node) {
    return (node.is(Opcode.CATCH) ? node(node.control().get(0)) : node).op().kills();
  }

  /** Whether a read of the location may not move across the node. */
  public boolean kills(Node node, Location location) {
    for (Location killed : kills(node)) {
      if (Location.overlap(killed, location)) {
        return true;
      }
    }
    return false;
  }

  /**
   * This graph with another location for a read, a write or a CAS, or as all that a call kills. The
   * node is named as {@code box.b = 1}, {@code box.b}, {@code x} or {@code n5}. Fails if that could
   * change the last kill of a read that already floats.
   */
  public Graph withLocation(String node, Location location) {
    return withLocation(new GraphEdits(this).accesses().find(node), location);
  }

  /** The same, for a node at hand. */
  public Graph withLocation(Node node, Location location) {
    GraphEdits edits = new GraphEdits(this);
    return edits.withLocation(edits.accesses().find(node), location);
  }

  /** This graph without a write, whose checks stay. Fails if a floating read depends on it. */
  public Graph withoutWrite(String write) {
    return withoutWrite(new GraphEdits(this).writes().find(write));
  }

  /** The same, for a node at hand. */
  public Graph withoutWrite(Node write) {
    GraphEdits edits = new GraphEdits(this);
    return edits.withoutWrite(edits.writes().find(write));
  }

  /** A node much as the source would write it: {@code x = box.a}, {@code box.b = 1}. */
  public String describe(Node node) {
    return new SourceLabels(this).statement(node);
  }

  /** As {@link #describe}, followed by the node's line where that is known. */
  public String describeWithLine(Node node) {
    int line = node.origin().line();
    return describe(node) + (line == 0 ? "" : " (line " + line + ")");
  }

  /** The text that the nodes' line numbers refer to, line 1 first; empty if it is unknown. */
  public List<String> sourceLines() {
    return sourceLines;
  }

  /**
   * Where its reads stood before they floated. Kept only if a CAS has dropped its fence, and not in
   * the text form.
   */
  @Internal
  public List<ReadSite> readSites() {
    return readSites;
  }

  /** Two graphs are equal if their text forms are. */
  @Override
  public boolean equals(@Nullable Object other) {
    return this == other
        || (other instanceof Graph graph
            && nodes.size() == graph.nodes.size()
            && method.equals(graph.method)
            && nodes.equals(graph.nodes));
  }

  @Override
  public int hashCode() {
    return 31 * method.hashCode() + nodes.hashCode();
  }

  @Override
  public String toString() {
    return GraphPrinter.print(this);
  }

  void copyNodesTo(@Nullable Node[] target) {
    System.arraycopy(byId, 0, target, 0, byId.length);
  }

  /** Whether it consists of just these nodes, by id up to a limit, and these sites. */
  boolean consistsOf(@Nullable Node[] others, int limit, List<ReadSite> sites) {
    return Arrays.equals(byId, 0, byId.length, others, 0, limit) && readSites.equals(sites);
  }
}
