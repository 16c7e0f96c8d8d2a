package passbook.experiment.search;

import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import passbook.experiment.Counterexample;
import passbook.experiment.programs.Specimen;

/** Makes a failing specimen smaller, step by step, for as long as it still fails. */
final class Shrinker {
  private static final int BATCH = 16;

  /** Enough for the longest random program. Past it, the smallest so far is the answer. */
  private static final int MOST_CANDIDATES = 2_000;

  private static final Comparator<Candidate> SIMPLEST_FIRST =
      Comparator.<Candidate>comparingInt(candidate -> candidate.specimen().statementCount())
          .thenComparingInt(candidate -> candidate.source().length())
          .thenComparing(Candidate::source);

  private record Candidate(Specimen specimen, String source) {
    Candidate(Specimen specimen) {
      this(specimen, specimen.toString());
    }
  }

  private final Function<Sample, Optional<Counterexample>> judge;
  private final Set<String> tried = new HashSet<>();
  private Candidate smallest;
  private Counterexample fault;

  Shrinker(
      Specimen failing, Counterexample fault, Function<Sample, Optional<Counterexample>> judge) {
    this.smallest = new Candidate(failing);
    this.fault = fault;
    this.judge = judge;
  }

  Counterexample shrink() {
    boolean shrank = true;
    while (shrank) {
      shrank = step() || sharpen();
    }
    // Compiled alone, its class and lines are those of the source that the reader sees.
    return judge.apply(CompiledSpecimen.compile(List.of(smallest.specimen())).get(0)).orElse(fault);
  }

  private boolean step() {
    List<Candidate> candidates =
        Reductions.of(smallest.specimen()).stream()
            .distinct()
            .map(Candidate::new)
            .filter(candidate -> SIMPLEST_FIRST.compare(candidate, smallest) < 0)
            .filter(candidate -> !tried.contains(candidate.source()))
            .sorted(SIMPLEST_FIRST)
            .toList();
    for (int first = 0;
        first < candidates.size() && tried.size() < MOST_CANDIDATES;
        first += BATCH) {
      List<Candidate> batch = candidates.subList(first, Math.min(candidates.size(), first + BATCH));
      if (adoptFirst(batch.stream().map(Candidate::specimen).toList(), fault::isToldAsWellBy)) {
        return true;
      }
    }
    return false;
  }

  /** Tries to turn a mere finding into a wrong result. */
  private boolean sharpen() {
    List<Specimen> harmful = Reductions.withHarmfulCalls(smallest.specimen());
    return fault.difference().isEmpty()
        && !harmful.isEmpty()
        && adoptFirst(
            harmful, other -> fault.isToldAsWellBy(other) && other.difference().isPresent());
  }

  private boolean adoptFirst(List<Specimen> specimens, Predicate<Counterexample> isWanted) {
    for (CompiledSpecimen subject : CompiledSpecimen.compile(specimens)) {
      tried.add(subject.specimen().toString());
      Optional<Counterexample> found = judge.apply(subject).filter(isWanted);
      if (found.isPresent()) {
        smallest = new Candidate(subject.specimen());
        fault = found.get();
        return true;
      }
    }
    return false;
  }
}
