package passbook.run.scop;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.partitioningBy;

import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import passbook.ir.IrArgument;
import passbook.ir.IrType;
import passbook.ir.IrValue;
import passbook.ir.JavaCheck;
import passbook.isl.IslSet;
import passbook.run.scop.Instances.Instance;
import passbook.scop.Guard;
import passbook.scop.Scop;
import passbook.scop.ScopArray;
import passbook.scop.ScopContext;
import passbook.scop.ScopRegion;
import passbook.source.Internal;

/** One set of inputs, and the runs on it. What cannot run throws {@link NotExecutable}. */
@Internal
public final class Trial {
  /** Of a SCoP with more statement instances, only the beginning runs. */
  public static final int MOST_INSTANCES = Instances.MOST_INSTANCES;

  /** A multiple of the usual sizes of elements. */
  private static final long WALK_IN_BYTES = 48;

  private final Map<String, Long> parameters = new LinkedHashMap<>();
  private final Scop original;
  private final Optional<Overlap> overlap;
  private final FormulaValues formulas;
  private final FunctionRun entry;
  private final Placement placement;
  private final IslSet point;
  private final Instances instances;
  private final IdentityHashMap<Scop, Boolean> guards = new IdentityHashMap<>();
  private List<Instance> order = List.of();

  /**
   * Runs the function up to the region. In an enclosing loop, the seed picks the iteration.
   *
   * @param wanted values for some parameters, which they get as far as arguments can bring it about
   */
  public Trial(Scop original, int seed, Map<String, Long> wanted, Optional<Overlap> overlap) {
    this(original, start(original, seed, wanted, overlap), overlap);
    overlap.filter(pair -> pair.moved().hasRows()).ifPresent(this::moveRow);
  }

