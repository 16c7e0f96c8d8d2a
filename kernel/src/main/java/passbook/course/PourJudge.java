package passbook.course;

import java.util.List;
import java.util.Random;
import passbook.experiment.Pipeline;
import passbook.experiment.Runs;
import passbook.graph.Graph;
import passbook.graph.Schedule;
import passbook.run.Outcome;

/** Judges a rewriting of {@code for (i = 0; i < n; i++) to[0] += from[0]} that saves its reads. */
final class PourJudge {
  private static final int MOST_READS = 10;
  private static final int MOST_STEPS = 1_000_000;
  private static final int RANDOM_INPUTS = 20;

  private PourJudge() {}

  static void judge(Graph pour, Marking marking) {
    MethodAnswers.requireAnswered(pour);
    marking.require(
        pour.method().parameterTypes().equals(List.of("[I", "[I", "I")),
        "The method must take (int[] from, int[] to, int n), but it is " + pour.method() + ".");
    Schedule schedule = Pipeline.schedule(pour);
    Random random = new Random(2);
    long mostReads = 0;
    for (int input = 0; input < RANDOM_INPUTS; input++) {
      int rounds = input < 5 ? input - 1 : random.nextInt(60);
      int first = 1 + random.nextInt(9);
      int[] shared = {first};
      mostReads =
          Math.max(mostReads, run(schedule, shared.clone(), new int[] {20}, rounds, marking));
      mostReads = Math.max(mostReads, run(schedule, shared, shared, rounds, marking));
    }
    marking.remark(
        "Right on " + 2 * RANDOM_INPUTS + " inputs, with at most " + mostReads + " reads a call.");
  }

  private static long run(Schedule schedule, int[] from, int[] to, int rounds, Marking marking) {
    boolean aliased = from == to;
    String input =
        (aliased ? "from == to == {" + to[0] : "from = {" + from[0] + "}, to = {" + to[0])
            + ("}, n = " + rounds);
    int[] expectedFrom = from.clone();
    int[] expectedTo = aliased ? expectedFrom : to.clone();
    for (int round = 0; round < rounds; round++) {
      expectedTo[0] += expectedFrom[0];
    }
    marking.trying(input);
    Outcome outcome =
        Runs.interpreter(schedule).withMaxSteps(MOST_STEPS).run(schedule, from, to, rounds);
    marking.require(outcome.thrown() == null, "With " + input + " it " + outcome.ending() + ".");
    marking.require(
        to[0] == expectedTo[0],
        "With " + input + ", to[0] should end as " + expectedTo[0] + ", but is " + to[0] + ".");
    marking.require(from[0] == expectedFrom[0], "With " + input + ", it changed from[0].");
    marking.require(
        outcome.reads() <= MOST_READS,
        ("With " + input + " it executed " + outcome.reads() + " reads, ")
            + ("and the limit is " + MOST_READS + "."),
        schedule);
    return outcome.reads();
  }
}
