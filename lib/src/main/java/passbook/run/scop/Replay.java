package passbook.run.scop;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import passbook.ir.IrValue;
import passbook.isl.IslException;
import passbook.isl.IslSet;
import passbook.run.scop.Instances.Instance;
import passbook.run.scop.ReplayVerdict.Status;
import passbook.scop.Scop;
import passbook.scop.ScopContext;
import passbook.source.PassbookException;

/**
 * Checks SCoPs by running them at small parameter values on seeded data. The original is held
 * against its LLVM function, if it has one, and each later stage against the original.
 *
 * <p>Equal runs are evidence and not proof. What could not be run is named in the verdict.
 */
public final class Replay {
  private static final int ENOUGH_TRIALS = 3;
  private static final int ATTEMPTS = 24;

  /** From this attempt on, isl proposes parameter values. */
  private static final int FIRST_SOLVED_ATTEMPT = 12;

  /** A SCoP that should do what the original does, such as the result of a pass. */
  public record Stage(String name, Scop scop) {}

  private final Scop original;
  private final List<Stage> stages;
  private final Formulas formulas;
  private final IslSet allowed;
  private final Set<String> unrun = new LinkedHashSet<>();
  private final Set<String> obstacles = new LinkedHashSet<>();
  private final Set<String> limits = new LinkedHashSet<>();
  private final List<Map<String, Long>> trials = new ArrayList<>();
  private long instances;

  private Replay(Scop original, List<Stage> stages) {
    this.original = original;
    this.stages = stages;
    formulas = new Formulas(original.function());
    allowed =
        stages.stream()
            .map(stage -> allowed(stage.scop()))
            .reduce(allowed(original), IslSet::intersect);
    original.statements().forEach(statement -> unrun.add(statement.name()));
  }

  /** Checks a model against its LLVM function. */
  public static ReplayVerdict verify(Scop scop) {
    return verify(scop, List.of());
  }

  /** Checks a model, and a changed copy against it. */
  public static ReplayVerdict verify(Scop before, Scop after) {
    return verify(before, List.of(new Stage("the changed SCoP", after)));
  }

  /** Checks a model and its stages, and reports the first that differs. */
  public static ReplayVerdict verify(Scop original, List<Stage> stages) {
    if (stages.stream().anyMatch(stage -> !stage.scop().region().equals(original.region()))) {
      throw new PassbookException(
          "the SCoPs do not come from one model: derive the second from the first");
    }
    if (stages.isEmpty() && !Trial.hasProgram(original)) {
      return new ReplayVerdict(
          Status.NOT_RUN,
          List.of(),
          0,
          Optional.empty(),
          List.of("a built SCoP has no LLVM function to be compared with; give a second SCoP"));
    }
    return new Replay(original, stages).run();
  }

  private static IslSet allowed(Scop scop) {
    ScopContext context = scop.context();
    return context
        .definedBehaviour()
        .intersect(context.known())
        .intersect(context.assumed())
        .subtract(context.invalid());
  }

  private ReplayVerdict run() {
    for (int attempt = 0; attempt < ATTEMPTS && !hasSeenEnough(); attempt++) {
      try {
        Optional<Difference> difference = attempt(attempt);
        if (difference.isPresent()) {
          return new ReplayVerdict(Status.DIFFERENT, trials, instances, difference, List.of());
        }
      } catch (NotExecutable | IslException obstacle) {
        obstacles.add(String.valueOf(obstacle.getMessage()));
      }
    }
    if (trials.isEmpty()) {
      return new ReplayVerdict(Status.NOT_RUN, trials, 0, Optional.empty(), List.copyOf(obstacles));
    }
    if (!unrun.isEmpty()) {
      limits.add("no trial reached " + String.join(", ", unrun));
      obstacles.forEach(obstacle -> limits.add("a trial was given up: " + obstacle));
    }
    Status status = limits.isEmpty() ? Status.SAME : Status.PARTIAL;
    return new ReplayVerdict(status, trials, instances, Optional.empty(), List.copyOf(limits));
  }

  private boolean hasSeenEnough() {
    return !limits.isEmpty()
        || instances > Instances.MOST_INSTANCES
        || (trials.size() >= ENOUGH_TRIALS && unrun.isEmpty());
  }

  private Optional<Difference> attempt(int seed) {
    Trial trial =
        new Trial(original, formulas, seed, seed < FIRST_SOLVED_ATTEMPT ? Map.of() : solve(seed));
    List<Instance> order = trial.plan(allowed);
    List<String> running = order.stream().map(each -> each.statement().name()).distinct().toList();
    if (trials.size() >= ENOUGH_TRIALS && Collections.disjoint(running, unrun)) {
      return Optional.empty();
    }
    Optional<Difference> difference = trial.compare(order, stages);
    trials.add(Collections.unmodifiableMap(trial.parameters));
    instances += order.size();
    running.forEach(unrun::remove);
    if (!trial.isWhole()) {
      limits.add(
          "it has more than "
              + Instances.MOST_INSTANCES
              + " instances, or never ends: the first "
              + order.size()
              + " ran, and the values that they store were compared");
    }
    return difference;
  }

  /** Parameter values near zero at which a statement runs that has not run yet. */
  private Map<IrValue, Long> solve(int seed) {
    List<ScopContext.Parameter> parameters = original.context().parameters();
    List<String> names = parameters.stream().map(ScopContext.Parameter::name).toList();
    IslSet wanted =
        unrun.stream()
            .skip(seed % Math.max(1, unrun.size()))
            .findFirst()
            .flatMap(original::statement)
            .map(statement -> allowed.intersect(statement.domain().params()))
            .orElse(allowed);
    Map<IrValue, Long> chosen = new HashMap<>();
    for (long bound = 8; bound <= 1 << 15 && chosen.isEmpty(); bound *= 8) {
      String within = " and " + -bound + " <= %s <= " + bound;
      String box = names.stream().map(name -> within.replace("%s", name)).collect(joining());
      List<Long> found =
          IslSet.parse(names + " -> { " + names + " : true" + box + " }")
              .intersectParams(wanted)
              .sample()
              .orElse(List.of());
      for (int index = 0; index < found.size(); index++) {
        IrValue value = parameters.get(index).value();
        if (value != null) {
          chosen.put(value, found.get(index));
        }
      }
    }
    return chosen;
  }
}
