package passbook.zone.decision;

import static java.util.stream.Collectors.joining;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import passbook.isl.IslSet;
import passbook.scop.Scop;
import passbook.scop.ScopArray;
import passbook.source.Internal;
import passbook.source.PassbookException;

/**
 * One place where a scalar and an array would get in each other's way.
 *
 * @param parameters small values of the SCoP's parameters at which it happens
 * @param time the zone for {@link Rule#OCCUPIED}, and the timepoint of the write for the others
 */
public record Conflict(
    Rule rule, Map<String, Long> parameters, String array, List<Long> element, List<Long> time) {
  /** The four ways to conflict, in the order in which they are tested. */
  public enum Rule {
    OCCUPIED(1, "the scalar would occupy an element whose content is still needed"),
    OVERWRITTEN(2, "an existing write would destroy the scalar before its last use"),
    CLOBBERS(3, "the scalar's write would destroy a content that is still needed"),
    SIMULTANEOUS_WRITES(4, "one statement would write two different values to one element");

    private final int number;
    private final String phrase;

    Rule(int number, String phrase) {
      this.number = number;
      this.phrase = phrase;
    }

    /** What breaking the rule means, as a clause. */
    @Internal
    public String phrase() {
      return phrase;
    }
  }

  @Internal
  public Conflict {
    parameters = Collections.unmodifiableMap(new LinkedHashMap<>(parameters));
    element = List.copyOf(element);
    time = List.copyOf(time);
  }

  /**
   * An early example in a small run, from the {@code [element -> time]} at which a rule is broken.
   */
  public static Conflict example(Scop scop, Rule rule, ScopArray array, IslSet breaches) {
    if (breaches.isEmpty()) {
      throw new PassbookException(
          "rule " + rule.number + " is broken nowhere, so it has no example");
    }
    return ConflictExample.of(scop, rule, array, breaches);
  }

  @Override
  public String toString() {
    String values =
        parameters.entrySet().stream()
            .map(entry -> entry.getKey() + " = " + entry.getValue())
            .collect(joining(", "));
    return "rule "
        + rule.number
        + ", "
        + rule.phrase
        + ": "
        + array
        + element
        + (rule == Rule.OCCUPIED ? " just before time " : " at time ")
        + time
        + (values.isEmpty() ? "" : ", with " + values);
  }
}
