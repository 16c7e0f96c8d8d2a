package passbook.view;

import static java.util.stream.Collectors.joining;

import java.awt.Color;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import passbook.scop.Access;
import passbook.scop.Statement;
import passbook.zone.MappingDecision;
import passbook.zone.PassResult;
import passbook.zone.Removal;
import passbook.zone.ZoneDecision;

/** What a pass did to a SCoP: each access before and after, and the reason for each decision. */
final class PassFigure implements Figure {
  private static final Color CHANGED = Palette.tint(Palette.GREEN, 0.2);
  private static final Color REMOVED = Palette.tint(Palette.PURPLE, 0.18);

  private final PassResult result;
  private final List<Statement> statements;

  PassFigure(PassResult result) {
    this(result, result.before().statements());
  }

  /** The picture of some statements only, given as they were before the pass. */
  PassFigure(PassResult result, List<Statement> statements) {
    this.result = result;
    this.statements = statements;
  }

  @Override
  public String altText() {
    return title() + ". " + counts();
  }

  @Override
  public String text(Focus focus) {
    return result.toString();
  }

  @Override
  public int blockCount() {
    return 1;
  }

  @Override
  public Drawing draw(Focus focus) {
    Sheet sheet = new Sheet(title());
    sheet.key("changed", Glyph.box(CHANGED, Palette.RULE));
    sheet.key("removed", Glyph.box(REMOVED, Palette.RULE));
    sheet.key("scalar read that stays", Glyph.box(ScopFigure.SCALAR, Palette.RULE));
    sheet.note(statements.size() == result.before().statements().size() ? counts() : "");
    sheet.note(
        result.outOfBudget()
            ? "The isl budget ran out. The result is correct, but more may be possible."
            : "");
    TextTable table = new TextTable(70, 170, 190, 410);
    table.row(Palette.PAPER, "", "before", "after", result.decisions().isEmpty() ? "" : "why");
    for (Statement before : statements) {
      if (table.rowCount() >= ScopFigure.MAX_ROWS) {
        sheet.note("Cut after " + ScopFigure.MAX_ROWS + " rows; the text form has them all.");
        break;
      }
      Optional<Statement> after = result.after().statement(before.name());
      table.heading(ScopLabels.domain(before) + (after.isEmpty() ? " (removed)" : ""));
      compare(table, before, after.orElse(before.withAccesses(List.of())));
      listRemovedCode(table, before);
    }
    return sheet.around(List.of(table.draw()));
  }

  private void compare(TextTable table, Statement before, Statement after) {
    List<Access> unmatched = new ArrayList<>(after.accesses());
    for (Access old :
        ScopLabels.inRunningOrder(before).stream().limit(ScopFigure.MAX_ROWS).toList()) {
      Optional<Access> now = unmatched.stream().filter(access -> isSame(old, access)).findFirst();
      now.ifPresent(unmatched::remove);
      String was = ScopLabels.target(before, old);
      String is = now.map(access -> ScopLabels.target(after, access)).orElse("removed");
      boolean readsScalar = old.isRead() && old.array().isScalar();
      Color unchanged = readsScalar ? ScopFigure.SCALAR : Palette.PAPER;
      Color shade = now.isEmpty() ? REMOVED : is.equals(was) ? unchanged : CHANGED;
      table.row(
          shade, ScopLabels.kind(old), was, is.equals(was) ? "same" : is, reasons(before, old));
    }
    for (Access added : unmatched.stream().limit(ScopFigure.MAX_ROWS).toList()) {
      table.row(
          CHANGED,
          ScopLabels.kind(added),
          "none",
          ScopLabels.target(after, added),
          "added with a forwarded tree");
    }
  }

  private void listRemovedCode(TextTable table, Statement statement) {
    result.decisions().stream()
        .filter(decision -> decision.statement().equals(statement.name()))
        .filter(decision -> decision instanceof Removal removal && removal.access().isEmpty())
        .limit(ScopFigure.MAX_ROWS)
        .forEach(code -> table.row(REMOVED, "", code.subject(), "removed", code.reason()));
  }

  private static boolean isSame(Access old, Access now) {
    return old.kind() == now.kind()
        && old.originalArray().equals(now.originalArray())
        && Objects.equals(old.instruction(), now.instruction())
        && Objects.equals(old.originalRelation(), now.originalRelation());
  }

  private String reasons(Statement statement, Access access) {
    return result.decisions().stream()
        .filter(decision -> explains(decision, statement, access))
        .map(ZoneDecision::reason)
        .distinct()
        .collect(joining("; "));
  }

  private static boolean explains(ZoneDecision decision, Statement statement, Access access) {
    boolean isHere = decision.statement().equals(statement.name());
    if (decision instanceof Removal removal) {
      return isHere && removal.access().filter(gone -> isSame(access, gone)).isPresent();
    }
    // A mapping names the statement of its store, and holds for every access of its scalar.
    return access.isRead()
        && decision.subject().equals(access.array().name())
        && (isHere || decision instanceof MappingDecision);
  }

  private String counts() {
    String counts =
        result.statistics().entrySet().stream()
            .filter(count -> count.getValue() > 0)
            .map(count -> count.getKey() + ": " + count.getValue() + ".")
            .collect(joining(" "));
    return counts.isEmpty() ? "Nothing changed." : counts;
  }

  private String title() {
    return "Accesses before and after "
        + result.name()
        + " in "
        + ScopLabels.title(result.before());
  }
}
