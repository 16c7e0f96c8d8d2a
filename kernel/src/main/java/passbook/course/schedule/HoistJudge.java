package passbook.course.schedule;

import java.util.List;
import java.util.stream.IntStream;
import passbook.cfg.Loops;
import passbook.course.Marking;
import passbook.course.Samples;
import passbook.course.Samples.Sample;
import passbook.experiment.Counterexamples;
import passbook.experiment.Pipeline;
import passbook.experiment.Runs;
import passbook.experiment.Variant;
import passbook.graph.Blocks;
import passbook.graph.Graph;
import passbook.graph.Node;
import passbook.graph.Opcode;
import passbook.graph.Schedule;
import passbook.run.Outcome;
import passbook.schedule.BlockChoice;
import passbook.schedule.HandPlacement;

/** Judges the cautious rule, by which a node leaves a loop only if it would run on every turn. */
public final class HoistJudge {
  private static final int RANDOM_PROGRAMS = 10;
  private static final int TURNS = 100;
  private static final int CAUTIOUS_READS = 50;
  private static final int MOST_STEPS = 1_000_000;

  private static final List<String> LOOPS =
      List.of(
          "if (p > 0) b = x;",
          "while (p < 100) p += x;",
          "while (p++ < 100) if (p == q) b = x;",
          "while (p++ < 100) if (p == q) b = q * q;",
          "while (p++ < 100) b = p * x;",
          "if (q > 0) while (p++ < 100) b = x;",
          "while (p++ < 100) {\n  if (p == q) continue;\n  b = x;\n}",
          "while (p++ < 100) {\n  if (p == q) { b = x; continue; }\n  c = p;\n}",
          "while (p++ < 100) {\n  if (p == q) b = 0;\n  c = x;\n}");

  private static final List<String> SEVERAL_LOOPS =
      List.of(
          "while (p++ < 100)\n  for (int i = 0; i < q; i++) b = x;",
          "while (p++ < 100)\n  if (p > q) for (int i = 0; i < q; i++) b = x;",
          "while (p++ < 100)\n  for (int i = 0; i < q; i++) if (i == p) b = x;",
          "while (p++ < 100)\n  for (int i = 0; i < q; i++) b = p * x;",
          "while (++p < 100 && p != q) c = p;\nwhile (q++ < 100) b = p * p;");

  private HoistJudge() {}

  public static void rule(Variant variant, Marking marking) {
    marking.part("One loop", 1, () -> requirePlaces(LOOPS, variant, marking));
    marking.part(
        "Nests, and any other method",
        1,
        () -> {
          requirePlaces(SEVERAL_LOOPS, variant, marking);
          marking.remark(
              Trials.survive(marking, Counterexamples.of(variant).withPrograms(RANDOM_PROGRAMS))
                  .toString());
        });
  }

  private static void requirePlaces(List<String> bodies, Variant variant, Marking marking) {
    List<String> methods =
        IntStream.range(0, bodies.size())
            .mapToObj(
                n ->
                    "void example%s(int p, int q) {\n  int x = a;\n%s}"
                        .formatted(n + 1, bodies.get(n).indent(2)))
            .toList();
    for (Sample sample : Samples.of(methods).all()) {
      marking.trying("this method:\n" + sample.listing());
      Schedule yours = Pipeline.schedule(sample.graph(), variant);
      Schedule right = cautious(yours.graph());
      for (Opcode code : List.of(Opcode.READ, Opcode.MUL)) {
        for (Node node : yours.graph().nodes(code)) {
          marking.require(
              yours.blockOf(node) == right.blockOf(node),
              "You put %s in %s, and the cautious rule puts it in %s.\n\n%s"
                  .formatted(
                      yours.graph().describeWithLine(node),
                      Blocks.name(yours.blockOf(node)),
                      Blocks.name(right.blockOf(node)),
                      sample.listing()),
              yours);
        }
      }
    }
  }

  public static void loser(Graph method, Marking marking) {
    MethodAnswers.requireAnswered(method);
    marking.require(
        method.method().parameterTypes().equals(List.of("[I", "I")),
        "The method must take (int[] v, int n), but it is " + method.method() + ".");
    MethodAnswers.requireCountableReads(method, marking);
    Schedule shipped = Pipeline.schedule(method);
    Schedule cautious = cautious(shipped.graph());
    long before = reads(shipped, marking);
    long after = reads(cautious, marking);
    String counts =
        "Reads executed: "
            + before
            + " under the shipped rule, "
            + after
            + " under the cautious one.";
    marking.require(
        before == 1 && after == CAUTIOUS_READS,
        counts + " They should be 1 and " + CAUTIOUS_READS + ".",
        cautious);
    marking.remark(counts);
  }

  private static long reads(Schedule schedule, Marking marking) {
    marking.trying("v = {7} and n = " + TURNS);
    Outcome outcome =
        Runs.interpreter(schedule).withMaxSteps(MOST_STEPS).run(schedule, new int[] {7}, TURNS);
    marking.require(outcome.thrown() == null, "It " + outcome.ending() + ".");
    return outcome.reads();
  }

  private static Schedule cautious(Graph graph) {
    return HandPlacement.schedule(graph, choice -> cautiousBlock(graph.blocks(), choice));
  }

  private static int cautiousBlock(Blocks blocks, BlockChoice choice) {
    Loops loops = blocks.loops();
    int block = lastLegal(choice);
    while (loops.depth(block) > 0 && runsOnEveryTurn(blocks, block)) {
      int above = blocks.dominators().immediate(loops.header(block));
      if (!choice.candidates().contains(above)) {
        break;
      }
      block = above;
    }
    return block;
  }

  private static boolean runsOnEveryTurn(Blocks blocks, int block) {
    return blocks.loops().latches(blocks.loops().header(block)).stream()
        .allMatch(latch -> blocks.dominators().dominates(block, latch));
  }

  private static int lastLegal(BlockChoice choice) {
    int reached = choice.earliest();
    for (int next : choice.candidates().subList(1, choice.candidates().size())) {
      if (!choice.killsIn(reached).isEmpty() || !choice.killsOnWayTo(next).isEmpty()) {
        break;
      }
      reached = next;
    }
    return reached;
  }
}
