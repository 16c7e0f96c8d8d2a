package passbook.zone;

import static java.util.stream.Collectors.joining;

import java.util.List;
import org.jspecify.annotations.Nullable;
import passbook.ir.IrValue;
import passbook.isl.IslMap;
import passbook.zone.decision.ZoneDecision;

/**
 * What became of one scalar read.
 *
 * @param tree the steps that replace it, operands before their users; if it is refused, the chain
 *     of failures from the first cause up to the root
 */
public record ForwardingDecision(
    String statement, String subject, boolean isApplied, List<Step> tree) implements ZoneDecision {
  /** How one value of an operand tree gets to the statement, or why it cannot. */
  public enum Route {
    FREE("is a constant, or follows from the loop counters"),
    READ_ONLY("is read from outside the SCoP"),
    COPIED("is computed again"),
    KNOWN_LOAD("is loaded again"),
    RELOADED("is reloaded"),
    NOT_SYNTHESIZABLE("follows from counters that this statement does not have"),
    NO_DEFINER("comes from a statement that is no longer there"),
    OPERAND_FAILED("needs an operand that cannot be forwarded"),
    NOT_HELD("cannot be computed again, and no array is known to hold it"),
    PARTLY_HELD("cannot be computed again, and no one array holds it for every instance"),
    OUT_OF_BUDGET("cannot be computed again, and the budget for searching the arrays is spent");

    private final String phrase;

    Route(String phrase) {
      this.phrase = phrase;
    }

    /** What happens to the value, as in "is reloaded". */
    public String phrase() {
      return phrase;
    }

    public boolean succeeds() {
      return compareTo(RELOADED) <= 0;
    }
  }

  /**
   * One node of an operand tree.
   *
   * @param element where a load or reload finds the value; else null
   * @param note more about a failure, or the empty string
   * @param operands the places in the tree of the operands that go with it, or of the one that
   *     failed
   */
  public record Step(
      IrValue value, Route route, @Nullable IslMap element, String note, List<Integer> operands) {
    public Step {
      operands = List.copyOf(operands);
    }

    @Override
    public String toString() {
      return value.reference()
          + " "
          + route.phrase
          + (element == null ? "" : " from " + element)
          + (note.isEmpty() ? "" : " (" + note + ")");
    }
  }

  public ForwardingDecision {
    tree = List.copyOf(tree);
  }

  /** The step for the value that the statement read. */
  public Step root() {
    return tree.get(tree.size() - 1);
  }

  @Override
  public String reason() {
    if (!isApplied) {
      return root().route().succeeds()
          ? "kept: " + root() + ", so nothing is gained"
          : "kept: "
              + (tree.size() > 1
                  ? root().value().reference()
                      + " depends on "
                      + tree.get(0).value().reference()
                      + ", and "
                  : "")
              + tree.get(0);
    }
    return tree.stream()
        .filter(step -> step.route() != Route.FREE)
        .map(Step::toString)
        .collect(joining("; ", "forwarded: ", ""));
  }
}
