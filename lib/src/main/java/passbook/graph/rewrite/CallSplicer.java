package passbook.graph.rewrite;

import static passbook.graph.Node.NONE;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import passbook.cfg.IntList;
import passbook.cfg.Ints;
import passbook.graph.Detail;
import passbook.graph.Graph;
import passbook.graph.GraphEditor;
import passbook.graph.Kind;
import passbook.graph.Method;
import passbook.graph.Node;
import passbook.graph.Op;
import passbook.graph.Opcode;
import passbook.graph.Origin;
import passbook.graph.Types;
import passbook.source.Internal;

/**
 * Copies method bodies over their calls. A body's returns meet at a new merge, whose phi is the
 * call's value. Under a handler, all that it throws meets at another, which replaces the catch.
 * Merges that end up with one way in, or none, are then cleared away.
 */
@Internal
public final class CallSplicer {
  /** A call and the body that replaces it. */
  public record Site(Node call, Graph body, boolean initializesClass) {}

  /** The ways out of a body that are to meet, and the value that each brings. */
  private record Exits(IntList controls, IntList values) {
    Exits() {
      this(new IntList(), new IntList());
    }

    void add(int control, int value) {
      controls.add(control);
      values.add(value);
    }
  }

  private final Graph caller;
  private final GraphEditor graph;
  private final Map<Integer, Node> normalArms = new HashMap<>();
  private final Map<Integer, Node> catches = new HashMap<>();

  /** What stands for each removed node, as a place in the control chain and as a value. */
  private final Map<Integer, Integer> newControl = new HashMap<>();

  private final Map<Integer, Integer> newValue = new HashMap<>();

  private CallSplicer(Graph caller) {
    this.caller = caller;
    this.graph = new GraphEditor(caller);
    caller.nodes(Opcode.ARM).forEach(arm -> normalArms.put(arm.control().get(0), arm));
    caller.nodes(Opcode.CATCH).forEach(caught -> catches.put(caught.control().get(0), caught));
  }

  public static Graph splice(Graph caller, List<Site> sites) {
    CallSplicer splicer = new CallSplicer(caller);
    sites.forEach(site -> splicer.new Copy(site).make());
    splicer.redirectEdges();
    UnreachableCode.remove(splicer.graph);
    return splicer.graph.build();
  }

  private void redirectEdges() {
    IntUnaryOperator control = id -> newControl.getOrDefault(id, id);
    for (int id = 0; id < graph.idLimit(); id++) {
      if (graph.has(id)) {
        Node node = graph.node(id);
        graph.set(
            node.withInputs(node.inputs().map(input -> newValue.getOrDefault(input, input)))
                .withControl(node.control().map(control))
                .withGuard(control.applyAsInt(node.guard())));
      }
    }
  }

  /** The copying of one body. */
  private final class Copy {
    private final Site site;
    private final Node call;
    private final Origin origin;
    private final Exits returns = new Exits();
    private final Exits thrown = new Exits();

    /** By id in the body: a node's copy, and the node that the copies of its followers follow. */
    private final int[] copyOf;

    private final int[] continuation;
    private int initialization = NONE;
    private int receiverCheck = NONE;

    Copy(Site site) {
      this.site = site;
      this.call = site.call();
      this.origin = new Origin(call.origin().line(), "");
      this.copyOf = IntList.filled(site.body().idLimit(), NONE);
      this.continuation = IntList.filled(site.body().idLimit(), NONE);
    }

    void make() {
      copyOf[0] = continuation[0] = enter();
      Set<Integer> handled = new HashSet<>();
      site.body().nodes(Opcode.CATCH).forEach(caught -> handled.add(caught.control().get(0)));
      List<Node> nodes = site.body().nodes().subList(1, site.body().nodes().size());
      nodes.forEach(node -> reserve(node, handled.contains(node.id())));
      nodes.forEach(this::connect);
      int returned = join(returns, call);
      Node caught = catches.get(call.id());
      if (caught != null) {
        join(thrown, caught);
        int arm = Objects.requireNonNull(normalArms.get(call.id())).id();
        newControl.put(arm, returned);
        graph.remove(arm);
      }
    }

    /** Does what the call did before the body began, and returns the control after that. */
    private int enter() {
      Method callee = site.body().method();
      int control = call.control().get(0);
      if (!callee.isStatic()) {
        // The body reads from `this` unguarded. The canonicaliser will find the caller's own check.
        receiverCheck =
            graph.add(Op.of(Opcode.NULL_CHECK), Ints.of(call.input(0)), Ints.of(control), origin);
        control = withHandler(receiverCheck);
      }
      if (site.initializesClass() && (callee.isStatic() || needsMoreThanReceiverCheck())) {
        Op op =
            new Op(
                Opcode.INITIALIZE,
                Kind.VOID,
                new Detail.Type(Types.descriptorOfClass(callee.owner())));
        initialization = graph.add(op, Ints.EMPTY, Ints.of(control), origin);
        graph.set(graph.node(initialization).withState(call.state()));
        control = withHandler(initialization);
      }
      return control;
    }

