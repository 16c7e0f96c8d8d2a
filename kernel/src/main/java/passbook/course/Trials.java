package passbook.course;

import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import passbook.experiment.Counterexample;
import passbook.experiment.Counterexamples;
import passbook.experiment.Search;
import passbook.graph.Graph;

/** Judges an answer that is, or is part of, a pass, by a search for a counterexample. */
final class Trials {
  private Trials() {}

  /** Requires a sound pass, and counts its quality beside the built-in one's. */
  static Search require(Marking marking, Function<Graph, ?> pass, Function<Graph, ?> builtIn) {
    Search search = require(marking, Counterexamples.of(pass).comparedWith(builtIn));
    Search.Cost yours = search.cost();
    Search.Cost ours = search.baselineCost();
    // Only allocated code has moves.
    if (ours.spills() + ours.reloads() + ours.moves() == 0) {
      marking.count("Reads executed", yours.reads(), ours.reads());
    } else {
      marking.count("Spills executed", yours.spills(), ours.spills());
      marking.count("Reloads executed", yours.reloads(), ours.reloads());
      marking.count("Moves executed", yours.moves(), ours.moves());
    }
    return search;
  }

  /** Requires that a search with settings of your own finds nothing. It counts no quality. */
  static Search require(Marking marking, Counterexamples settings) {
    Search search =
        settings
            .lettingThrough(Unanswered.class)
            .lettingThrough(Marking.Wrong.class)
            .search(
                new Counterexamples.Listener() {
                  @Override
                  public void trying(String source) {
                    marking.trying("this method:\n" + source.strip());
                  }
                });
    Counterexample found = search.counterexample().orElse(null);
    if (found != null) {
      Object[] evidence = Stream.concat(Stream.of(found), found.thrown().stream()).toArray();
      throw marking.wrong(reason(found), evidence);
    }
    marking.remark(search.toString());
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
