package passbook.view.zone;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import passbook.ir.IrValue;
import passbook.isl.IslSet;
import passbook.scop.Access;
import passbook.scop.Scop;
import passbook.scop.ScopArray;
import passbook.scop.Statement;
import passbook.scop.UserNames;
import passbook.view.draw.Sheet;
import passbook.zone.Zones;

/**
 * The headings and notes that pictures of a SCoP share. {@link UserNames} has the words for its
 * parts.
 */
public final class ScopLabels {
  private ScopLabels() {}

  static String title(Scop scop) {
    UserNames names = UserNames.of(scop);
    if (names.hasSource()) {
      return names.function();
    }
    return names.function() + ", from " + scop.region().entry() + " to " + scop.region().exit();
  }

  /** A sheet that says first what the SCoP leaves out, and then when it applies. */
  static Sheet sheet(String title, Scop scop) {
    Sheet sheet = new Sheet(title);
    scop.leftOut().forEach(part -> sheet.lead("Left out: " + part + "."));
    if (!scop.guard().isAlwaysTrue()) {
      sheet.lead("Guard: " + UserNames.of(scop).guard() + ". Otherwise the original code runs.");
    }
    return sheet;
  }

  /** Accesses in the order in which they run: scalar reads, loads and stores, scalar writes. */
  static List<Access> inRunningOrder(Statement statement) {
    Comparator<Access> phase =
        Comparator.comparingInt(
            access -> !access.originalArray().isScalar() ? 1 : access.isRead() ? 0 : 2);
    return statement.accesses().stream().sorted(phase).toList();
  }

  public static String kind(Access access) {
    return switch (access.kind()) {
      case READ -> "reads";
      case MUST_WRITE -> "writes";
      case MAY_WRITE -> "may write";
    };
  }

  /** What an access touches, in terms of its statement's counters: {@code A[i + 1]}. */
  public static String target(UserNames names, Access access) {
    return access.array().isScalar()
        ? names.array(access.array())
        : names.subscripts(access.relation());
  }

  /** {@code line 5: sum += A[i];}, or just the statement's name if its text is not at hand. */
  public static String quotation(UserNames names, Statement statement) {
    String text = names.text(statement);
    return names.statement(statement) + (text.isEmpty() ? "" : ": " + text);
  }

  /** {@code for 0 <= i < n}, {@code if n > 0} or {@code once}. */
  public static String domain(UserNames names, Statement statement) {
    String condition = names.condition(statement.domain());
    return condition.isEmpty()
        ? "once"
        : (statement.loops().isEmpty() ? "if " : "for ") + condition;
  }

  /** A statement and its domain. */
  static String heading(UserNames names, Statement statement) {
    if (names.hasSource()) {
      return quotation(names, statement) + " \u2014 " + domain(names, statement);
    }
    String condition = names.condition(statement.domain());
    return statement.name()
        + names.counters(statement)
        + (condition.isEmpty() ? "" : " : " + condition);
  }

  /** How to read the label of a dynamic value, by an example from the deepest statement. */
  static String valueKey(UserNames names, Scop scop) {

    List<String> counters =
        scop.statements().stream()
            .map(names::counters)
            .max(Comparator.comparingInt(List::size))
            .orElse(List.of());
    if (!names.hasSource() && (counters.isEmpty() || counters.get(0).equals("i0"))) {
      return "%x(0,1) is the value of %x in the iteration i0 = 0, i1 = 1.";
    }
    boolean hasPhis =
        names.hasSource()
            && scop.arrays().stream().anyMatch(array -> array.kind() == ScopArray.Kind.PHI);
    return ((counters.isEmpty()
                ? ""
                : "After a value stand the counters of the loops around it: ("
                    + String.join(",", counters)
                    + ").")
            + (hasPhis
                ? " A variable enters a loop with its initial value, is given new ones, and leaves with its final one."
                : ""))
        .strip();
  }

  /** As in {@code at n = 3, m = 2}, after a space; empty if there are no parameters. */
  static String at(UserNames names, Map<String, Long> parameters) {
    return parameters.isEmpty() ? "" : " at " + names.parameters(parameters);
  }

  /** A statement's name, for where there is little room. */
  static String brief(UserNames names, Statement statement) {
    return names.statement(statement).replaceFirst("^Stmt_", "");
  }

  /** The LLVM value of which a set holds instances. */
  static IrValue valueOf(Zones zones, IslSet instances) {
    return zones
        .value(instances.isWrapping() ? instances.unwrap().rangeName() : instances.name())
        .orElseThrow();
  }
}
