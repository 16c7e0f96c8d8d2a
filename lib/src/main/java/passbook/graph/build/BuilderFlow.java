package passbook.graph.build;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import passbook.cfg.IntList;
import passbook.cfg.Ints;
import passbook.graph.GraphBuilder;
import passbook.graph.GraphEditor;
import passbook.graph.Node;
import passbook.graph.Op;
import passbook.graph.Opcode;
import passbook.graph.Origin;
import passbook.source.Internal;
import passbook.source.Interruption;
import passbook.source.PassbookException;

/**
 * The control flow of a {@link GraphBuilder}: the point that it has reached, the ifs and loops that
 * are open, and the value of each variable. A loop starts with a phi for every variable, and drops
 * at its end those that it did not assign.
 */
@Internal
public final class BuilderFlow {
  /** A stretch of code, under the last stretch that every path to it runs through. */
  public static final class Scope {
    private final @Nullable Scope outer;
    private final int depth;

    private Scope(@Nullable Scope outer) {
      this.outer = outer;
      this.depth = outer == null ? 0 : outer.depth + 1;
    }

    public Scope common(Scope other) {
      Scope one = this;
      while (one != other) {
        if (one.depth > other.depth) {
          one = Objects.requireNonNull(one.outer);
        } else {
          other = Objects.requireNonNull(other.outer);
        }
      }
      return one;
    }
  }

  /** Where one path has got to, with the value of each variable that it has declared. */
  private record Path(int control, Scope scope, Map<GraphVariable, Integer> values) {}

  private enum Construct {
    THEN,
    ELSE,
    LOOP
  }

  /**
   * An if or a loop that has not ended.
   *
   * @param other the false arm of an if; the header of a loop
   * @param exits the paths that go on after its end
   * @param repeats the paths that go back to a loop's header
   */
  private record Open(Construct construct, Path other, List<Path> exits, List<Path> repeats) {}

  public final Scope everywhere = new Scope(null);
  private final GraphEditor graph;
  private final Deque<Open> open = new ArrayDeque<>();
  private @Nullable Path current = new Path(0, everywhere, new LinkedHashMap<>());
  private int line;

  public BuilderFlow(GraphEditor graph) {
    this.graph = graph;
    add(Op.of(Opcode.START), Ints.EMPTY, Ints.EMPTY);
  }

  public void atLine(int number) {
    line = number;
  }

  public int add(Op op, Ints inputs, Ints control) {
    return graph.add(op, inputs, control, new Origin(line, ""));
  }

  /** Adds a node to the control chain. */
  public int append(Op op, Ints inputs) {
    Path path = path();
    int id = add(op, inputs, Ints.of(path.control()));
    current = op.code().endsBlock() ? null : new Path(id, path.scope(), path.values());
    return id;
  }

  public boolean isReachable() {
    return current != null;
  }

  public Scope scope() {
    return path().scope();
  }

  private Path path() {
    if (current == null) {
      throw new PassbookException(
          "nothing can run here: every path has returned, left its loop or stays in one for ever");
    }
    return current;
  }

  public void declare(GraphVariable variable, int value) {
    path().values().put(variable, value);
  }

  public int valueOf(GraphVariable variable) {
    Integer value = path().values().get(variable);
    if (value == null) {
      throw new PassbookException(
          "the variable "
              + variable
              + " is not declared on every path to here; declare it before the if or the loop");
    }
    return graph.resolve(value);
  }

  public void beginIf(Op test, Ints inputs) {
    Path before = path();
    int branch = append(test, inputs);
    current = arm(0, branch, before);
    open.push(new Open(Construct.THEN, arm(1, branch, before), new ArrayList<>(), List.of()));
  }

  private Path arm(int index, int branch, Path before) {
    int arm = add(Op.arm(index), Ints.EMPTY, Ints.of(branch));
    return new Path(arm, new Scope(before.scope()), new LinkedHashMap<>(before.values()));
  }

  public void beginElse() {
    Open branch = close("beginElse()", Construct.THEN);
    leaveTo(branch.exits());
    current = branch.other();
    open.push(new Open(Construct.ELSE, branch.other(), branch.exits(), List.of()));
  }

  public void endIf() {
    Open branch = close("endIf()", Construct.THEN, Construct.ELSE);
    leaveTo(branch.exits());
    if (branch.construct() == Construct.THEN) {
      branch.exits().add(branch.other());
    }
    current = join(branch.exits());
  }

