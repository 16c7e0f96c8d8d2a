package passbook.zone.decision;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import passbook.ir.IrValue;
import passbook.source.Interruption;
import passbook.source.PassbookException;
import passbook.zone.ForwardingDecision;
import passbook.zone.ForwardingDecision.Route;

/**
 * The plan by which a statement would get one value: a route for it, and for the operands that go
 * with it.
 */
public final class OperandTree {
  /** A value as one statement uses it. A shared operand is planned once. */
  public record Use(IrValue value, StatementEdit user) {}

  /**
   * A planned node.
   *
   * @param operands those that go with it, or the one that failed
   * @param home where a load or reload reads
   * @param note more about a failure, or the empty string
   */
  public record Node(
      IrValue value, Route route, List<Use> operands, Optional<ArrayHome> home, String note) {
    /** A node with no operands, home or note. */
    public static Node of(IrValue value, Route route) {
      return new Node(value, route, List.of(), Optional.empty(), "");
    }

    public Node withRoute(Route newRoute) {
      return new Node(value, newRoute, operands, home, note);
    }

    public Node withOperands(List<Use> newOperands) {
      return new Node(value, route, newOperands, home, note);
    }

    public Node at(ArrayHome newHome) {
      return new Node(value, route, operands, Optional.of(newHome), note);
    }

    public Node noting(String newNote) {
      return new Node(value, route, operands, home, newNote);
    }

    public boolean succeeds() {
      return route.succeeds();
    }
  }

  private final Use root;
  private final Map<Use, Node> nodes = new HashMap<>();

  /** A tree of which nothing is planned yet. */
  public OperandTree(Use root) {
    this.root = root;
  }

  public void put(Use use, Node node) {
    Interruption.poll();
    nodes.put(use, node);
  }

  public boolean isPlanned(Use use) {
    return nodes.containsKey(use);
  }

  /** The first of some operands that has failed or is not planned yet. */
  public Optional<Use> firstOpen(List<Use> operands) {
    Interruption.poll();
    return operands.stream().filter(use -> !isPlanned(use) || !node(use).succeeds()).findFirst();
  }

  public Node root() {
    return node(root);
  }

  /** The nodes, each before its operands. */
  public List<Node> usersFirst() {
    List<Node> order = new ArrayList<>(postorder().stream().map(this::node).toList());
    Collections.reverse(order);
    return order;
  }

  /** The tree as the record of what became of the scalar read that it is to replace. */
  public ForwardingDecision decision(StatementEdit.Slot read, boolean isApplied) {
    Map<Use, Integer> places = new HashMap<>();
    List<ForwardingDecision.Step> steps = new ArrayList<>();
    for (Use use : postorder()) {
      Node node = node(use);
      places.put(use, steps.size());
      steps.add(
          new ForwardingDecision.Step(
              node.value(),
              node.route(),
              node.home().map(ArrayHome::element).orElse(null),
              node.note(),
              node.operands().stream()
                  .map(operand -> requireNonNull(places.get(operand)))
                  .toList()));
    }
    return new ForwardingDecision(root.user().original().name(), read.name(), isApplied, steps);
  }

  private Node node(Use use) {
    Node node = nodes.get(use);
    if (node == null) {
      throw new PassbookException("the operand tree has no plan for " + use.value().reference());
    }
    return node;
  }

  /** Keeps each subtree together, and lists a shared operand once. */
  private Set<Use> postorder() {
    Set<Use> listed = new LinkedHashSet<>();
    Deque<Use> pending = new ArrayDeque<>(List.of(root));
    while (!pending.isEmpty()) {
      if (pending.size() > nodes.size() + 1) {
        throw new PassbookException(
            "the operand tree of " + root.value().reference() + " has a cycle");
      }
      node(pending.element()).operands().stream()
          .filter(operand -> !listed.contains(operand))
          .findFirst()
          .ifPresentOrElse(pending::push, () -> listed.add(pending.pop()));
    }
    return listed;
  }
}
