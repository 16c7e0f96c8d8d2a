package passbook.course.schedule;

import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import passbook.course.Marking;
import passbook.course.Unanswered;
import passbook.experiment.Counterexample;
import passbook.experiment.Counterexamples;
import passbook.experiment.Search;
import passbook.graph.Graph;
import passbook.graph.Schedule;

/** Judges an answer that is, or is part of, a pass, by a search for a counterexample. */
final class Trials {
  private Trials() {}

  /**
   * Requires a sound scheduler, and counts the reads that it executes beside the built-in one's.
   */
  static void require(
      Marking marking, Function<Graph, Schedule> pass, Function<Graph, Schedule> builtIn) {
    Search search =
        survive(marking, Counterexamples.of(pass).withoutFormulas().comparedWith(builtIn));
    marking.remark(search.toString());
    marking.count("Reads executed", search.cost().reads(), search.baselineCost().reads());
  }

  /** Requires that a search finds no counterexample. */
  static Search survive(Marking marking, Counterexamples settings) {
    Search search =
        settings
            .withSeed(marking.seed(0))
            .lettingThrough(Unanswered.class)
            .lettingThrough(Marking.Wrong.class)
            .search(
                new Counterexamples.Listener() {
                  @Override
                  public void trying(String source) {
                    marking.trying("this method:\n" + source);
                  }
                });
    Counterexample found = search.counterexample().orElse(null);
    if (found != null) {
      Object[] evidence = Stream.concat(Stream.of(found), found.thrown().stream()).toArray();
      throw marking.wrong(reason(found), evidence);
    }
    return search;
  }

  private static String reason(Counterexample found) {
    return Stream.of(
            Stream.of(found.summary().replace("this method", "the method above")),
            found.difference().stream()
                .map(run -> "It " + run.actual() + ", where the JVM " + run.expected() + "."),
            found.findings().stream().limit(1))
        .flatMap(lines -> lines)
        .collect(Collectors.joining("\n"));
  }
}
