package passbook.course.schedule;

import java.util.List;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import passbook.course.Marking;
import passbook.course.Samples;
import passbook.course.Samples.Sample;
import passbook.experiment.Counterexamples;
import passbook.experiment.Options;
import passbook.experiment.Pipeline;
import passbook.graph.Blocks;
import passbook.graph.Graph;
import passbook.graph.Location;
import passbook.graph.Opcode;
import passbook.graph.rewrite.Rewriter;
import passbook.graph.rewrite.Rule;

/** Judges a graph pass: it must do its job on a few methods, and a search must not refute it. */
public final class RewriteJudge {
  private static final int RANDOM_PROGRAMS = 10;

  /** A method, and what must be true of its graph after the pass. */
  private record Goal(String method, String wanted, Predicate<Graph> isMet) {}

  private RewriteJudge() {}

  public static void sums(Rule rule, Marking marking) {
    judge(
        graph -> Rewriter.rewrite(graph, rule),
        List.of(
            leaving(1, Opcode.ADD, "int two(int x) { return x + 1 + 2; }"),
            leaving(1, Opcode.ADD, "int four(int x) { return x + 2147483647 + -7 + 300 + 9; }"),
            leaving(1, Opcode.ADD, "long wide(long x) { return x + 5000000000L + 6; }")),
        List.of(
            "int product(int x) { return x * 3 + 2; }",
            "int scaled(int x) { return (x + 3) * 2; }",
            "int inner(int x, int y) { return x + y + 2; }",
            "int outer(int x, int y) { return x + 2 + y; }",
            "int minus(int x) { return x - 3 + 2; }",
            "int less(int x) { return x + 3 - 2; }",
            "float rounded(float x) { return x + 1e8f + -1e8f; }",
            "double lost(double x) { return x + 1e18 + -1e18; }"),
        marking);
  }

  public static void division(Rule rule, Marking marking) {
    judge(
        graph -> Rewriter.rewrite(graph, rule),
        IntStream.of(1, 2, 3, 4, 5, 8, 10, 15, 16, 20, 29, 30)
            .map(power -> 1 << power)
            .mapToObj(by -> "int by" + by + "(int x) { return x / " + by + "; }")
            .map(method -> leaving(0, Opcode.DIV, method))
            .toList(),
        List.of(
            "int six(int x) { return x / 6; }",
            "int least(int x) { return x / -2147483648; }",
            "int one(int x) { return x / 1; }",
            "int negative(int x) { return x / -4; }",
            "int unknown(int x) { return 8 / x; }",
            "int others(int x) { return x % 4 + x * 4; }",
            "float real(float x) { return x / 2; }",
            "long wide(long x) { return x / 4; }"),
        marking);
  }

  public static void forwarding(Rule rule, Marking marking) {
    judge(
        graph -> Rewriter.rewrite(Pipeline.prepare(graph, Options.DEFAULT), rule),
        Stream.of(
                "int field(Box p, int x) { p.f = x; return p.f; }",
                "int past(Box p, Box q, int x) { p.f = x; q.g = 1; return p.f; }",
                "int global(int x) { a = x; return a; }",
                "int element(int[] v, int i, int x) { v[i] = x; return v[i]; }")
            .map(
                method ->
                    new Goal(
                        method, "the value should be forwarded", RewriteJudge::readsOnlyLengths))
            .toList(),
        List.of(
            "int objects(Box p, Box q, int x) { p.f = x; return q.f; }",
            "int arrays(int[] v, int[] w, int x) { v[0] = x; return w[0]; }",
            "int indices(int[] v, int x) { v[0] = x; return v[1]; }",
            "int fenced(Box p, int x) { p.flag = x; return p.f; }"),
        marking);
  }

  public static void peeling(UnaryOperator<Graph> peel, Marking marking) {
    judge(
        peel,
        List.of(
            writesAt(List.of(0), "void none(int n) { if (n > 0) a = n; }"),
            writesAt(List.of(0, 1), "void one(int n) { while (n-- > 0) a = n; }"),
            writesAt(
                List.of(0, 0, 1, 1),
                "void two(int n) {\n  while (n-- > 0) a = n;\n  while (n++ < 9) b = n;\n}"),
            writesAt(
                List.of(1, 2),
                "void nest(int n) {\n  while (n-- > 0)\n    for (int i = 0; i < n; i++) a = i;\n}")),
        List.of(),
        marking);
  }

  private static Goal leaving(int most, Opcode code, String method) {
    return new Goal(
        method,
        (most == 0 ? "no " : "only " + most + " ") + code + " should be left",
        graph -> graph.nodes(code).size() <= most);
  }

  /** A bounds check still needs its array's length. */
  private static boolean readsOnlyLengths(Graph graph) {
    return graph.nodes(Opcode.READ).stream()
        .allMatch(read -> read.op().location() == Location.FINAL);
  }

  private static Goal writesAt(List<Integer> depths, String method) {
    return new Goal(
        method,
        "the writes should lie at the loop depths " + depths,
        graph -> depthsOfWrites(graph.blocks()).equals(depths));
  }

  private static List<Integer> depthsOfWrites(Blocks blocks) {
    return blocks.graph().nodes(Opcode.WRITE).stream()
        .map(write -> blocks.loops().depth(blocks.blockOf(write)))
        .sorted()
        .toList();
  }

  /**
   * The traps are methods that a hasty pass gets wrong. They stand in for the formulas of a full
   * search, which take seconds.
   */
  private static void judge(
      UnaryOperator<Graph> pass, List<Goal> goals, List<String> traps, Marking marking) {
    Samples samples =
        Samples.of(Stream.concat(goals.stream().map(Goal::method), traps.stream()).toList());
    for (int index = 0; index < goals.size(); index++) {
      Sample sample = samples.all().get(index);
      Goal goal = goals.get(index);
      marking.trying("this method:\n" + sample.listing());
      Graph after = pass.apply(sample.graph());
      marking.require(
          goal.isMet.test(after), "Here " + goal.wanted + ".\n\n" + sample.listing(), after);
    }
    Trials.survive(
        marking,
        Counterexamples.of(pass)
            .withoutFormulas()
            .withPrograms(RANDOM_PROGRAMS)
            .withMethods(samples.methods()));
    marking.remark("It does its job, and a search found no method that it breaks.");
  }
}
