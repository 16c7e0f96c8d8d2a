package passbook.verify.scop;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import passbook.ir.IrArgument;
import passbook.ir.JavaCheck;
import passbook.isl.IslException;
import passbook.isl.IslSet;
import passbook.run.scop.Difference;
import passbook.run.scop.NotExecutable;
import passbook.run.scop.Overlap;
import passbook.run.scop.Stage;
import passbook.run.scop.Trial;
import passbook.scop.Guard;
import passbook.scop.Scop;
import passbook.scop.Sizes;

/** Chooses the inputs on which a SCoP and its stages are run, and keeps the score. */
final class TrialRuns {
  private static final int SEEDED_TRIALS = 3;
  private static final int SEEDED_ATTEMPTS = 24;

  /** From this attempt on, isl proposes sizes at which a statement runs that has not run yet. */
  private static final int FIRST_SOLVED_ATTEMPT = 12;

  private static final int MOST_OVERLAPS = 12;

  /** One element less than the small sizes call for. */
  private static final long SHORT_LENGTH = 2;

  private final Scop original;
  private final List<Stage> stages;
  private final Scop last;
  private final Sizes sizes;
  private final Set<String> unrun = new LinkedHashSet<>();
  private final List<String> obstacles = new ArrayList<>();
  private final List<Map<String, Long>> run = new ArrayList<>();
  private final Map<List<Object>, Optional<Trial>> witnessed = new HashMap<>();
  private Optional<Difference> difference = Optional.empty();
  private Optional<String> prevented = Optional.empty();
  private Optional<String> cutShort = Optional.empty();
  private long instances;
  private int fallbacks;

  TrialRuns(Scop original, List<Stage> stages) {
    this.original = original;
    this.stages = stages;
    last = stages.isEmpty() ? original : stages.get(stages.size() - 1).scop();
    sizes = Sizes.of(original);
    original.statements().forEach(statement -> unrun.add(statement.name()));
  }

  /** Runs at some sizes, on several sets of data. Returns whether a whole run lay within a set. */
  boolean runAt(Map<String, Long> wanted, IslSet within) {
    boolean reached = false;
    for (int seed = 0; seed < SEEDED_TRIALS; seed++) {
      int data = seed;
      Optional<Trial> trial =
          witnessed.computeIfAbsent(
              List.of(wanted, seed), unused -> attempt(data, wanted, Optional.empty()));
      if (trial.isPresent() && !trial.get().isWhole()) {
        obstacles.add("it has more than " + Trial.MOST_INSTANCES + " statement instances");
        break;
      } else if (trial.isPresent() && trial.get().liesIn(within)) {
        reached = true;
      } else if (trial.isPresent()) {
        obstacles.add("no arguments were found that give the SCoP those sizes");
      }
    }
    return reached;
  }

  /** Sizes 0, 1 and 2, then seeded ones, and more for as long as they reach new statements. */
  void runOrdinary() {
    for (int size = 0; size <= 2 && !sizes.names().isEmpty() && cutShort.isEmpty(); size++) {
      attempt(size, sizes.all(size), Optional.empty());
    }
    int enough = run.size() + SEEDED_TRIALS;
    long affordable = instances + Trial.MOST_INSTANCES;
    for (int seed = 0; seed < SEEDED_ATTEMPTS && cutShort.isEmpty(); seed++) {
      if (instances > affordable || (run.size() >= enough && unrun.isEmpty())) {
        return;
      }
      attempt(seed, seed < FIRST_SOLVED_ATTEMPT ? Map.of() : reaching(seed), Optional.empty());
    }
  }

  private Map<String, Long> reaching(int seed) {
    IslSet allowed = original.context().known().intersect(last.guard().sizes());
    IslSet wanted =
        unrun.stream()
            .skip(seed % Math.max(1, unrun.size()))
            .findFirst()
            .flatMap(original::statement)
            .map(statement -> allowed.intersect(statement.domain().params()))
            .orElse(allowed);
    return sizes.nearest(seed % 4, wanted).orElse(Map.of());
  }

