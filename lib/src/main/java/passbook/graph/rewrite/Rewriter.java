package passbook.graph.rewrite;

import static passbook.graph.Node.NONE;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import passbook.cfg.IntList;
import passbook.cfg.Ints;
import passbook.graph.Graph;
import passbook.graph.GraphEditor;
import passbook.graph.Kind;
import passbook.graph.Node;
import passbook.graph.Op;
import passbook.graph.Opcode;
import passbook.graph.Origin;
import passbook.graph.ValueType;
import passbook.graph.analysis.DependencyOrder;
import passbook.graph.analysis.Users;
import passbook.graph.analysis.ValueTypes;
import passbook.source.Interruption;
import passbook.source.PassbookException;

/**
 * Applies {@link Rule}s until none applies. A round offers each node to the rules, after its
 * inputs, and the first rule with another answer has it replaced. What nothing needs is then
 * removed, and another round follows if this one changed anything.
 *
 * <p>Rules replace values and remove writes. They leave branches, checks and calls where they are.
 */
public final class Rewriter {
  /** Rules are taken never to settle after so many rewrites for each node of the graph. */
  private static final int REWRITES_PER_NODE = 100;

  /** So many of the last rewrites are shown then. */
  private static final int SHOWN = 4;

  private record Step(int rule, Node from, Node to) {
    @Override
    public String toString() {
      return "rule " + (rule + 1) + ": " + from + " -> " + to;
    }
  }

  private final List<Rule> rules;
  private final GraphEditor editor;
  private final long mostRewrites;
  private final Deque<Step> lastSteps = new ArrayDeque<>();
  private long rewrites;

  /** The graph as the round began, its users, and those that nodes have gained since. */
  private Graph graph;

  private Users users;
  private final Map<Integer, IntList> gained = new HashMap<>();

  /** The node that the rules are looking at. */
  private Node subject;

  private Rewriter(Graph graph, List<Rule> rules) {
    this.rules = rules;
    this.editor = new GraphEditor(graph);
    this.mostRewrites = (long) REWRITES_PER_NODE * graph.nodes().size();
    this.graph = graph;
    this.users = new Users(graph);
    this.subject = graph.start();
  }

  /**
   * The graph in which no rule applies any more; the very same one if none ever did. Requires a
   * verified graph. Fails if the rules do not settle.
   */
  public static Graph rewrite(Graph graph, Rule... rules) {
    return new Rewriter(graph, List.of(rules)).run();
  }

  private Graph run() {
    while (true) {
      long before = rewrites;
      for (int id : DependencyOrder.of(graph.blocks())) {
        visit(id);
      }
      if (rewrites == before) {
        return graph;
      }
      graph = editor.build();
      users = new Users(graph);
      gained.clear();
    }
  }

  /** A new node is offered to the rules at once, so that the old one's users see its last form. */
  private void visit(int id) {
    int rule = 0;
    while (rule < rules.size()) {
      Interruption.poll();
      subject = node(id);
      int firstNew = editor.idLimit();
      Node answer = ask(rule);
      if (answer.id() == id || (answer.id() >= firstNew && isCopyOfSubject(answer))) {
        rule++;
        continue;
      }
      count(new Step(rule, subject, answer));
      noteUsesFrom(firstNew);
      put(answer);
      if (answer.id() < firstNew) {
        return;
      }
      id = answer.id();
      rule = 0;
    }
  }

  private Node ask(int rule) {
    Term answer = rules.get(rule).apply(new Term(this, subject.id()));
    if (answer == null) {
      throw new PassbookException(
          "rule %s gave null for %s; to leave a node alone, give the node itself"
              .formatted(rule + 1, subject));
    }
    return node(answer.idIn(this));
  }

  private boolean isCopyOfSubject(Node answer) {
    return answer.op().equals(subject.op())
        && answer.inputs().equals(subject.inputs())
        && answer.control().equals(subject.control());
  }