    /**
     * An object shows that its class is initialised, so the null check of the receiver can guard
     * the body's static reads. But the check of a receiver that proves to be new will be removed.
     */
    private boolean needsMoreThanReceiverCheck() {
      Node receiver = graph.node(call.input(0));
      return !receiver.is(Opcode.PARAMETER)
          && !receiver.is(Opcode.LOAD)
          && site.body().nodes().stream().anyMatch(CallSplicer::readsStatic);
    }

    /** Gives a throwing node the call's handler, if it has one, and returns the normal way on. */
    private int withHandler(int thrower) {
      if (!catches.containsKey(call.id())) {
        return thrower;
      }
      int caught = graph.add(Op.of(Opcode.CATCH, Kind.REF), Ints.EMPTY, Ints.of(thrower), origin);
      thrown.add(caught, caught);
      return graph.add(Op.arm(0), Ints.EMPTY, Ints.of(thrower), origin);
    }

    private boolean becomesJump(Node node) {
      return node.is(Opcode.RETURN) || (node.is(Opcode.THROW) && catches.containsKey(call.id()));
    }

    /** Ids come first and edges later, since a loop's edges point forwards. */
    private void reserve(Node node, boolean hasHandler) {
      if (node.is(Opcode.PARAMETER)) {
        copyOf[node.id()] = call.input(node.op().index());
      } else if (!becomesJump(node)) {
        String variable = node.is(Opcode.PHI) ? node.origin().variable() : "";
        int copy =
            graph.add(node.op(), Ints.EMPTY, Ints.EMPTY, new Origin(origin.line(), variable));
        copyOf[node.id()] = copy;
        continuation[node.id()] = node.code().canThrow() && !hasHandler ? withHandler(copy) : copy;
      }
    }

    private void connect(Node node) {
      Ints inputs = node.inputs().map(input -> copyOf[input]);
      Ints control = node.control().map(previous -> continuation[previous]);
      if (becomesJump(node)) {
        (node.is(Opcode.RETURN) ? returns : thrown)
            .add(control.get(0), inputs.isEmpty() ? NONE : inputs.get(0));
      } else if (!node.is(Opcode.PARAMETER)) {
        graph.set(
            graph
                .node(copyOf[node.id()])
                .withInputs(node.is(Opcode.FRAME_STATE) ? withCallersLocals(inputs) : inputs)
                .withControl(control)
                .withMemory(node.memory())
                .withGuard(guardOf(node))
                .withState(node.state() == NONE ? NONE : copyOf[node.state()]));
      }
    }

    private int guardOf(Node node) {
      if (node.guard() != NONE) {
        return copyOf[node.guard()];
      } else if (site.initializesClass() && readsStatic(node)) {
        // A load needs no guard to stay below an initialiser, which kills it.
        return initialization == NONE
            ? receiverCheck
            : node.is(Opcode.LOAD) ? NONE : initialization;
      }
      boolean readsObject =
          (node.is(Opcode.LOAD) || node.is(Opcode.READ)) && !node.inputs().isEmpty();
      return readsObject && receiverCheck != NONE && copyOf[node.input(0)] == call.input(0)
          ? receiverCheck
          : NONE;
    }

    private Ints withCallersLocals(Ints locals) {
      IntList all = new IntList();
      all.addAll(call.state() == NONE ? Ints.EMPTY : caller.node(call.state()).inputs());
      all.addAll(locals);
      return all.toInts();
    }

    /** Puts a merge and its phi in the place of the call or its catch, and returns the merge. */
    private int join(Exits exits, Node replaced) {
      int merge = graph.add(Op.of(Opcode.MERGE), Ints.EMPTY, exits.controls().toInts(), origin);
      newControl.put(replaced.id(), merge);
      if (replaced.kind() != Kind.VOID) {
        Op phi = Op.of(Opcode.PHI, replaced.kind());
        newValue.put(
            replaced.id(),
            graph.add(phi, exits.values().toInts(), Ints.of(merge), replaced.origin()));
      }
      graph.remove(replaced.id());
      return merge;
    }
  }

  private static boolean readsStatic(Node node) {
    return node.op().detail() instanceof Detail.StaticFinal
        || (node.is(Opcode.LOAD) && node.inputs().isEmpty());
  }
}
