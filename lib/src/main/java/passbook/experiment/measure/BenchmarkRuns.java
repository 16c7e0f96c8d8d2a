package passbook.experiment.measure;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import passbook.experiment.Pipeline;
import passbook.experiment.Variant;
import passbook.experiment.VariantSweep.Score;
import passbook.graph.Graph;
import passbook.graph.Method;
import passbook.run.BrokenAllocationException;
import passbook.run.Interpreter;
import passbook.run.Outcome;
import passbook.run.Profile;
import passbook.run.StepLimitException;
import passbook.source.PassbookException;

/** Runs one benchmark under variants, on registers and slots, and checks what comes of it. */
final class BenchmarkRuns {
  /** A variant that takes this many times the steps of the shipped schedule is stopped. */
  private static final long PATIENCE = 50;

  private static final int TIMINGS = 3;

  /** A run, with all that it shows. */
  private record Run(Outcome outcome, Behaviour behaviour) {}

  private final Benchmark benchmark;
  private final Map<Method, Graph> graphs = new HashMap<>();
  private final Behaviour right;
  private final long stepLimit;

  BenchmarkRuns(Benchmark benchmark) {
    this.benchmark = benchmark;
    graphs.put(benchmark.entry().method(), benchmark.entry());
    Interpreter plain = new Interpreter(method -> Pipeline.schedule(graph(method)));
    Run reference =
        run(
            plain,
            (interpreter, values) -> interpreter.run(Pipeline.schedule(benchmark.entry()), values));
    stepLimit = PATIENCE * (reference.outcome().steps() + 1000);
    right =
        benchmark.known().isPresent()
            ? reference.behaviour().showing(benchmark.known().get())
            : Behaviour.onJvm(benchmark.entry(), benchmark.arguments().get())
                .orElse(reference.behaviour());
  }

  private Graph graph(Method method) {
    return graphs.computeIfAbsent(
        method,
        unused ->
            benchmark
                .entry()
                .program()
                .graph(method)
                .orElseThrow(
                    () -> new PassbookException("the code of " + method + " is not at hand")));
  }

  private Run run(
      Interpreter interpreter, BiFunction<Interpreter, @Nullable Object[], Outcome> start) {
    StringBuilder printed = new StringBuilder();
    @Nullable Object[] arguments = benchmark.arguments().get();
    Outcome outcome = start.apply(interpreter.withOutput(printed::append), arguments);
    return new Run(
        outcome, Behaviour.of(printed.toString(), outcome.value(), outcome.thrown(), arguments));
  }

  private Run run(Variant variant, Map<Method, Compiled> compiled) {
    Function<Method, Compiled> compiler =
        method -> compiled.computeIfAbsent(method, unused -> Compiled.of(graph(method), variant));
    Interpreter allocating =
        new Interpreter(method -> compiler.apply(method).schedule())
            .withAllocator(
                (schedule, machine) -> compiler.apply(schedule.graph().method()).allocation())
            .withMaxSteps(stepLimit);
    return run(
        allocating,
        (interpreter, values) ->
            interpreter.run(compiler.apply(benchmark.entry().method()).allocation(), values));
  }

  List<Score> scores(List<Variant> variants) {
    Map<Variant, Map<Method, Compiled>> fastest = new HashMap<>();
    List<Score> scores = new ArrayList<>();
    for (Variant variant : variants) {
      Map<Method, Compiled> compiled = new LinkedHashMap<>();
      scores.add(Compiled.unlessItFails(() -> executed(variant, compiled)));
      fastest.put(variant, scores.get(scores.size() - 1).isWrong() ? new HashMap<>() : compiled);
    }
    // The variants take turns, so that the first does not pay alone for a cold JVM.
    for (int timing = 1; timing < TIMINGS; timing++) {
      for (Variant variant : variants) {
        requireNonNull(fastest.get(variant))
            .replaceAll((method, best) -> best.orFaster(Compiled.of(graph(method), variant)));
      }
    }
    for (int index = 0; index < scores.size(); index++) {
      if (!scores.get(index).isWrong()) {
        List<Long> counts = new ArrayList<>(scores.get(index).counts());
        counts.add(
            requireNonNull(fastest.get(variants.get(index))).values().stream()
                .mapToLong(Compiled::microseconds)
                .sum());
        scores.set(index, Score.of(counts));
      }
    }
    return scores;
  }

  private Score executed(Variant variant, Map<Method, Compiled> compiled) {
    Run run = run(variant, compiled);
    Optional<String> fault =
        run.behaviour()
            .departureFrom(right)
            .or(
                () ->
                    compiled.values().stream()
                        .flatMap(each -> each.objection().stream())
                        .findFirst());
    if (fault.isPresent()) {
      return Score.wrong(fault.get());
    }
    Outcome cost = run.outcome();
    return Score.of(
        List.of(cost.reads(), cost.spills(), cost.reloads(), cost.moves(), cost.steps()));
  }

  /** The first method that a checker rejects, or else the one whose steps differ most. */
  Graph mostAffected(List<Variant> variants) {
    Map<Method, LongSummaryStatistics> steps = new LinkedHashMap<>();
    List<Compiled> all = new ArrayList<>();
    for (Variant variant : variants) {
      Map<Method, Compiled> compiled = new LinkedHashMap<>();
      try {
        for (Profile profile : run(variant, compiled).outcome().profiles()) {
          steps
              .computeIfAbsent(profile.method(), unused -> new LongSummaryStatistics())
              .accept(profile.steps());
        }
      } catch (BrokenAllocationException | StepLimitException brokenRun) {
        // The checkers say where.
      }
      all.addAll(compiled.values());
    }
    Comparator<LongSummaryStatistics> bySpread =
        Comparator.comparingLong((LongSummaryStatistics each) -> each.getMax() - each.getMin())
            .thenComparingLong(LongSummaryStatistics::getMax);
    return all.stream()
        .filter(compiled -> compiled.objection().isPresent())
        .map(compiled -> compiled.schedule().graph().method())
        .findFirst()
        .or(
            () ->
                steps.entrySet().stream()
                    .max(Map.Entry.comparingByValue(bySpread))
                    .map(Map.Entry::getKey))
        .map(this::graph)
        .orElse(benchmark.entry());
  }
}
