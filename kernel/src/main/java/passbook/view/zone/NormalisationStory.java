package passbook.view.zone;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import passbook.isl.IslUnionMap;
import passbook.scop.UserNames;
import passbook.view.draw.Labels;
import passbook.view.draw.Story;
import passbook.zone.Zones;
import passbook.zone.decision.PhiDecision;

/**
 * PHI normalisation: what each PHI receives, what it becomes, and then the timeline of them all.
 */
public record NormalisationStory(Zones zones) implements Story {
  @Override
  public String title() {
    return "PHI normalisation in " + ScopLabels.title(zones.scop());
  }

  @Override
  public List<Step> steps() {

    List<PhiDecision> decisions = zones.phiDecisions();
    Map<String, Long> parameters = SmallRun.choose(zones.scop(), Map.of(), 3);
    UserNames names = UserNames.of(zones.scop());
    List<Step> steps = new ArrayList<>();
    for (PhiDecision decision : decisions) {
      if (!decision.received().isEmpty()) {
        String caption =
            "Each instance of "
                + names.value(decision.phi())
                + " in "
                + names.statement(decision.statement())
                + " receives what its latest incoming edge brought: "
                + sources(names, decision.received())
                + ".";
        steps.add(new Step(caption, new PhiFigure(zones, names, decision, parameters, false)));
      }
      String result =
          decision.image().isEmpty() ? "" : "; it equals " + sources(names, decision.image());
      steps.add(
          new Step(
              names.sentence(decision.reason()) + result + ".",
              new PhiFigure(zones, names, decision, parameters, true)));
    }
    steps.add(new Step(summary(decisions), new ZoneFigure(zones, Map.of())));
    return steps;
  }

  private static String summary(List<PhiDecision> decisions) {
    if (decisions.isEmpty()) {
      return "No statement reads a PHI, so there is nothing to normalise. A loop counter needs no read: it follows from the iteration.";
    }
    return "Normalised: "
        + decisions.stream().filter(PhiDecision::isNormalized).count()
        + " of "
        + Labels.count(decisions.size(), "PHI")
        + ". The timeline repeats each row that this changes.";
  }

  private String sources(UserNames names, IslUnionMap flow) {
    return flow.maps().stream()
        .map(map -> names.value(ScopLabels.valueOf(zones, map.range())))
        .distinct()
        .sorted()
        .collect(Collectors.joining(" or "));
  }
}