  /** Inputs that break the model's assumptions. A guard that lets one through is found out. */
  void runAgainstGuard() {
    if (!Trial.hasProgram(original)) {
      return;
    }
    IslSet known = original.context().known();
    List<IslSet> broken = new ArrayList<>();
    for (Guard.Condition condition : last.guard().conditions()) {
      broken.add(known.subtract(condition.values()));
    }
    broken.add(known.subtract(original.context().definedBehaviour()));
    broken.stream()
        .flatMap(values -> sizes.nearest(2, values).stream())
        .distinct()
        .forEach(values -> attempt(0, values, Optional.empty()));
    Map<String, Long> small =
        sizes.nearest(3, known.intersect(last.guard().sizes())).orElse(Map.of());
    for (IrArgument length : original.function().arguments()) {
      if (JavaCheck.isOnlyUseOf(length, original.function())) {
        Map<String, Long> shortened = new HashMap<>(small);
        shortened.put(length.reference(), SHORT_LENGTH);
        attempt(0, shortened, Optional.empty());
      }
    }
    Overlap.allIn(last).stream()
        .limit(cutShort.isPresent() ? 1 : MOST_OVERLAPS)
        .forEach(overlap -> attempt(0, small, Optional.of(overlap)));
  }

  private Optional<Trial> attempt(int seed, Map<String, Long> wanted, Optional<Overlap> overlap) {
    if (difference.isPresent()) {
      return Optional.empty();
    }
    try {
      Trial trial = new Trial(original, seed, wanted, overlap);
      if (trial.passesGuardOf(original) || trial.passesGuardOf(last)) {
        difference = trial.compare(stages);
        record(trial);
      }
      if (Trial.hasProgram(original) && !trial.passesGuardOf(last)) {
        Optional<String> harm = trial.fallBack(last, prevented.isEmpty());
        prevented = prevented.or(() -> harm);
        fallbacks++;
      }
      return Optional.of(trial);
    } catch (NotExecutable | IslException obstacle) {
      obstacles.add(String.valueOf(obstacle.getMessage()));
      return Optional.empty();
    }
  }

  private void record(Trial trial) {
    if (trial.passesGuardOf(last)) {
      run.add(Collections.unmodifiableMap(trial.parameters()));
      instances += trial.statementsRun().size();
      trial.statementsRun().forEach(unrun::remove);
      if (!trial.isWhole()) {
        cutShort =
            Optional.of(
                "it has more than "
                    + Trial.MOST_INSTANCES
                    + " instances, or never ends: the first "
                    + trial.statementsRun().size()
                    + " ran, and the values that they store were compared");
      }
    }
  }

  /** What the runs have left out. */
  List<String> gaps() {
    List<String> causes = obstacles.stream().distinct().toList();
    if (run.isEmpty()) {
      return causes.isEmpty() ? List.of("the guard failed in every trial") : causes;
    }
    List<String> gaps = new ArrayList<>(cutShort.stream().toList());
    if (!unrun.isEmpty()) {
      gaps.add("no trial reached " + String.join(", ", unrun));
      causes.forEach(cause -> gaps.add("a trial was given up: " + cause));
    }
    return gaps;
  }

  Optional<String> fallbackRemark() {
    return fallbacks == 0
        ? Optional.empty()
        : Optional.of(
            "The guard failed in "
                + fallbacks
                + (fallbacks == 1 ? " other trial." : " other trials.")
                + prevented.map(harm -> " Without it, " + harm + ".").orElse(""));
  }

  String lastObstacle() {
    return obstacles.get(obstacles.size() - 1);
  }

  Optional<Difference> difference() {
    return difference;
  }

  List<Map<String, Long>> sizes() {
    return run;
  }

  long instances() {
    return instances;
  }

  int fallbacks() {
    return fallbacks;
  }
}
