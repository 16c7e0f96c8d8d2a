package passbook.experiment.search;

import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import passbook.alloc.LinearScan;
import passbook.experiment.Counterexample;
import passbook.experiment.Counterexample.Difference;
import passbook.experiment.Options;
import passbook.experiment.Pipeline;
import passbook.experiment.Runs;
import passbook.experiment.Search.Cost;
import passbook.graph.Graph;
import passbook.graph.Method;
import passbook.graph.Program;
import passbook.graph.Schedule;
import passbook.lir.Allocation;
import passbook.run.Interpreter;
import passbook.run.Outcome;
import passbook.run.StepLimitException;
import passbook.source.Interruption;
import passbook.source.PassbookException;
import passbook.verify.GraphFault;
import passbook.verify.GraphVerifier;
import passbook.verify.ScheduleChecker;
import passbook.verify.ScheduleVerdict;
import passbook.verify.SymbolicVerifier;

/** Tries a pass on one method, and judges what it makes by the checkers and against the JVM. */
public final class Referee {
  /** Far more than any specimen needs. */
  static final long MAX_STEPS = 200_000;

  private static final int MOST_FINDINGS = 3;

  /** The fault, if there is one, what the pass did, and what the runs executed. */
  public record Ruling(Optional<Counterexample> fault, Set<PassEffect> effects, Cost cost) {}

  private final List<Function<Graph, ?>> passes;
  private final boolean needsFences;
  private final List<Class<? extends RuntimeException>> letThrough;

  public Referee(
      List<Function<Graph, ?>> passes,
      boolean needsFences,
      List<Class<? extends RuntimeException>> letThrough) {
    this.passes = passes;
    this.needsFences = needsFences;
    this.letThrough = letThrough;
  }

  /** Tries the passes in turn, up to the first fault. Only the first pass gets a formula. */
  public Ruling judge(Sample subject) {
    Set<PassEffect> effects = EnumSet.noneOf(PassEffect.class);
    Cost cost = Cost.NOTHING;
    for (Function<Graph, ?> pass :
        subject instanceof FormulaSample ? passes.subList(0, 1) : passes) {
      Ruling ruling = judge(subject, pass);
      if (ruling.fault().isPresent()) {
        return ruling;
      }
      effects.addAll(ruling.effects());
      cost = ruling.cost();
    }
    return new Ruling(Optional.empty(), effects, cost);
  }

  private Ruling judge(Sample subject, Function<Graph, ?> pass) {
    Interruption.poll();
    Graph graph = subject.graph();
    Object product;
    try {
      product = pass.apply(graph);
    } catch (RuntimeException | AssertionError | StackOverflowError thrown) {
      return rejecting(
          subject,
          Optional.empty(),
          List.of(explain(thrown)),
          Optional.of(thrown),
          Optional.empty());
    }
    if (!(product instanceof Graph
        || product instanceof Schedule
        || product instanceof Allocation)) {
      throw new PassbookException(
          "a pass must give a Graph, a Schedule or an Allocation, but it gave "
              + (product == null
                  ? "null"
                  : "a value of type " + product.getClass().getSimpleName()));
    }
    if (subject instanceof FormulaSample
        && !(product instanceof Allocation)
        && !PassEffect.rewrote(graph, product)) {
      // There are thousands, and a formula that was left alone has nothing to show.
      return new Ruling(Optional.empty(), Set.of(), Cost.NOTHING);
    }
    List<String> findings = check(product).stream().limit(MOST_FINDINGS).toList();
    Trial trial = new Trial(subject, graph.program());
    Optional<Difference> difference =
        product instanceof Graph && !findings.isEmpty() ? Optional.empty() : trial.run(product);
    if (findings.isEmpty() && difference.isEmpty()) {
      return new Ruling(Optional.empty(), PassEffect.of(graph, product), trial.cost);
    }
    return rejecting(subject, Optional.of(product), findings, Optional.empty(), difference);
  }