  /** For a run that stands at the entry of the region. */
  Trial(Scop original, FunctionRun entry, Optional<Overlap> overlap) {
    this.original = original;
    this.overlap = overlap;
    this.entry = entry;
    formulas = new FormulaValues(original.function());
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

  private static FunctionRun start(
      Scop original, int seed, Map<String, Long> wanted, Optional<Overlap> overlap) {
    Inputs inputs = new Inputs(seed);
    FormulaValues formulas = new FormulaValues(original.function());
    Map<IrValue, Long> chosen = new LinkedHashMap<>();
    for (IrArgument length : original.function().arguments()) {
      if (JavaCheck.isOnlyUseOf(length, original.function())) {
        chosen.put(length, wanted.getOrDefault(length.reference(), (long) Integer.MAX_VALUE));
      }
    }
    for (ScopContext.Parameter parameter : original.context().parameters()) {
      Long size = wanted.get(parameter.name());
      IrValue value = parameter.value();
      if (size != null && value != null && value.type().isInteger()) {
        chosen.put(value, size);
      } else if (size != null) {
        formulas.integersIn(parameter.expression()).forEach(part -> chosen.putIfAbsent(part, size));
      }
    }
    chosen.replaceAll((value, size) -> IrArithmetic.signed(size, IrArithmetic.bits(value.type())));
    overlap
        .filter(pair -> !pair.moved().hasRows())
        .ifPresent(
            pair -> {
              long start = inputs.object(pair.fixed().base().reference());
              chosen.put(pair.fixed().base(), start);
              chosen.put(pair.moved().base(), start + pair.elements() * pair.fixed().elementSize());
            });
    // A pointer that is only compared is likely to be the end of an array that is walked.
    Map<Boolean, List<IrValue>> pointers =
        original.context().parameters().stream()
            .map(ScopContext.Parameter::value)
            .filter(value -> value instanceof IrArgument && value.type().isPointer())
            .collect(
                partitioningBy(value -> original.array(value, ScopArray.Kind.ARRAY).isPresent()));
    for (IrValue walked : requireNonNull(pointers.get(true))) {
      long end = inputs.object(walked.reference()) + WALK_IN_BYTES * (1 + seed % 3);
      requireNonNull(pointers.get(false)).forEach(limit -> chosen.putIfAbsent(limit, end));
    }
    FunctionRun run = new FunctionRun(original.region(), inputs, chosen);
    run.approach(isInLoop(original.region()) ? seed % 3 : 0);
    return run;
  }

  /** Makes the second row of one array start in the first of another, or in its own first. */
  private void moveRow(Overlap pair) {
    ScopArray fixed = pair.fixed();
    long start = placement.start(fixed, Collections.nCopies(fixed.rowLevels(), 0L));
    long table =
        placement.start(pair.moved(), Collections.nCopies(pair.moved().rowLevels() - 1, 0L));
    entry.heap.store(
        table + Placement.POINTER_SIZE,
        IrType.POINTER,
        start + pair.elements() * fixed.elementSize());
  }

  private static boolean isInLoop(ScopRegion region) {
    return region.function().loops().depth(region.exit().id()) > 0;
  }

  /** A built SCoP has no program behind it: its function comes from no text. */
  public static boolean hasProgram(Scop scop) {
    return scop.function().entry().terminator().source().line() > 0;
  }

  private long valueOf(ScopContext.Parameter parameter) {
    IrValue value = parameter.value();
    return value == null
        ? formulas.evaluate(
            parameter.expression(), Long.SIZE, entry.counters, entry.evaluator::value)
        : entry.evaluator.value(value);
  }

  public Map<String, Long> parameters() {
    return parameters;
  }

  /** Whether the parameters have values from a set. */
  public boolean liesIn(IslSet sizes) {
    return point.isSubset(sizes);
  }

  /** Evaluates a SCoP's guard on these inputs. */
  public boolean passesGuardOf(Scop scop) {
    return guards.computeIfAbsent(
        scop,
        unused -> {
          Guard guard = scop.guard();
          return liesIn(guard.sizes())
              && liesIn(scop.context().known())
              && new MemoryGuard(guard, entry, placement, instances).holds();
        });
  }

  /** Holds the original against its program, and then each stage whose guard holds against it. */
  public Optional<Difference> compare(List<Stage> stages) {
    order = instances.affordable(original);
    Optional<Trace> program =
        hasProgram(original) ? Optional.of(entry.runRegion(original, isWhole())) : Optional.empty();
    Optional<Difference> difference = Optional.empty();
    Trace expected;
    if (passesGuardOf(original) || program.isEmpty()) {
      Trace model = new ScopRun(original, entry, formulas, placement, instances).run(order);
      difference = program.flatMap(right -> difference(new Stage("model", original), right, model));
      expected = model;
    } else {
      expected = program.get();
    }
    for (Stage stage : stages) {
      if (difference.isEmpty() && passesGuardOf(stage.scop())) {
        difference = difference(stage, expected, run(stage));
      }
    }
    return difference;
  }

  /**
   * Runs the original code, as a SCoP does whose guard fails.
   *
   * @param curious whether to run the SCoP's statements too, and return what they would get wrong
   */
  public Optional<String> fallBack(Scop scop, boolean curious) {
    Trace program = entry.runRegion(original, false);
    if (!curious || !program.isFinished) {
      return Optional.empty();
    }
    try {
      return new TraceDifference(
              original, scop, placement, parameters, program, run(new Stage("it", scop)))
          .wrongResult()
          .map(outcome -> inputs() + outcome);
    } catch (NotExecutable beyondItsModel) {
      return Optional.empty();
    }
  }

  private String inputs() {
    return (parameters.isEmpty() ? "" : "at " + parameters + ", ")
        + overlap.map(pair -> "with " + pair + ", ").orElse("");
  }

  /** The name of the statement of each instance that {@link #compare} ran. */
  public List<String> statementsRun() {
    return order.stream().map(instance -> instance.statement().name()).toList();
  }

  public boolean isWhole() {
    return instances.isWhole();
  }

  Trace run(Stage stage) {
    return new ScopRun(stage.scop(), entry, formulas, placement, instances)
        .run(
            instances
                .inOrder(stage.scop())
                .orElseThrow(
                    () ->
                        new NotExecutable(
                            stage.name() + " has more than " + MOST_INSTANCES + " instances")));
  }

  private Optional<Difference> difference(Stage stage, Trace expected, Trace found) {
    TraceDifference comparison =
        new TraceDifference(original, stage.scop(), placement, parameters, expected, found);
    String name = stage.name() + overlap.map(pair -> ", with " + pair).orElse("");
    return (isWhole() ? comparison.wrongResult() : comparison.wrongStore())
        .map(outcome -> comparison.explain(name, outcome));
  }
}
