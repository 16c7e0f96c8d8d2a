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
    Task task =
        new Task(
            "(III)I",
            "three int parameters",
            given -> Math.max((int) given[1], Math.min((int) given[0], (int) given[2])));
    Attempt attempt = task.attempt(answer.get(), marking);
    marking.part(
        "x is at most high",
        1,
        () ->
            inputs.stream()
                .filter(given -> (int) given[0] <= (int) given[2])
                .forEach(attempt::requireResult));
    marking.part(
        "x is at least low",
        1,
        () ->
            inputs.stream()
                .filter(given -> (int) given[0] >= (int) given[1])
                .forEach(attempt::requireResult));
    remark(inputs, marking);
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
    Task task = new Task("([I)I", "one int[] parameter", given -> totals((int[]) given[0]));
    Attempt attempt = task.attempt(answer.get(), marking);
    marking.part("The result", 1, () -> inputs.forEach(attempt::requireResult));
    marking.part("What is left in the array", 1, () -> inputs.forEach(attempt::requireArrays));
    remark(inputs, marking);
  }

  public static void fibonacci(Supplier<String> answer, Marking marking) {
    List<Object[]> inputs =
        IntStream.concat(IntStream.rangeClosed(0, 50), IntStream.of(-1, Integer.MIN_VALUE, 1_000))
            .mapToObj(index -> new Object[] {index})
            .toList();
    Task task = new Task("(I)I", "one int parameter", given -> fibonacciNumber((int) given[0]));
    inputs.forEach(task.attempt(GraphText.parse(answer.get()), marking)::requireResult);
    remark(inputs, marking);
  }

  private static void remark(List<Object[]> inputs, Marking marking) {
    marking.remark("The graph verifies, and agrees with Java on " + inputs.size() + " inputs.");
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

  /** A method to match. */
  private record Task(String descriptor, String parameters, Function<Object[], Integer> method) {
    Attempt attempt(Graph graph, Marking marking) {
      Optional<GraphFault> fault = GraphVerifier.verify(graph);
      if (fault.isPresent()) {
        throw marking.wrong("The graph verifier rejects it: " + fault.get());
      }
      marking.require(
          graph.method().isStatic() && graph.method().descriptor().equals(descriptor),
          "The graph must be static, take " + parameters + " and return an int.");
      return new Attempt(method, graph, Pipeline.schedule(graph), marking);
    }
  }

  /** A graph that can run, beside the method that it is to match. */
  private record Attempt(
      Function<Object[], Integer> method, Graph graph, Schedule schedule, Marking marking) {
    void requireResult(Object[] input) {
      Integer expected = method.apply(copy(input));
      Outcome outcome = run(copy(input));
      marking.require(
          expected.equals(outcome.value()),
          call(input) + " should return " + expected + ", but it " + outcome.ending() + ".",
          graph);
    }

    void requireArrays(Object[] input) {
      Object[] forJava = copy(input);
      Object[] forGraph = copy(input);
      Integer unused = method.apply(forJava);
      run(forGraph);
      marking.require(
          Arrays.deepEquals(forJava, forGraph),
          call(input)
              + " should leave "
              + listed(forJava)
              + ", but it left "
              + listed(forGraph)
              + ".",
          graph);
    }

    private Outcome run(Object[] arguments) {
      String call = call(arguments);
      marking.trying(call);
      try {
        return Runs.interpreter(schedule).withMaxSteps(MAX_STEPS).run(schedule, arguments);
      } catch (StepLimitException endless) {
        throw marking.wrong(
            call
                + " is still running after "
                + MAX_STEPS
                + " steps: check the loop's counter and its test.",
            graph);
      }
    }

    private String call(Object[] input) {
      return graph.method().name() + "(" + listed(input) + ")";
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
