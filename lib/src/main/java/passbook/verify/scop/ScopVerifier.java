package passbook.verify.scop;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import passbook.isl.IslBudget;
import passbook.isl.IslOutOfBudget;
import passbook.run.scop.Stage;
import passbook.run.scop.Trial;
import passbook.scop.Guard;
import passbook.scop.Scop;
import passbook.scop.Sizes;
import passbook.scop.UserNames;
import passbook.source.PassbookException;
import passbook.verify.scop.ScopVerdict.Status;

/**
 * Judges SCoPs that should do what an original does.
 *
 * <p>Each stage is proved against the one before it. Where a proof fails, the smallest sizes at
 * which it does are run, to show the wrong value. Whatever the proofs say, the original and all
 * stages are also run against the LLVM function, which is the only check of the model and the
 * guard.
 */
public final class ScopVerifier {
  /** Sizes to be near, for a witness. The larger ones serve if the function skips a small one. */
  private static final List<Long> WITNESS_SIZES = List.of(0L, 1L, 3L, 6L);

  private static final int MOST_WITNESSES = 8;

  /** The isl operations for all proofs and trials together. */
  private static final long BUDGET = 2 * Prover.BUDGET;

  private static final long BUDGET_FOR_EACH_STATEMENT = 1_000_000;

  /** A doubt, with the smallest sizes at which it arises. */
  private record Witness(Doubt doubt, Map<String, Long> sizes) {
    double magnitude() {
      return sizes.values().stream().mapToDouble(size -> Math.abs((double) size)).sum();
    }

    String in(UserNames names) {
      List<Long> instance =
          doubt.instances().fixParameters(sizes).lexmin().sample().orElse(List.of());
      return names.sentence(
          doubt.subject()
              + (instance.isEmpty() ? "" : instance)
              + (sizes.isEmpty() ? "" : ", at " + sizes + ","),
          sizes);
    }
  }

  private final Scop original;
  private final List<Stage> stages;
  private final Sizes sizes;
  private final TrialRuns trials;
  private final List<String> unproved = new ArrayList<>();

  private ScopVerifier(Scop original, List<Stage> stages) {
    this.original = original;
    this.stages = stages;
    sizes = Sizes.of(original);
    trials = new TrialRuns(original, stages);
  }

  /** Tests a model against its LLVM function. */
  public static ScopVerdict verify(Scop scop) {
    return verify(scop, List.of());
  }

  /** Judges a changed copy of a model. */
  public static ScopVerdict verify(Scop before, Scop after) {
    return verify(before, List.of(new Stage("the changed SCoP", after)));
  }

  /** Judges a model's stages, and reports the first that differs. */
  public static ScopVerdict verify(Scop original, List<Stage> stages) {
    if (stages.stream().anyMatch(stage -> !stage.scop().region().equals(original.region()))) {
      throw new PassbookException(
          "the SCoPs do not come from one model: derive the second from the first");
    }
    ScopVerifier verifier = new ScopVerifier(original, stages);
    try {
      long budget = BUDGET + BUDGET_FOR_EACH_STATEMENT * original.statements().size();
      return IslBudget.run(IslBudget.forDepth(budget, original.depth()), verifier::run);
    } catch (IslOutOfBudget spent) {
      return verifier.trials.difference().isPresent()
          ? verifier.verdict(Status.DIFFERENT, List.of())
          : verifier.verdict(Status.NOT_RUN, List.of("the SCoP is too complex for isl to judge"));
    }
  }

