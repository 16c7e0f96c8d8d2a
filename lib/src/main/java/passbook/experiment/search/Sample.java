package passbook.experiment.search;

import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import passbook.experiment.Counterexample;
import passbook.graph.Graph;
import passbook.run.Outcome;

/** A method that a pass is tried on, with the runs that tell whether its meaning was kept. */
public interface Sample {
  /**
   * How one run ended, and what it left behind.
   *
   * @param heap the values of places, by paths such as {@code p.f}
   */
  record Result(String ending, Map<String, String> heap) {}

  Graph graph();

  String source();

  int statements();

  /** The number of sets of arguments; none if the method cannot be run. */
  int argumentSets();

  /** A set of arguments for a reader, as in {@code x = 1, p.f = 42}. */
  String describe(int set);

  /** What a run must give. */
  Result expected(int set);

  /** Hands a fresh set of arguments to some code, which says how it ends. */
  Result run(int set, Function<Object[], String> code);

  /** How an interpreted run ended, in the words of {@link #expected}. */
  default String ending(Outcome outcome) {
    return CompiledSpecimen.ending(outcome.value(), outcome.thrown());
  }

  /** The smallest method like this one that the judge still finds such a fault in. */
  Counterexample shrink(Counterexample fault, Function<Sample, Optional<Counterexample>> judge);
}
