package passbook.course.schedule;

import java.util.Arrays;
import java.util.List;
import passbook.course.Marking;
import passbook.experiment.Pipeline;
import passbook.experiment.Runs;
import passbook.graph.Graph;
import passbook.graph.Schedule;
import passbook.run.Interpreter;
import passbook.run.Outcome;

/** Judges a rewriting of {@code for (i = 0; i < n; i++) to[0] += from[0]} that saves its reads. */
public final class PourJudge {
  private static final int MOST_READS = 10;
  private static final int MOST_STEPS = 10_000_000;

  /** Around the widths of a shift, since doubling n times invites one. */
  private static final int[] ROUNDS = {
    0, 1, 2, 3, -1, Integer.MIN_VALUE, 4, 5, 8, 11, 30, 31, 32, 33, 63, 64, 65, 257, 1_000, 70_001
  };

  /** The first elements of from and to. Equal ones do not make two arrays one. */
  private static final int[][] VALUES = {
    {3, 20}, {5, 5}, {0, 7}, {7, 0}, {-9, 4}, {Integer.MAX_VALUE, Integer.MIN_VALUE}
  };

  private final Schedule schedule;
  private final Interpreter interpreter;
  private final Marking marking;
  private int inputs;
  private long mostReads;

  private PourJudge(Schedule schedule, Marking marking) {
    this.schedule = schedule;
    this.marking = marking;
    interpreter = Runs.interpreter(schedule).withMaxSteps(MOST_STEPS);
  }

  public static void judge(Graph pour, Marking marking) {
    MethodAnswers.requireAnswered(pour);
    marking.require(
        pour.method().parameterTypes().equals(List.of("[I", "[I", "I")),
        "The method must take (int[] from, int[] to, int n), but it is " + pour.method() + ".");
    MethodAnswers.requireCountableReads(pour, marking);
    PourJudge judge = new PourJudge(Pipeline.schedule(pour), marking);
    marking.part("Two arrays", 1, judge::runApart);
    marking.lastPart("Any arrays", 2, judge::runAliased);
    marking.remark(
        "Right on " + judge.inputs + " inputs, with at most " + judge.mostReads + " reads a call.");
  }

  private void runApart() {
    for (int rounds : ROUNDS) {
      for (int[] first : VALUES) {
        run(new int[] {first[0]}, new int[] {first[1]}, rounds);
      }
      run(new int[] {1, 2, 3}, new int[] {1, 2, 3}, rounds);
      run(new int[] {1, 2, 3}, new int[] {4, 5}, rounds);
    }
  }

  private void runAliased() {
    for (int rounds : ROUNDS) {
      for (int[] first : VALUES) {
        int[] shared = {first[0]};
        run(shared, shared, rounds);
      }
      int[] longer = {1, 2, 3};
      run(longer, longer, rounds);
    }
  }

  private void run(int[] from, int[] to, int rounds) {
    boolean aliased = from == to;
    String input =
        (aliased ? "from == to == " : "two arrays, from = " + spell(from) + " and to = ")
            + (spell(to) + ", n = " + rounds);
    int[] expectedFrom = from.clone();
    int[] expectedTo = aliased ? expectedFrom : to.clone();
    for (int round = 0; round < rounds; round++) {
      expectedTo[0] += expectedFrom[0];
    }
    marking.trying(input);
    Outcome outcome = interpreter.run(schedule, from, to, rounds);
    String with = "With " + input + ", ";
    marking.require(outcome.thrown() == null, with + "it " + outcome.ending() + ".");
    marking.require(
        Arrays.equals(to, expectedTo),
        with + "to should end as " + spell(expectedTo) + ", but is " + spell(to) + ".");
    marking.require(Arrays.equals(from, expectedFrom), with + "it changed from.");
    marking.require(
        outcome.reads() <= MOST_READS,
        with + "it executed " + outcome.reads() + " reads, and the limit is " + MOST_READS + ".",
        schedule);
    inputs++;
    mostReads = Math.max(mostReads, outcome.reads());
  }

  private static String spell(int[] array) {
    return Arrays.toString(array).replace('[', '{').replace(']', '}');
  }
}