  private ScopVerdict run() {
    if (stages.isEmpty() && !Trial.hasProgram(original)) {
      return verdict(
          Status.NOT_RUN,
          List.of("a built SCoP has no LLVM function to be compared with; give a second SCoP"));
    }
    Optional<String> suspicion = prove();
    trials.runOrdinary();
    trials.runAgainstGuard();
    if (trials.difference().isPresent()) {
      return verdict(Status.DIFFERENT, List.of());
    } else if (suspicion.isPresent()) {
      return verdict(Status.UNCONFIRMED, List.of(suspicion.get()));
    }
    List<String> gaps = trials.gaps();
    Status status =
        isProvedSoFar() || gaps.isEmpty()
            ? Status.SAME
            : trials.sizes().isEmpty() ? Status.NOT_RUN : Status.PARTIAL;
    return verdict(status, Stream.concat(unproved.stream().distinct(), gaps.stream()).toList());
  }

  private boolean isProvedSoFar() {
    return !stages.isEmpty() && unproved.isEmpty();
  }

  /** Returns a difference that is possible, and that no run has ruled out or shown. */
  private Optional<String> prove() {
    Prover prover = new Prover(original);
    Scop previous = original;
    for (Stage stage : stages) {
      Prover.Attempt attempt = prover.attempt(previous, stage.scop());
      previous = stage.scop();
      witnesses(attempt.doubts()).stream().limit(MOST_WITNESSES).forEach(this::tryOut);
      if (attempt.doubts().isEmpty() || trials.difference().isPresent()) {
        continue;
      }
      for (Witness witness : witnesses(attempt.thatMatter().get())) {
        boolean ran = tryOut(witness);
        Doubt doubt = witness.doubt();
        String subject = "in " + stage.name() + ", " + witness.in(UserNames.of(original));
        if (doubt.isUndecided() && ran) {
          unproved.add("not proved: " + doubt.obstacle());
        } else {
          return Optional.of(
              subject
                  + (doubt.isUndecided()
                      ? " cannot be traced: " + doubt.obstacle()
                      : " does not come from where it did")
                  + (ran
                      ? ". The runs there ended alike, but other data or sizes may not"
                      : ". That could not be run: " + trials.lastObstacle()));
        }
      }
    }
    return Optional.empty();
  }

  private List<Witness> witnesses(List<Doubt> doubts) {
    return doubts.stream()
        .flatMap(
            doubt ->
                sizes.nearest(0, doubt.instances().params()).stream()
                    .map(smallest -> new Witness(doubt, smallest)))
        .sorted(
            Comparator.comparing((Witness witness) -> witness.doubt().isUndecided())
                .thenComparingDouble(Witness::magnitude))
        .toList();
  }

  /** Returns whether all of some run lay at sizes where the doubt arises. */
  private boolean tryOut(Witness witness) {
    boolean ran = false;
    for (long size : WITNESS_SIZES) {
      if (trials.difference().isEmpty()) {
        Map<String, Long> near =
            sizes.nearest(size, witness.doubt().instances().params()).orElseThrow();
        ran |= trials.runAt(near, witness.doubt().instances().params());
      }
    }
    return ran;
  }

  private ScopVerdict verdict(Status status, List<String> limits) {
    Scop last = stages.isEmpty() ? original : stages.get(stages.size() - 1).scop();
    Guard guard = last.guard();
    List<String> remarks = new ArrayList<>();
    if (status == Status.SAME && !guard.isAlwaysTrue()) {
      remarks.add("Guard: " + guard + ". Otherwise the original code runs.");
      trials.fallbackRemark().ifPresent(remarks::add);
    }
    UserNames names = UserNames.of(last);
    return new ScopVerdict(
        status,
        status == Status.SAME && isProvedSoFar(),
        trials.sizes().stream().map(values -> renamed(values, names)).toList(),
        trials.instances(),
        trials.fallbacks(),
        trials.difference().map(found -> found.in(names)),
        limits.stream().map(names::sentence).toList(),
        remarks.stream().map(names::sentence).toList());
  }

  private static Map<String, Long> renamed(Map<String, Long> values, UserNames names) {
    Map<String, Long> renamed = new LinkedHashMap<>();
    values.forEach((parameter, value) -> renamed.put(names.parameter(parameter), value));
    return Collections.unmodifiableMap(renamed);
  }
}
