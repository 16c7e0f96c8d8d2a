package passbook.view;

import static java.util.stream.Collectors.joining;

import java.awt.Color;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import passbook.scop.Access;
import passbook.scop.Statement;
import passbook.zone.PassResult;
import passbook.zone.ZoneDecision;

/** What a pass did to a SCoP: each access before and after, and the reason for each decision. */
final class PassFigure implements Figure {
  private static final Color CHANGED = Palette.tint(Palette.GREEN, 0.2);

  private final PassResult result;

  PassFigure(PassResult result) {
    this.result = result;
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
    sheet.key("scalar read that stays", Glyph.box(ScopFigure.SCALAR, Palette.RULE));
    sheet.note(counts());
    sheet.note(
        result.outOfBudget()
            ? "The isl budget ran out. The result is correct, but more may be possible."
            : "");
    TextTable table = new TextTable(70, 170, 190, 410);
    table.row(Palette.PAPER, "", "before", "after", result.decisions().isEmpty() ? "" : "why");
    for (Statement before : result.before().statements()) {
      if (table.rowCount() >= ScopFigure.MAX_ROWS) {
        sheet.note("Cut after " + ScopFigure.MAX_ROWS + " rows; the text form has them all.");
        break;
      }
      Optional<Statement> after = result.after().statement(before.name());
      table.heading(ScopLabels.domain(before) + (after.isEmpty() ? " (removed)" : ""));
      compare(table, before, after.orElse(before.withAccesses(List.of())));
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
      Color shade = !is.equals(was) ? CHANGED : readsScalar ? ScopFigure.SCALAR : Palette.PAPER;
      table.row(
          shade,
          ScopLabels.kind(old),
          was,
          is.equals(was) ? "same" : is,
          readsScalar ? reasons(before, old) : "");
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

  private static boolean isSame(Access old, Access now) {
    return old.kind() == now.kind()
        && old.originalArray().equals(now.originalArray())
        && Objects.equals(old.instruction(), now.instruction())
        && Objects.equals(old.originalRelation(), now.originalRelation());
  }

  private String reasons(Statement statement, Access access) {
    return result.decisions().stream()
        .filter(decision -> decision.statement().equals(statement.name()))
        .filter(decision -> decision.subject().equals(access.array().name()))
        .map(ZoneDecision::reason)
        .collect(joining("; "));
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
