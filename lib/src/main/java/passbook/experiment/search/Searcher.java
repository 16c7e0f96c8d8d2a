package passbook.experiment.search;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import passbook.experiment.Counterexample;
import passbook.experiment.Counterexamples;
import passbook.experiment.MethodSet;
import passbook.experiment.Search;
import passbook.experiment.Search.Cost;
import passbook.experiment.programs.Formula;
import passbook.experiment.programs.Formulas;
import passbook.experiment.programs.Specimen;
import passbook.experiment.search.Tally.Source;
import passbook.graph.Method;

/** One search under way. Once it has found enough, further samples are passed over. */
public final class Searcher {
  private static final int BATCH = 50;

  /** After a mere finding, so many more samples may yet show a wrong result. */
  private static final int PATIENCE = 20;

  private static final int FORMULAS_FOR_EACH_PROGRAM = 20;

  /** How many more batches a pass that has changed nothing gets. */
  private static final int MOST_ROUNDS = 4;

  private record Failure(Sample sample, Counterexample fault) {}

  private final Referee referee;
  private final @Nullable Referee baseline;
  private final Counterexamples.Listener listener;
  private final long seed;
  private final Random random;
  private final Tally tally;
  private final Set<Formula> seen = new HashSet<>();
  private final List<Formula> rewritten = new ArrayList<>();
  private Cost cost = Cost.NOTHING;
  private Cost baselineCost = Cost.NOTHING;
  private @Nullable Failure failure;
  private int patience = PATIENCE;

  public Searcher(
      Referee referee,
      @Nullable Referee baseline,
      Tally tally,
      Counterexamples.Listener listener,
      long seed) {
    this.referee = referee;
    this.baseline = baseline;
    this.tally = tally;
    this.listener = listener;
    this.seed = seed;
    this.random = new Random(seed);
  }

  public void tryOwn(MethodSet methods) {
    for (Method method : methods.methods()) {
      if (failure == null) {
        OwnMethod.of(methods.program(), method)
            .ifPresent(
                own -> attempt(own, own.argumentSets() > 0 ? Source.OWN : Source.OWN_NOT_RUN));
      }
    }
  }

  public void tryFixed(List<Specimen> specimens) {
    tryPrograms(specimens, Source.FIXED);
  }

  public void tryRandom(int count) {
    for (int left = count; left > 0 && !isOver(); left -= BATCH) {
      long first = seed + tally.count(Source.RANDOM);
      tryPrograms(
          LongStream.range(0, Math.min(left, BATCH))
              .mapToObj(index -> Specimen.random(first + index))
              .toList(),
          Source.RANDOM);
    }
  }

  /**
   * Nothing tells which formulas an allocator treats specially, so it would have to run them all.
   */
  public void tryFixedFormulas() {
    if (failure == null) {
      tryFormulas(FormulaSample.singles());
    }
    if (failure == null
        && (tally.count(PassEffect.GAVE_ALLOCATION) == 0
            || tally.count(PassEffect.GAVE_SCHEDULE) > 0)) {
      tryFormulas(FormulaSample.compounds());
    }
  }

  /** Draws new formulas, and then as many again of the shapes that the pass has rewritten. */
  public void tryRandomFormulas(int programs) {
    for (int left = programs; left > 0 && failure == null; left -= BATCH) {
      int count = Math.min(left, BATCH) * FORMULAS_FOR_EACH_PROGRAM;
      tryDrawn(Stream.generate(() -> Formulas.random(random)).limit(count));
      if (failure == null && !rewritten.isEmpty()) {
        tryDrawn(
            random
                .ints(count, 0, rewritten.size())
                .mapToObj(index -> Formulas.varied(rewritten.get(index), random)));
      }
    }
  }

  /** No random program has a compare-and-swap, so more of them would not help a CAS rule. */
  public void drawUntilApplied(boolean withFormulas) {
    for (int round = 0; round < MOST_ROUNDS; round++) {
      if (failure == null && tally.changed() == 0 && tally.count(PassEffect.HAS_CAS_RULE) == 0) {
        tryRandom(BATCH);
        tryRandomFormulas(withFormulas ? BATCH : 0);
      }
    }
  }

  public Search result() {
    Optional<Counterexample> shrunk =
        Optional.ofNullable(failure)
            .map(found -> found.sample().shrink(found.fault(), sample -> judge(sample).fault()));
    return new Search(shrunk, tally.describe(seed), tally.changed(), cost, baselineCost);
  }

  private void tryPrograms(List<Specimen> specimens, Source source) {
    if (isOver() || specimens.isEmpty()) {
      return;
    }
    for (CompiledSpecimen subject : CompiledSpecimen.compile(specimens)) {
      if (isOver()) {
        return;
      }
      Referee.Ruling ruling = attempt(subject, source);
      listener.advance();
      if (ruling.fault().isEmpty()) {
        cost = cost.plus(ruling.cost());
        baselineCost =
            baseline == null ? baselineCost : baselineCost.plus(baseline.judge(subject).cost());
      }
    }
  }

  private void tryDrawn(Stream<Formula> formulas) {
    tryFormulas(
        FormulaSample.compile(formulas.distinct().filter(drawn -> !seen.contains(drawn)).toList()));
  }

  private void tryFormulas(List<FormulaSample> samples) {
    for (FormulaSample sample : samples) {
      if (failure == null
          && seen.add(sample.formula())
          && attempt(sample, Source.FORMULA).effects().contains(PassEffect.REWROTE)
          && sample.formula().parts().anyMatch(Formula.Constant.class::isInstance)) {
        rewritten.add(sample.formula());
      }
    }
  }

  private Referee.Ruling attempt(Sample sample, Source source) {
    Referee.Ruling ruling = judge(sample);
    tally.add(source, ruling.effects());
    patience -= failure == null ? 0 : 1;
    Counterexample fault = ruling.fault().orElse(null);
    if (fault != null && (failure == null || fault.difference().isPresent())) {
      failure = new Failure(sample, fault);
      boolean isMereFinding = fault.product().isPresent() && fault.difference().isEmpty();
      patience = isMereFinding ? patience : 0;
    }
    return ruling;
  }

  private Referee.Ruling judge(Sample sample) {
    listener.trying(sample.source());
    return referee.judge(sample);
  }

  private boolean isOver() {
    return patience == 0;
  }
}
