package passbook.course.schedule;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import passbook.course.Marking;
import passbook.experiment.GraphText;
import passbook.experiment.Pipeline;
import passbook.experiment.Runs;
import passbook.graph.Graph;
import passbook.graph.Schedule;
import passbook.run.Outcome;
import passbook.run.StepLimitException;
import passbook.verify.GraphFault;
import passbook.verify.GraphVerifier;

/** Judges graphs that are built by hand: each must verify, and run as a Java method does. */
public final class GraphJudge {
  private static final int MAX_STEPS = 100_000;
  private static final int RANDOM_INPUTS = 100;
  private static final int SEED = 1;

  /** In rising order. Their differences overflow. */
  private static final int[] EXTREMES = {Integer.MIN_VALUE, -1, 0, 1, Integer.MAX_VALUE};

  private GraphJudge() {}

  public static void clamp(Supplier<Graph> answer, Marking marking) {
    List<Object[]> inputs = new ArrayList<>();
    for (int value : new int[] {3, 0, 9, 1, 2, 5, 6, Integer.MIN_VALUE, Integer.MAX_VALUE}) {
      inputs.add(new Object[] {value, 2, 5});
    }
    for (int low = 0; low < EXTREMES.length; low++) {
      for (int high = low; high < EXTREMES.length; high++) {
        for (int value : EXTREMES) {
          inputs.add(new Object[] {value, EXTREMES[low], EXTREMES[high]});
        }
      }
    }
    Random random = marking.random(SEED);
    for (int round = 0; round < RANDOM_INPUTS; round++) {
      int low = random.nextInt(-50, 50);
      inputs.add(new Object[] {random.nextInt(-99, 99), low, low + random.nextInt(50)});
    }
    new Task(
            "(III)I",
            "three int parameters",
            inputs,
            given -> Math.max((int) given[1], Math.min((int) given[0], (int) given[2])))
        .judge(answer.get(), marking);
  }

  public static void runningTotals(Supplier<Graph> answer, Marking marking) {
    Random random = marking.random(SEED);
    List<Object[]> inputs = new ArrayList<>();
    inputs.add(new Object[] {new int[] {1, 2, 3}});
    for (int round = 0; round < RANDOM_INPUTS; round++) {
      inputs.add(new Object[] {random.ints(round / 5, -9, 10).toArray()});
    }
    inputs.add(new Object[] {EXTREMES});
    inputs.add(new Object[] {random.ints(1_000).toArray()});
    new Task("([I)I", "one int[] parameter", inputs, given -> totals((int[]) given[0]))
        .judge(answer.get(), marking);
  }

  public static void fibonacci(Supplier<String> answer, Marking marking) {
    List<Object[]> inputs =
        IntStream.concat(IntStream.rangeClosed(0, 50), IntStream.of(-1, Integer.MIN_VALUE, 1_000))
            .mapToObj(index -> new Object[] {index})
            .toList();
    new Task("(I)I", "one int parameter", inputs, given -> fibonacciNumber((int) given[0]))
        .judge(GraphText.parse(answer.get()), marking);
  }

  private static int totals(int[] values) {
    Arrays.parallelPrefix(values, Integer::sum);
    return values.length == 0 ? 0 : values[values.length - 1];
  }

  private static int fibonacciNumber(int index) {
    int current = 0;
    int next = 1;
    for (int step = 0; step < index; step++) {
      int sum = current + next;
      current = next;
      next = sum;
    }
    return current;
  }

  /** A method to match, and the arguments to try, the simplest first. */
  private record Task(
      String descriptor,
      String parameters,
      List<Object[]> inputs,
      Function<Object[], Integer> method) {
    void judge(Graph graph, Marking marking) {
      Optional<GraphFault> fault = GraphVerifier.verify(graph);
      if (fault.isPresent()) {
        throw marking.wrong("The graph verifier rejects it: " + fault.get());
      }
      marking.require(
          graph.method().isStatic() && graph.method().descriptor().equals(descriptor),
          "The graph must be static, take " + parameters + " and return an int.");
      Schedule schedule = Pipeline.schedule(graph);
      inputs.forEach(input -> compare(graph, schedule, input, marking));
      marking.remark("The graph verifies, and agrees with Java on " + inputs.size() + " inputs.");
    }

    private void compare(Graph graph, Schedule schedule, Object[] input, Marking marking) {
      String call = graph.method().name() + "(" + listed(input) + ")";
      marking.trying(call);
      Object[] forJava = copy(input);
      Object[] forGraph = copy(input);
      Integer expected = method.apply(forJava);
      Outcome outcome;
      try {
        outcome = Runs.interpreter(schedule).withMaxSteps(MAX_STEPS).run(schedule, forGraph);
      } catch (StepLimitException endless) {
        throw marking.wrong(
            call
                + " is still running after "
                + MAX_STEPS
                + " steps: check the loop's counter and its test.",
            graph);
      }
      marking.require(
          expected.equals(outcome.value()),
          call + " should return " + expected + ", but it " + outcome.ending() + ".",
          graph);
      marking.require(
          Arrays.deepEquals(forJava, forGraph),
          call + " should leave " + listed(forJava) + ", but it left " + listed(forGraph) + ".",
          graph);
    }
  }

  private static Object[] copy(Object[] arguments) {
    return Arrays.stream(arguments)
        .map(argument -> argument instanceof int[] array ? array.clone() : argument)
        .toArray();
  }

  private static String listed(Object[] arguments) {
    return Arrays.stream(arguments)
        .map(
            argument ->
                argument instanceof int[] array ? Arrays.toString(array) : argument.toString())
        .collect(Collectors.joining(", "));
  }
}
