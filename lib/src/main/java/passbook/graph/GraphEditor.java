package passbook.graph;

import static passbook.graph.Node.NONE;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;
import passbook.cfg.IntList;
import passbook.cfg.Ints;
import passbook.source.Internal;
import passbook.source.Interruption;
import passbook.source.PassbookException;

/**
 * The workbench on which a front end or a pass makes its graph. Replacing a node only notes where
 * its users are to look, and {@link #build} then rewrites every edge once.
 */
public final class GraphEditor {
  private final Method method;
  private final List<String> sourceLines;
  private final Program program;
  private final List<ReadSite> readSites = new ArrayList<>();
  private @Nullable Node[] nodes;
  private int[] replacement;
  private int[] bypass;
  private int idLimit;
  private @Nullable Boolean hasDroppedFence;

  /** Until a node is deleted, no edge can be out of date. */
  private boolean hasDeleted;

  /** The graph that was copied, if any. */
  private @Nullable Graph original;

  /** An editor with no nodes yet. The first that is added must be the start. */
  @Internal
  public GraphEditor(Method method, List<String> sourceLines, Program program) {
    this(method, sourceLines, program, 64);
  }

  /** An editor that holds a copy of a graph. */
  public GraphEditor(Graph graph) {
    this(graph.method(), graph.sourceLines(), graph.program(), graph.idLimit() + 8);
    graph.copyNodesTo(nodes);
    original = graph;
    idLimit = graph.idLimit();
    readSites.addAll(graph.readSites());
  }

  private GraphEditor(Method method, List<String> sourceLines, Program program, int capacity) {
    this.method = method;
    this.sourceLines = List.copyOf(sourceLines);
    this.program = program;
    this.nodes = new Node[capacity];
    this.replacement = IntList.filled(capacity, NONE);
    this.bypass = IntList.filled(capacity, NONE);
  }

  public Method method() {
    return method;
  }

  /** The id that the next new node gets. */
  public int idLimit() {
    return idLimit;
  }

  /** Whether a node has this id, and has not been deleted. */
  public boolean has(int id) {
    return id >= 0 && id < nodes.length && nodes[id] != null;
  }

  /** A node as it was last set, before any replacement of what it needs. */
  public Node node(int id) {
    Node node = has(id) ? nodes[id] : null;
    if (node == null) {
      throw new PassbookException(
          method + " needs " + Node.name(id) + ", which has been removed or was never added");
    }
    return node;
  }

  /** Adds a node, and returns its id. */
  public int add(Op op, Ints inputs, Ints control, Origin origin) {
    set(new Node(idLimit, op, inputs, control, origin));
    return idLimit - 1;
  }

  /** Puts a node under its id, in place of any that was there. */
  public void set(Node node) {
    if (node.id() >= nodes.length) {
      int known = nodes.length;
      int capacity = 2 * node.id();
      nodes = Arrays.copyOf(nodes, capacity);
      replacement = Arrays.copyOf(replacement, capacity);
      bypass = Arrays.copyOf(bypass, capacity);
      Arrays.fill(replacement, known, capacity, NONE);
      Arrays.fill(bypass, known, capacity, NONE);
    }
    nodes[node.id()] = node;
    idLimit = Math.max(idLimit, node.id() + 1);
  }

  /** Deletes a node. Whatever still needs it must go too. */
  public void remove(int id) {
    nodes[id] = null;
    hasDeleted = true;
  }

  /** Deletes a node, and has its users use another, which inherits its name if it has none. */
  public void replace(int id, int survivor) {
    if (id < 0 || id >= idLimit || survivor < 0 || survivor >= idLimit) {
      throw new PassbookException(
          method + " has no node " + Node.name(id < 0 || id >= idLimit ? id : survivor));
    }
    if (follow(replacement, survivor) == id) {
      throw new PassbookException(
          Node.name(id)
              + " cannot be replaced by "
              + Node.name(survivor)
              + ", which stands for it");
    }
    Node old = nodes[id];
    Node heir = nodes[survivor];
    if (old != null
        && heir != null
        && heir.origin().variable().isEmpty()
        && !heir.is(Opcode.CONSTANT)
        && heir.kind() != Kind.VOID) {
      set(heir.withOrigin(new Origin(heir.origin().line(), old.origin().variable())));
    }
    replacement[id] = survivor;
    remove(id);
  }

  /**
   * Takes a fixed node out of the control chain. Unless it is also {@linkplain #replace replaced},
   * the node before it takes over as a guard.
   */
  public void unlink(int id) {
    bypass[id] = node(id).control().get(0);
    remove(id);
  }

  /** Takes a load out of the control chain, and makes it a floating read with a memory input. */
  public void floatLoad(Node load, int memory) {
    Interruption.poll();
    if (!load.is(Opcode.LOAD)) {
      throw new PassbookException(load + " is not a load, so it cannot become a floating read");
    }
    if (load.location() != Location.FINAL && hasDroppedFence()) {
      readSites.add(new ReadSite(load, load.control().get(0), load.origin(), false));
    }
    unlink(load.id());
    Op read = new Op(Opcode.READ, load.kind(), load.op().detail());
    set(load.withOp(read).withMemory(node(memory).id()).withControl(Ints.EMPTY));
  }

