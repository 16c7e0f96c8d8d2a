package passbook.zone;

import java.util.Optional;
import passbook.scop.ScopArray;
import passbook.source.Internal;
import passbook.zone.decision.Conflict;
import passbook.zone.decision.ZoneDecision;
import passbook.zone.model.Site;

/**
 * What became of one scalar that DeLICM tried to keep in the elements of one store.
 *
 * @param statement the statement of that store
 * @param array the array that it writes
 * @param conflict present exactly if the outcome is {@link Outcome#CONFLICT}
 */
public record MappingDecision(
    String statement, String subject, String array, Outcome outcome, Optional<Conflict> conflict)
    implements ZoneDecision {
  @Internal
  public MappingDecision {}

  /** Whether a scalar was mapped, or what stood in the way. */
  public enum Outcome {
    MAPPED("its lifetime fits"),
    READ_ONLY("no statement writes it"),
    ESCAPES("it is used after the SCoP"),
    ENTERED_FROM_OUTSIDE("the PHI has an edge from outside the SCoP"),
    ALREADY_MAPPED("it is in an array already"),
    TOO_WIDE("it is wider than an element"),
    NO_HOME("some of its instances run after the last store"),
    SEVERAL_HOMES("one of its writes would have to go to several elements"),
    CONFLICT("it conflicts with what the array holds"),
    OUT_OF_BUDGET("the budget is spent");

    private final String phrase;

    Outcome(String phrase) {
      this.phrase = phrase;
    }
  }

  /** The outcome for a scalar and a store, if it is no conflict. */
  public static MappingDecision of(ScopArray scalar, Site store, Outcome outcome) {
    return new MappingDecision(
        store.statement().name(),
        scalar.name(),
        store.access().array().name(),
        outcome,
        Optional.empty());
  }

  /** The refusal of a scalar for a conflict. */
  public static MappingDecision of(ScopArray scalar, Site store, Conflict conflict) {
    return new MappingDecision(
        store.statement().name(),
        scalar.name(),
        conflict.array(),
        Outcome.CONFLICT,
        Optional.of(conflict));
  }

  @Override
  public boolean isApplied() {
    return outcome == Outcome.MAPPED;
  }

  @Override
  public String reason() {
    return (isApplied() ? "mapped to " : "not mapped to ")
        + array
        + ": "
        + conflict.map(Conflict::toString).orElse(outcome.phrase);
  }
}
