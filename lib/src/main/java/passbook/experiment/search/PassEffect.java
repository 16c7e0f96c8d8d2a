package passbook.experiment.search;

import java.util.EnumSet;
import java.util.Set;
import passbook.experiment.Options;
import passbook.experiment.Pipeline;
import passbook.graph.Graph;
import passbook.graph.Schedule;
import passbook.lir.Allocation;
import passbook.opt.CasRule;
import passbook.opt.Feature;
import passbook.option.Option;

/** What a pass did to one method. A search counts these, to say how far it exercised the pass. */
enum PassEffect {
  GAVE_GRAPH,
  GAVE_SCHEDULE,
  GAVE_ALLOCATION,
  /** It has another CAS rule than the default, so that rule is what is on trial. */
  HAS_CAS_RULE,
  REWROTE,
  PLACED_READ,
  CHANGED_CAS,
  SPILLED;

  static Set<PassEffect> of(Graph given, Object product) {
    Set<PassEffect> effects = EnumSet.noneOf(PassEffect.class);
    REWROTE.addIf(rewrote(given, product), effects);
    GAVE_GRAPH.addIf(product instanceof Graph, effects);
    if (product instanceof Schedule schedule) {
      effects.add(GAVE_SCHEDULE);
      HAS_CAS_RULE.addIf(!passOptions(schedule).cas().equals(Options.DEFAULT.cas()), effects);
      PLACED_READ.addIf(!schedule.reads().isEmpty(), effects);
      CHANGED_CAS.addIf(
          schedule.casDecisions().stream().anyMatch(made -> !made.result().equals(made.cas())),
          effects);
    } else if (product instanceof Allocation allocation) {
      effects.add(GAVE_ALLOCATION);
      SPILLED.addIf(allocation.counts().spills() > 0, effects);
    }
    return effects;
  }

  /** Whether the graph was changed; under a schedule, by more than the built-in passes. */
  static boolean rewrote(Graph given, Object product) {
    if (product instanceof Schedule schedule) {
      return !schedule.graph().equals(given)
          && !schedule.graph().equals(Pipeline.prepare(given, passOptions(schedule)));
    }
    return product instanceof Graph && !product.equals(given);
  }

  private static Options passOptions(Schedule schedule) {
    return Options.of(
        schedule.options().stream()
            .filter(option -> option instanceof CasRule || option instanceof Feature)
            .toArray(Option[]::new));
  }

  private void addIf(boolean holds, Set<PassEffect> effects) {
    if (holds) {
      effects.add(this);
    }
  }
}