  private static Ruling rejecting(
      Sample subject,
      Optional<Object> product,
      List<String> findings,
      Optional<Throwable> thrown,
      Optional<Difference> difference) {
    Counterexample fault =
        new Counterexample(
            subject.source(), subject.statements(), product, findings, thrown, difference);
    return new Ruling(Optional.of(fault), Set.of(), Cost.NOTHING);
  }

  /** Words for a failure. What must stop the whole search is thrown again. */
  private String explain(Throwable thrown) {
    if (thrown instanceof Interruption
        || letThrough.stream().anyMatch(kind -> kind.isInstance(thrown))) {
      throw (RuntimeException) thrown;
    }
    Interruption.poll();
    if (thrown instanceof StepLimitException) {
      return String.format(Locale.ROOT, "it has not ended after %,d steps", MAX_STEPS);
    }
    return thrown instanceof PassbookException
        ? String.valueOf(thrown.getMessage())
        : thrown.toString();
  }

  private List<String> check(Object product) {
    if (product instanceof Allocation allocation) {
      return SymbolicVerifier.verify(allocation).messages();
    } else if (product instanceof Schedule schedule) {
      List<String> graphFaults = check(schedule.graph());
      if (!graphFaults.isEmpty()) {
        return graphFaults;
      }
      ScheduleVerdict verdict = ScheduleChecker.check(schedule);
      return verdict.isLegal() && needsFences ? verdict.warningMessages() : verdict.messages();
    }
    return GraphVerifier.verify((Graph) product).map(GraphFault::toString).stream().toList();
  }

  /** The runs of one product. Its callees are compiled soundly, so any fault is its own. */
  private final class Trial {
    private final Sample subject;
    private final Map<Method, Schedule> callees = new HashMap<>();
    private final Map<Method, Allocation> allocatedCallees = new HashMap<>();
    private final Interpreter interpreter;
    private @Nullable Schedule schedule;
    private Cost cost = Cost.NOTHING;

    Trial(Sample subject, Program program) {
      this.subject = subject;
      interpreter =
          new Interpreter(
                  callee ->
                      callees.computeIfAbsent(
                          callee, unseen -> Runs.schedule(program, callee, Options.DEFAULT)))
              .withAllocator(
                  (callee, machine) ->
                      allocatedCallees.computeIfAbsent(
                          callee.graph().method(), unseen -> LinearScan.allocate(callee, machine)))
              .withMaxSteps(MAX_STEPS);
    }

    Optional<Difference> run(Object product) {
      for (int set = 0; set < subject.argumentSets(); set++) {
        Sample.Result expected = subject.expected(set);
        Sample.Result actual = subject.run(set, arguments -> interpret(product, arguments));
        if (!expected.equals(actual)) {
          return Optional.of(
              new Difference(
                  subject.describe(set),
                  expected.ending() + leaving(expected.heap(), actual.heap()),
                  actual.ending() + leaving(actual.heap(), expected.heap())));
        }
      }
      return Optional.empty();
    }

    /** A graph is scheduled in its first run, so that a failure to do so is that run's result. */
    private Schedule scheduleOf(Object product) {
      if (schedule == null) {
        schedule = product instanceof Graph graph ? Pipeline.schedule(graph) : (Schedule) product;
      }
      return schedule;
    }

    private String interpret(Object product, Object[] arguments) {
      try {
        Outcome outcome =
            product instanceof Allocation allocation
                ? interpreter.run(allocation, arguments)
                : interpreter.run(scheduleOf(product), arguments);
        cost =
            cost.plus(
                new Cost(outcome.reads(), outcome.spills(), outcome.reloads(), outcome.moves()));
        return subject.ending(outcome);
      } catch (RuntimeException stopped) {
        return "stops: " + explain(stopped);
      }
    }
  }

  private static String leaving(Map<String, String> heap, Map<String, String> other) {
    String differences =
        heap.entrySet().stream()
            .filter(place -> !place.getValue().equals(other.get(place.getKey())))
            .map(place -> place.getKey() + " = " + place.getValue())
            .collect(Collectors.joining(", "));
    return differences.isEmpty() ? "" : ", leaving " + differences;
  }
}
