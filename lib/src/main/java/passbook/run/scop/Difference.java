package passbook.run.scop;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import passbook.scop.UserNames;
import passbook.source.Internal;

/**
 * How a run departs from the one that it should equal.
 *
 * @param stage the SCoP that is wrong: {@code model}, or the name of a later stage
 * @param parameters the values at which it was run
 * @param outcome the first array element or escaping value that ends up wrong
 * @param firstWrongRead empty if every read is right, and a write is missing or misplaced
 */
public record Difference(
    String stage,
    Map<String, Long> parameters,
    String outcome,
    Optional<WrongRead> firstWrongRead,
    @Internal String text) {
  /**
   * A statement instance that gets a wrong value.
   *
   * @param value the program's name for it, such as {@code %sum}
   * @param place the element or scalar that it came from
   */
  public record WrongRead(
      String statement,
      List<Long> instance,
      String value,
      String place,
      String found,
      String expected) {
    @Internal
    public WrongRead {
      instance = List.copyOf(instance);
    }

    @Override
    public String toString() {
      return statement
          + instance
          + " reads "
          + value
          + " from "
          + place
          + " and gets "
          + found
          + ", but should get "
          + expected;
    }
  }

  @Internal
  public Difference {
    parameters = Collections.unmodifiableMap(new LinkedHashMap<>(parameters));
  }

  /** The same, with a text in the user's words. Its parts keep the model's names. */
  @Internal
  public Difference in(UserNames names) {
    return new Difference(
        stage, parameters, outcome, firstWrongRead, names.sentence(text, parameters));
  }

  @Override
  public String toString() {
    return text;
  }

  static String describe(
      String stage,
      Map<String, Long> parameters,
      String outcome,
      Optional<WrongRead> firstWrongRead) {
    return stage
        + (parameters.isEmpty() ? "" : ", at " + parameters)
        + ": "
        + firstWrongRead
            .map(WrongRead::toString)
            .orElse("no read is seen to be wrong, so look for a missing or misplaced write")
        + ". "
        + outcome
        + ".";
  }
}