  /** Only then does anyone ask where a read stood. */
  private boolean hasDroppedFence() {
    if (hasDroppedFence == null) {
      hasDroppedFence = false;
      for (int id = 0; id < idLimit; id++) {
        hasDroppedFence |= has(id) && node(id).op().dropsFence();
      }
    }
    return hasDroppedFence;
  }

  /** The node that now stands for a value, a guard or a memory input. */
  public int resolve(int id) {
    if (id == NONE) {
      return id;
    }
    int standIn = follow(replacement, id);
    return has(standIn) ? standIn : resolveControl(standIn);
  }

  /** The node that now stands for a place in the control chain. */
  @Internal
  public int resolveControl(int id) {
    return follow(bypass, id);
  }

  /** Follows links to their end, and shortens the way for the next time. */
  private static int follow(int[] links, int from) {
    int end = from;
    while (links[end] != NONE) {
      end = links[end];
    }
    for (int id = from, next; id != end; id = next) {
      next = links[id];
      links[id] = end;
    }
    return end;
  }

  /** A node with its edges brought up to date. */
  public Node resolved(int id) {
    Node node = node(id);
    if (hasDeleted && isStale(node)) {
      node =
          new Node(
              id,
              node.op(),
              node.inputs().map(this::resolve),
              node.control().map(this::resolveControl),
              resolve(node.memory()),
              resolveGuard(node.guard()),
              resolve(node.state()),
              node.origin());
      nodes[id] = node;
    }
    return node;
  }

  /** A load that has floated is still a value, but no longer a place in the chain. */
  private int resolveGuard(int guard) {
    return guard == NONE ? NONE : resolveControl(resolve(guard));
  }

  private boolean isStale(Node node) {
    boolean stale = isGone(node.memory()) || isGone(node.guard()) || isGone(node.state());
    stale |= node.guard() != NONE && bypass[node.guard()] != NONE;
    for (int index = 0; index < node.inputs().size(); index++) {
      stale |= isGone(node.input(index));
    }
    for (int index = 0; index < node.control().size(); index++) {
      stale |= bypass[node.control().get(index)] != NONE;
    }
    return stale;
  }

  private boolean isGone(int id) {
    return id != NONE && (nodes[id] == null || replacement[id] != NONE);
  }

  /** The graph of the fixed nodes and of all that they need; the original, if that is the same. */
  public Graph build() {
    if (original != null
        && original.isSwept()
        && !hasDeleted
        && original.consistsOf(nodes, idLimit, readSites)) {
      return original;
    }
    Node[] live = new Node[idLimit];
    IntList pending = new IntList(idLimit);
    IntConsumer keep =
        id -> {
          if (live[id] == null) {
            live[id] = resolved(id);
            pending.add(id);
          }
        };
    for (int id = 0; id < idLimit; id++) {
      if (has(id) && node(id).code().isFixed()) {
        keep.accept(id);
      }
    }
    while (!pending.isEmpty()) {
      live[pending.removeLast()].forEachDependency(keep);
    }
    List<ReadSite> sites = sitesAmong(live);
    return original != null && original.consistsOf(live, idLimit, sites)
        ? original
        : new Graph(method, live, sourceLines, program, sites, true);
  }

  private List<ReadSite> sitesAmong(@Nullable Node[] kept) {
    if (readSites.isEmpty()) {
      return List.of();
    }
    List<ReadSite> sites = new ArrayList<>();
    BitSet merged = new BitSet();
    for (ReadSite site : readSites) {
      int id = follow(replacement, site.read().id());
      Node read = has(id) ? node(id) : site.read();
      int after = resolveControl(site.after());
      if (read.is(Opcode.READ) && kept[after] != null) {
        boolean isMerged = site.merged() || id != site.read().id();
        sites.add(new ReadSite(read, after, site.origin(), isMerged));
        merged.set(read.id(), isMerged || merged.get(read.id()));
      }
    }
    // A merge shows in the result even if it lets the read fold away.
    sites.removeIf(site -> kept[site.read().id()] == null && !merged.get(site.read().id()));
    return sites;
  }

  /** The graph of every node as it was set, dead or alive, sound or not. */
  @Internal
  public Graph buildAsIs() {
    return new Graph(
        method, Arrays.copyOf(nodes, idLimit), sourceLines, program, sitesAmong(nodes), false);
  }

  /** Closes the gaps between a graph's ids, and keeps their order. */
  @Internal
  public static Graph renumber(Graph graph) {
    if (graph.nodes().size() == graph.idLimit()) {
      return graph;
    }
    int[] newIds = new int[graph.idLimit()];
    int count = 0;
    for (Node node : graph.nodes()) {
      newIds[node.id()] = count++;
    }
    for (ReadSite site : graph.readSites()) {
      if (newIds[site.read().id()] == 0) {
        newIds[site.read().id()] = count++; // No new node may take the id of a read that has gone.
      }
    }
    IntUnaryOperator newId = id -> id == NONE ? NONE : newIds[id];
    Node[] renumbered = new Node[count];
    for (Node node : graph.nodes()) {
      renumbered[newIds[node.id()]] = node.renumbered(newId);
    }
    List<ReadSite> sites = new ArrayList<>();
    for (ReadSite site : graph.readSites()) {
      sites.add(
          new ReadSite(
              site.read().renumbered(newId), newIds[site.after()], site.origin(), site.merged()));
    }
    return new Graph(
        graph.method(), renumbered, graph.sourceLines(), graph.program(), sites, graph.isSwept());
  }
}