  public void beginLoop() {
    Path before = path();
    int header = add(Op.of(Opcode.MERGE), Ints.EMPTY, Ints.of(before.control()));
    Map<GraphVariable, Integer> phis = new LinkedHashMap<>();
    before
        .values()
        .forEach((variable, value) -> phis.put(variable, phi(variable, Ints.of(value), header)));
    Path entry = new Path(header, new Scope(before.scope()), phis);
    open.push(new Open(Construct.LOOP, entry, new ArrayList<>(), new ArrayList<>()));
    current = new Path(header, entry.scope(), new LinkedHashMap<>(phis));
  }

  public void breakLoop() {
    innermostLoop("breakLoop()").exits().add(path());
    current = null;
  }

  public void continueLoop() {
    innermostLoop("continueLoop()").repeats().add(path());
    current = null;
  }

  public Open innermostLoop(String call) {
    return open.stream()
        .filter(construct -> construct.construct() == Construct.LOOP)
        .findFirst()
        .orElseThrow(() -> new PassbookException(call + " is not inside a loop"));
  }

  public void endLoop() {
    Open loop = close("endLoop()", Construct.LOOP);
    leaveTo(loop.repeats());
    Node header = graph.node(loop.other().control());
    IntList edges = new IntList();
    edges.addAll(header.control());
    loop.repeats().forEach(path -> edges.add(path.control()));
    graph.set(header.withControl(edges.toInts()));
    loop.other()
        .values()
        .forEach((variable, phi) -> finishPhi(graph.node(phi), variable, loop.repeats()));
    current = join(loop.exits());
  }

  private void finishPhi(Node phi, GraphVariable variable, List<Path> repeats) {
    int onEntry = graph.resolve(phi.input(0));
    Ints repeated = valuesOf(variable, repeats);
    if (repeated.stream().allMatch(value -> value == phi.id() || value == onEntry)) {
      graph.replace(phi.id(), onEntry);
    } else {
      IntList inputs = new IntList();
      inputs.add(onEntry);
      inputs.addAll(repeated);
      graph.set(phi.withInputs(inputs.toInts()));
    }
  }

  private void leaveTo(List<Path> paths) {
    if (current != null) {
      paths.add(current);
    }
  }

  private @Nullable Path join(List<Path> paths) {
    if (paths.size() < 2) {
      return paths.isEmpty() ? null : paths.get(0);
    }
    Ints edges = Ints.of(paths.stream().mapToInt(Path::control).toArray());
    int merge = add(Op.of(Opcode.MERGE), Ints.EMPTY, edges);
    Map<GraphVariable, Integer> merged = new LinkedHashMap<>();
    for (GraphVariable variable : paths.get(0).values().keySet()) {
      if (paths.stream().allMatch(path -> path.values().containsKey(variable))) {
        Ints values = valuesOf(variable, paths);
        boolean agree = values.stream().allMatch(value -> value == values.get(0));
        merged.put(variable, agree ? values.get(0) : phi(variable, values, merge));
      }
    }
    Scope shared = paths.stream().map(Path::scope).reduce(Scope::common).orElseThrow();
    return new Path(merge, new Scope(shared), merged);
  }

  private Ints valuesOf(GraphVariable variable, List<Path> paths) {
    return Ints.of(
        paths.stream()
            .mapToInt(path -> graph.resolve(Objects.requireNonNull(path.values().get(variable))))
            .toArray());
  }

  private int phi(GraphVariable variable, Ints inputs, int merge) {
    Interruption.poll();
    Origin origin = new Origin(line, variable.toString());
    return graph.add(Op.of(Opcode.PHI, variable.kind()), inputs, Ints.of(merge), origin);
  }

  private Open close(String call, Construct... fitting) {
    if (open.isEmpty()) {
      throw new PassbookException(
          call + " has no " + (fitting[0] == Construct.LOOP ? "beginLoop()" : "beginIf()"));
    } else if (!List.of(fitting).contains(open.element().construct())) {
      throw unfinished(call);
    }
    return open.pop();
  }

  public void requireAllEnded() {
    if (!open.isEmpty()) {
      throw unfinished("build()");
    }
  }

  private PassbookException unfinished(String call) {
    String wanted = open.element().construct() == Construct.LOOP ? "endLoop()" : "endIf()";
    return new PassbookException(wanted + " must come before " + call);
  }
}
