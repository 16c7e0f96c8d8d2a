package passbook.run.scop;

import static java.util.stream.Collectors.joining;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import passbook.ir.IrValue;
import passbook.isl.IslSet;
import passbook.run.scop.Instances.Instance;
import passbook.scop.Scop;
import passbook.scop.ScopArray;
import passbook.scop.ScopContext;
import passbook.scop.ScopRegion;

/** One set of inputs, and the runs on it. */
final class Trial {
  final Map<String, Long> parameters = new LinkedHashMap<>();
  private final Scop original;
  private final Formulas formulas;
  private final FunctionRun entry;
  private final Placement placement;
  private final IslSet point;
  private final Instances instances;

  /** Runs the function up to the region. In an enclosing loop, the seed picks the iteration. */
  Trial(Scop original, Formulas formulas, int seed, Map<IrValue, Long> chosen) {
    this.original = original;
    this.formulas = formulas;
    entry = new FunctionRun(original.region(), new Inputs(seed), chosen);
    entry.approach(isInLoop(original.region()) ? seed % 3 : 0);
    placement = new Placement(entry, formulas);
    original.context().parameters().forEach(each -> parameters.put(each.name(), valueOf(each)));
    point =
        IslSet.parse(
            parameters.keySet()
                + " -> { : true"
                + parameters.entrySet().stream().map(each -> " and " + each).collect(joining())
                + " }");
    instances = new Instances(point);
  }

  private static boolean isInLoop(ScopRegion region) {
    return region.function().loops().depth(region.exit().id()) > 0;
  }

  /** A built SCoP has no program behind it: its function comes from no text. */
  static boolean hasProgram(Scop scop) {
    return scop.function().entry().terminator().source().line() > 0;
  }

  private long valueOf(ScopContext.Parameter parameter) {
    IrValue value = parameter.value();
    return value == null
        ? formulas.evaluate(
            parameter.expression(), Long.SIZE, entry.counters, entry.evaluator::value)
        : entry.evaluator.value(value);
  }

  /** The instances of the original that this trial runs. */
  List<Instance> plan(IslSet allowed) {
    if (!point.isSubset(allowed)) {
      throw new NotExecutable("the model does not hold at the parameter values tried");
    }
    for (List<ScopArray> group : original.assumedNotToAlias()) {
      if (group.stream().map(placement::base).distinct().count() < group.size()) {
        throw new NotExecutable("arrays that the model assumes to be apart are the same");
      }
    }
    List<Instance> order = instances.affordable(original);
    if (order.isEmpty()) {
      throw new NotExecutable("no statement runs at the parameter values tried");
    }
    return order;
  }

  boolean isWhole() {
    return instances.isWhole();
  }

  /** Holds the original against its program, and then each stage against the original. */
  Optional<Difference> compare(List<Instance> order, List<Replay.Stage> stages) {
    Optional<Trace> program =
        hasProgram(original) ? Optional.of(entry.runRegion(original, isWhole())) : Optional.empty();
    Trace model = new ScopRun(original, entry, formulas, instances).run(order);
    Optional<Difference> difference =
        program.flatMap(expected -> difference("model", original, expected, model));
    for (Replay.Stage stage : stages) {
      difference = difference.or(() -> difference(stage.name(), stage.scop(), model, run(stage)));
    }
    return difference;
  }

  private Trace run(Replay.Stage stage) {
    return new ScopRun(stage.scop(), entry, formulas, instances)
        .run(
            instances
                .inOrder(stage.scop())
                .orElseThrow(() -> new NotExecutable(stage.name() + " has too many instances")));
  }

  private Optional<Difference> difference(String stage, Scop scop, Trace expected, Trace found) {
    Comparison comparison = new Comparison(original, scop, placement, expected, found);
    return (isWhole() ? comparison.wrongResult() : comparison.wrongStore())
        .map(outcome -> new Difference(stage, parameters, outcome, comparison.firstWrongRead()));
  }
}
