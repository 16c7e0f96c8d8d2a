package passbook.view.zone;

import java.util.List;
import org.jfree.data.Range;
import passbook.view.draw.Band;
import passbook.zone.decision.Conflict;

/**
 * Where a conflict lies on the zone timeline.
 *
 * @param zone the zone of the conflict, or the one that its write ends; -1 if the run is cut
 *     earlier
 * @param instances how many instances the timeline has
 */
public record ConflictSpot(Refusal refusal, String element, int zone, int instances) {
  private static final double AROUND_LINE = 0.2;

  public static ConflictSpot of(Refusal refusal, SmallRun run) {
    List<Long> time = refusal.conflict().time();
    int earlier =
        (int)
            run.instances().stream()
                .filter(each -> SmallRun.compare(each.time(), time) < 0)
                .count();
    int count = run.instances().size();
    return new ConflictSpot(
        refusal, refusal.element(), run.isCut() && earlier == count ? -1 : earlier, count);
  }

  /** The zone after the last instance belongs to the last band. */
  boolean isIn(ZoneRow row, Band band) {
    return row.label().equals(element) && band.contains(Math.min(zone, instances - 1));
  }

  /** The stretch of the x axis to outline. */
  Range extent() {
    return refusal.conflict().rule() == Conflict.Rule.OCCUPIED
        ? new Range(zone, zone + 1)
        : new Range(zone + 1 - AROUND_LINE, zone + 1 + AROUND_LINE);
  }

  /** The broken rule in a few words. */
  String caption() {
    String scalar = refusal.scalar();
    return switch (refusal.conflict().rule()) {
      case OCCUPIED -> "rule 1: " + scalar + " would occupy needed content";
      case OVERWRITTEN -> "rule 2: this write would destroy " + scalar;
      case CLOBBERS -> "rule 3: writing " + scalar + " would destroy content";
      case SIMULTANEOUS_WRITES -> "rule 4: " + scalar + " and another write at once";
    };
  }

  List<String> notes() {
    String summary =
        "Conflict "
            + refusal.number()
            + " of "
            + refusal.total()
            + ": "
            + refusal.scalar()
            + " cannot live in "
            + element
            + ", because "
            + refusal.conflict().rule().phrase()
            + ".";
    return zone >= 0
        ? List.of(summary)
        : List.of(
            summary,
            "It happens at time " + refusal.conflict().time() + ", after the instances shown.");
  }
}