  private void count(Step step) {
    lastSteps.add(step);
    if (lastSteps.size() > SHOWN) {
      lastSteps.remove();
    }
    if (++rewrites > mostRewrites) {
      StringBuilder message =
          new StringBuilder("the rules have not settled on ")
              .append(graph.method())
              .append(" after " + mostRewrites + " rewrites.")
              .append(" One may undo another, or apply to its own answer. The last were:");
      lastSteps.forEach(last -> message.append("\n  ").append(last));
      throw new PassbookException(message.toString());
    }
  }

  // Edits

  private void put(Node answer) {
    boolean isPlainLoad = subject.is(Opcode.LOAD) && subject.op().kills().isEmpty();
    if (subject.is(Opcode.WRITE) && answer.id() == subject.control().get(0)) {
      requireNoRead();
      unlink();
      return;
    } else if (subject.kind() == Kind.VOID || (subject.code().isFixed() && !isPlainLoad)) {
      throw refusal(answer, "a rule replaces only values with no effect; use a GraphEditor");
    } else if (answer.kind() != subject.kind()) {
      throw refusal(answer, "one is " + subject.kind() + " and the other " + answer.kind());
    } else if (isPlainLoad) {
      unlink();
    }
    gainedBy(answer.id()).addAll(usersOf(subject.id()));
    editor.replace(subject.id(), answer.id());
  }

  private void requireNoRead() {
    for (int id : usersOf(subject.id())) {
      Node user = node(id);
      if (user.memory() == subject.id() || user.inputs().indexOf(subject.id()) >= 0) {
        throw new PassbookException(
            subject + " cannot be removed, as it is the last kill before " + user);
      }
    }
  }

  /** The fixed node before the subject takes over as a guard. */
  private void unlink() {
    int before = subject.control().get(0);
    for (int id : usersOf(subject.id())) {
      if (node(id).guard() == subject.id()) {
        editor.set(node(id).withGuard(before));
        gainedBy(before).add(id);
      }
    }
    editor.unlink(subject.id());
  }

  private PassbookException refusal(Node answer, String reason) {
    return new PassbookException(subject + " cannot be replaced by " + answer + ": " + reason);
  }

  private void noteUsesFrom(int firstNew) {
    for (int id = firstNew; id < editor.idLimit(); id++) {
      Node user = node(id);
      user.forEachDependency(needed -> gainedBy(needed).add(user.id()));
      user.control().forEach(merge -> gainedBy(merge).add(user.id()));
    }
  }

  private IntList gainedBy(int id) {
    return gained.computeIfAbsent(id, unused -> new IntList());
  }

  // What terms stand on

  Node node(int id) {
    return editor.resolved(editor.resolve(id));
  }

  int add(Op op, Ints inputs, Ints control) {
    int id = editor.add(op, inputs, control, new Origin(subject.origin().line(), ""));
    boolean divides = op.code() == Opcode.DIV || op.code() == Opcode.REM;
    editor.set(editor.node(id).withGuard(divides ? subject.guard() : NONE));
    return id;
  }

  void setInputs(int phi, Ints inputs) {
    editor.set(editor.node(phi).withInputs(inputs));
  }

  ValueType typeOf(Node node) {
    return graph.has(node.id()) ? ValueTypes.of(graph, node.id()) : ValueType.UNKNOWN;
  }

  Ints usersOf(int id) {
    List<Node> old = graph.has(id) ? users.of(graph.node(id)) : List.of();
    Ints more = gained.containsKey(id) ? gainedBy(id).toInts() : Ints.EMPTY;
    return Ints.of(
        IntStream.concat(old.stream().mapToInt(Node::id), more.stream())
            .filter(editor::has)
            .distinct()
            .toArray());
  }

  /** Passes over the loads and writes that this round has taken out of the chain. */
  Ints after(Node node) {
    IntList found = new IntList();
    for (Node next : node.code().isFixed() ? users.after(node) : List.<Node>of()) {
      while (!editor.has(next.id())) {
        next = users.after(next).get(0);
      }
      found.add(next.id());
    }
    return found.toInts();
  }
}
