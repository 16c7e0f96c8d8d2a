package passbook.course.schedule;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.function.BiPredicate;
import java.util.stream.Collectors;
import passbook.course.Marking;
import passbook.experiment.Pipeline;
import passbook.experiment.Runs;
import passbook.frontend.jvm.JavaProgram;
import passbook.graph.Graph;
import passbook.graph.Location;
import passbook.graph.Node;
import passbook.graph.Opcode;
import passbook.graph.Schedule;
import passbook.run.Outcome;
import passbook.source.SourceText;

/**
 * Judges a rule that says whether a node kills a location. The rule decides what a call kills, from
 * the nodes of the method called, and the interpreter shows whether a read across it went wrong.
 */
public final class KillRuleJudge {
  private static final int RANDOM_CALLEES = 8;
  private static final String PARAMETERS = "(Box p, Box q, Bag r, int[] a, int[] b, long[] w)";

  /** Both boxes are one object, and both int arrays one array, so that every write can be seen. */
  private static final String CLASSES =
      """
      public class Box {
        int a, b;
        static int count;
        void stir(Bag r, int[] b, long[] w) { Heap.touch(this, r, b, w); }
      }
      class Bag { int a; }
      class Heap {
        Heap(Box q, Bag r, int[] b, long[] w) { touch(q, r, b, w); }
        static int touch(Box q, Bag r, int[] b, long[] w) {
          q.a++; q.b++; r.a++; Box.count++; b[0]++; w[0]++;
          return 0;
        }
        static Object[] fresh() {
          Box box = new Box();
          int[] ints = {0};
          return new Object[] {box, box, new Bag(), ints, ints, new long[] {0}};
        }
      }
      """;

  private static final List<String> READS =
      List.of("p.a", "p.b", "r.a", "Box.count", "a[0]", "w[0]");

  /** Each call changes every location that it can, so a rule that spares one is found out. */
  private static final List<String> STATEMENTS =
      List.of(
          "q.a++;",
          "q.b++;",
          "r.a++;",
          "Box.count++;",
          "b[0]++;",
          "w[0]++;",
          "r.a = q.a + q.b + b[0] + 1;",
          "if (q != null) q.b += 2;",
          "new Bag[] {r}[0].a++;",
          "q.b = 5;",
          "b[0] = 5;",
          "Heap.touch(q, r, b, w);",
          "q.stir(r, b, w);",
          "new Heap(q, r, b, w);",
          "java.util.Arrays.fill(b, 7);",
          "java.util.Arrays.fill(w, 7);");

  private final BiPredicate<Node, Location> rule;
  private final Marking marking;
  private final List<String> callees;
  private final JavaProgram program;
  private final Schedule freshHeap;

  private KillRuleJudge(BiPredicate<Node, Location> rule, Marking marking) {
    this.rule = rule;
    this.marking = marking;
    callees = callees(marking.random(2));
    program = compile(callees);
    freshHeap = Pipeline.schedule(program.graph("Heap.fresh"));
  }

  public static void judge(BiPredicate<Node, Location> rule, Marking marking) {
    KillRuleJudge judge = new KillRuleJudge(rule, marking);
    marking.part("Methods that make no call", 1, () -> judge.tryCallees(false));
    marking.lastPart("Methods that make calls too", 1, () -> judge.tryCallees(true));
    marking.remark("Right on " + judge.callees.size() * READS.size() + " reads across a call.");
  }

  /** The single statements come first, so that a failure is as small as it can be. */
  private static List<String> callees(Random random) {
    List<String> bodies = new ArrayList<>(STATEMENTS);
    for (int made = 0; made < RANDOM_CALLEES; made++) {
      bodies.add(
          random
              .ints(3, 0, STATEMENTS.size())
              .mapToObj(STATEMENTS::get)
              .collect(Collectors.joining(" ")));
    }
    return bodies;
  }

  private static JavaProgram compile(List<String> callees) {
    StringBuilder source = new StringBuilder(CLASSES);
    for (int callee = 0; callee < callees.size(); callee++) {
      source.append("class Pair").append(callee).append(" {\n");
      source.append(calleeSource(callees.get(callee)));
      for (int read = 0; read < READS.size(); read++) {
        source.append(callerSource("caller" + read, READS.get(read)));
      }
      source.append("}\n");
    }
    return JavaProgram.compile(new SourceText("Pairs.java", source.toString()));
  }

  private static String calleeSource(String body) {
    return "static void callee" + PARAMETERS + " {\n  " + body + "\n}\n";
  }

  private static String callerSource(String name, String read) {
    return ("static long " + name + PARAMETERS + " {\n")
        + ("  long before = " + read + ";\n")
        + "  callee(p, q, r, a, b, w);\n"
        + ("  return " + read + " - before;\n}\n");
  }

  private void tryCallees(boolean thatCall) {
    for (int callee = 0; callee < callees.size(); callee++) {
      Graph called = program.graph("Pair" + callee + ".callee");
      if (called.nodes(Opcode.CALL).isEmpty() != thatCall) {
        for (int read = 0; read < READS.size(); read++) {
          tryPair(callee, called, read);
        }
      }
    }
  }

  private void tryPair(int callee, Graph called, int read) {
    String source = calleeSource(callees.get(callee)) + callerSource("caller", READS.get(read));
    Graph caller = program.graph("Pair" + callee + ".caller" + read);
    Location location = locationRead(caller);
    marking.trying("the location " + location + " and the callee { " + callees.get(callee) + " }");
    Optional<Node> killer =
        called.nodes().stream().filter(node -> rule.test(node, location)).findFirst();
    Node call = caller.nodes(Opcode.CALL).get(0);
    Outcome expected = run(caller);
    Outcome actual = run(caller.withLocation(call, killer.isPresent() ? location : Location.FINAL));
    marking.require(
        Objects.equals(expected.value(), actual.value()),
        ("You say that no node of callee kills " + location + ", so the two reads became one. ")
            + ("With p == q and a == b, caller " + actual.ending())
            + (", but should have " + expected.ending() + ".\n\n" + source));
    boolean harmless = Objects.equals(expected.value(), 0L) && called.nodes(Opcode.CALL).isEmpty();
    if (harmless && killer.isPresent()) {
      throw marking.wrong(
          ("You say that " + killer.get() + " kills " + location + ", but callee cannot change it.")
              + (" That is safe, but keeps two reads where one would do.\n\n" + source));
    }
    marking.count("Reads executed", actual.reads(), expected.reads());
  }

  private static Location locationRead(Graph caller) {
    return caller.nodes(Opcode.LOAD).stream()
        .map(Node::location)
        .filter(location -> location != Location.FINAL)
        .findFirst()
        .orElseThrow();
  }

  private Outcome run(Graph caller) {
    Object[] arguments = (Object[]) Objects.requireNonNull(Runs.run(freshHeap).value());
    return Runs.run(Pipeline.schedule(caller), arguments);
  }
}
