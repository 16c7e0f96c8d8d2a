package passbook.experiment;

import static java.util.stream.Collectors.joining;

import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Counts what a search has tried and what the pass did, and puts that into words. */
final class Tally {
  enum Source {
    OWN,
    /** One of the user's that could be checked, but not run. */
    OWN_NOT_RUN,
    FIXED,
    RANDOM,
    FORMULA
  }

  private final Map<Source, Integer> tried = new EnumMap<>(Source.class);
  private final Map<Effect, Integer> effects = new EnumMap<>(Effect.class);

  void add(Source source, Set<Effect> done) {
    tried.merge(source, 1, Integer::sum);
    // A rewrite that is not run is not judged: the graph verifier knows nothing of meaning.
    done.stream()
        .filter(effect -> effect != Effect.REWROTE || source != Source.OWN_NOT_RUN)
        .forEach(effect -> effects.merge(effect, 1, Integer::sum));
  }

  int count(Source source) {
    return tried.getOrDefault(source, 0);
  }

  int count(Effect effect) {
    return effects.getOrDefault(effect, 0);
  }

  /** The programs on which the pass did something that could have been wrong. */
  int changed() {
    if (count(Effect.HAS_CAS_RULE) > 0) {
      return count(Effect.CHANGED_CAS);
    }
    int placed = count(Effect.GAVE_SCHEDULE) + count(Effect.GAVE_ALLOCATION);
    return placed > 0 ? placed : count(Effect.REWROTE);
  }

  String describe(long seed) {
    int own = count(Source.OWN) + count(Source.OWN_NOT_RUN);
    String programs =
        String.format(
                Locale.ROOT,
                "%d fixed and %,d random programs (from seed %d)",
                count(Source.FIXED),
                count(Source.RANDOM),
                seed)
            + (count(Source.FORMULA) == 0
                ? ""
                : String.format(Locale.ROOT, ", %,d formulas", count(Source.FORMULA)))
            + (own == 0 ? "" : String.format(Locale.ROOT, ", and %,d of your methods", own));
    String notRun =
        count(Source.OWN_NOT_RUN) == 0
            ? ""
            : String.format(
                Locale.ROOT,
                "Of your methods, %,d could only be checked, not run",
                count(Source.OWN_NOT_RUN));
    return Stream.of(programs, deeds(), notRun)
        .filter(part -> !part.isEmpty())
        .collect(joining(".\n"));
  }

  private String deeds() {
    boolean hasCasRule = count(Effect.HAS_CAS_RULE) > 0;
    if (changed() == 0) {
      return hasCasRule
          ? "Its rule changed no compare-and-swap. Only withFences() adds programs that have one"
          : "It changed none that could be run. Name a method that it applies to: counterexample(pass, \"myMethod\")";
    }
    List<String> deeds;
    if (count(Effect.GAVE_ALLOCATION) > 0) {
      deeds = List.of(did("allocated", Effect.GAVE_ALLOCATION), did("spilled in", Effect.SPILLED));
    } else if (count(Effect.GAVE_SCHEDULE) > 0) {
      deeds =
          List.of(
              did("scheduled", Effect.GAVE_SCHEDULE),
              hasCasRule
                  ? did("changed a compare-and-swap in", Effect.CHANGED_CAS)
                  : did("placed a floating read in", Effect.PLACED_READ),
              did("rewrote the graph of", Effect.REWROTE));
    } else {
      deeds = List.of(did("changed", Effect.REWROTE) + " of them");
    }
    return "The pass " + String.join(", ", deeds) + "; each was checked and run";
  }

  private String did(String deed, Effect effect) {
    return deed
        + (count(effect) == 0 ? " none" : String.format(Locale.ROOT, " %,d", count(effect)));
  }
}
