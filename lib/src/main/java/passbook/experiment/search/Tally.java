package passbook.experiment.search;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Counts what a search has tried and what the pass did, and puts that into words. */
public final class Tally {
  enum Source {
    OWN,
    /** One of the user's that could be checked, but not run. */
    OWN_NOT_RUN,
    FIXED,
    RANDOM,
    FORMULA
  }

  private final Map<Source, Integer> tried = new EnumMap<>(Source.class);
  private final Map<PassEffect, Integer> effects = new EnumMap<>(PassEffect.class);

  private final Map<String, Integer> changedByAddedPass = new LinkedHashMap<>();
  private final @Nullable VariantTrial trial;

  public Tally(@Nullable VariantTrial trial) {
    this.trial = trial;
    if (trial != null) {
      trial.addedPasses().forEach(pass -> changedByAddedPass.put(pass, 0));
    }
  }

  void add(Source source, Set<PassEffect> done) {
    tried.merge(source, 1, Integer::sum);
    // A rewrite that is not run is not judged: the graph verifier knows nothing of meaning.
    done.stream()
        .filter(effect -> effect != PassEffect.REWROTE || source != Source.OWN_NOT_RUN)
        .forEach(effect -> effects.merge(effect, 1, Integer::sum));
    if (trial != null && source != Source.OWN_NOT_RUN && !done.isEmpty()) {
      trial.lastApplied().forEach(pass -> changedByAddedPass.merge(pass, 1, Integer::sum));
    }
  }

  int count(Source source) {
    return tried.getOrDefault(source, 0);
  }

  int count(PassEffect effect) {
    return effects.getOrDefault(effect, 0);
  }

  /** The programs on which the pass did something that could have been wrong. */
  int changed() {
    if (!idlePasses().isEmpty()) {
      return 0;
    } else if (count(PassEffect.HAS_CAS_RULE) > 0) {
      return count(PassEffect.CHANGED_CAS);
    } else if (!changedByAddedPass.isEmpty()) {
      return Collections.min(changedByAddedPass.values());
    }
    int placed = Math.max(count(PassEffect.GAVE_SCHEDULE), count(PassEffect.GAVE_ALLOCATION));
    return placed > 0 ? placed : count(PassEffect.REWROTE);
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
    return Stream.of(programs, deeds(), notRun, trial == null ? "" : notRun(trial))
        .filter(part -> !part.isEmpty())
        .collect(joining(".\n"));
  }

  /** Names the choices of a variant that a search says nothing of; empty if there are none. */
  public static String notRun(VariantTrial trial) {
    return trial.untried().isEmpty()
        ? ""
        : "The search runs only graph passes, scheduling and allocation, so it has not tried "
            + trial.untried();
  }

  private String deeds() {
    boolean hasCasRule = count(PassEffect.HAS_CAS_RULE) > 0;
    if (!idlePasses().isEmpty()) {
      return "No graph was changed by '"
          + String.join("' or '", idlePasses())
          + "'. Name a method that it applies to: counterexample(mine, \"myMethod\")";
    } else if (changed() == 0) {
      return hasCasRule
          ? "Its rule changed no compare-and-swap. Only withFences() adds programs that have one"
          : "It changed none that could be run. Name a method that it applies to: counterexample(pass, \"myMethod\")";
    }
    List<String> deeds = new ArrayList<>();
    if (count(PassEffect.GAVE_SCHEDULE) > 0) {
      deeds.add(did("scheduled", PassEffect.GAVE_SCHEDULE));
      deeds.add(
          hasCasRule
              ? did("changed a compare-and-swap in", PassEffect.CHANGED_CAS)
              : did("placed a floating read in", PassEffect.PLACED_READ));
      if (changedByAddedPass.isEmpty()) {
        deeds.add(did("rewrote the graph of", PassEffect.REWROTE));
      }
    }
    if (count(PassEffect.GAVE_ALLOCATION) > 0) {
      deeds.add(did("allocated", PassEffect.GAVE_ALLOCATION));
      deeds.add(did("spilled in", PassEffect.SPILLED));
    }
    if (deeds.isEmpty()) {
      deeds.add(did("changed", PassEffect.REWROTE) + " of them");
    }
    String added =
        changedByAddedPass.entrySet().stream()
            .map(
                pass ->
                    String.format(
                        Locale.ROOT, "; '%s' changed %,d", pass.getKey(), pass.getValue()))
            .collect(joining());
    return "The pass " + String.join(", ", deeds) + added + "; each was checked and run";
  }

  private List<String> idlePasses() {
    return changedByAddedPass.keySet().stream()
        .filter(pass -> changedByAddedPass.getOrDefault(pass, 0) == 0)
        .toList();
  }

  private String did(String deed, PassEffect effect) {
    return deed
        + (count(effect) == 0 ? " none" : String.format(Locale.ROOT, " %,d", count(effect)));
  }
}
