package passbook.view.zone;

import static java.util.stream.Collectors.joining;

import java.awt.Color;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import passbook.isl.IslMap;
import passbook.isl.IslSet;
import passbook.scop.Access;
import passbook.scop.Scop;
import passbook.scop.ScopArray;
import passbook.scop.Statement;
import passbook.scop.UserNames;
import passbook.view.draw.Drawing;
import passbook.view.draw.Figure;
import passbook.view.draw.Focus;
import passbook.view.draw.Palette;
import passbook.view.draw.Sheet;
import passbook.view.draw.Subject;
import passbook.view.draw.TextTable;
import passbook.zone.MappingDecision;
import passbook.zone.PassResult;
import passbook.zone.Removal;
import passbook.zone.decision.Conflict;
import passbook.zone.decision.ZoneDecision;

/** What a pass did to a SCoP: each access before and after, and the reason for each decision. */
public final class PassFigure implements Figure {
  private static final Color CHANGED = Palette.tint(Palette.GREEN, 0.2);
  private static final Color REMOVED = Palette.tint(Palette.PURPLE, 0.18);

  private record Row(Color shade, String kind, String was, String is, String why) {}

  private final PassResult result;
  private final List<Statement> statements;
  private final UserNames names;
  private final ScopSubjects subjects;

  public PassFigure(PassResult result) {
    this(result, result.before().statements());
  }

  /** The picture of some statements only, given as they were before the pass. */
  public PassFigure(PassResult result, List<Statement> statements) {
    this.result = result;
    this.statements = statements;
    // A pass may drop scalars and add them, and the picture names both.
    Scop all = result.before();
    for (ScopArray array : result.after().arrays()) {
      all = all.array(array.name()).isPresent() ? all : all.withArray(array);
    }
    names = UserNames.of(all);
    subjects = new ScopSubjects(all, names);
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
  public Drawing draw(Focus focus) {
    Sheet sheet = ScopLabels.sheet(title(), result.after());
    sheet.shade("changed", CHANGED);
    sheet.shade("removed", REMOVED);
    sheet.shade("scalar read that stays", ScopFigure.SCALAR);
    sheet.note(statements.size() == result.before().statements().size() ? counts() : "");
    sheet.note(
        result.outOfBudget()
            ? "The isl budget ran out. The result is correct, but more may be possible."
            : "");
    TextTable table = new TextTable(70, 170, 190, 410);
    table.row(Palette.PAPER, "", "before", "after", result.decisions().isEmpty() ? "" : "why");
    for (Statement before : statements) {
      if (table.rowCount() >= ScopFigure.MAX_ROWS) {
        sheet.note(ScopFigure.CUT);
        break;
      }
      Optional<Statement> after = result.after().statement(before.name());
      table.heading(
          subjects.statement(before),
          ScopLabels.heading(names, before) + (after.isEmpty() ? " (removed)" : ""));
      compare(table, before, after.orElse(before.withAccesses(List.of())));
      listRemovedCode(table, before);
      if (before.accesses().size() > ScopFigure.MAX_ROWS) {
        sheet.note(ScopFigure.CUT);
      }
    }
    return sheet.around(List.of(table.draw()));
  }

  /**
   * A forwarded tree runs first, so the reads that came with it stand before the old loads and
   * stores.
   */
  private void compare(TextTable table, Statement before, Statement after) {
    List<Access> added = new ArrayList<>(ScopLabels.inRunningOrder(after));
    List<Map.Entry<Access, Row>> rows = new ArrayList<>();
    for (Access old :
        ScopLabels.inRunningOrder(before).stream().limit(ScopFigure.MAX_ROWS).toList()) {
      Optional<Access> now = added.stream().filter(access -> isSame(old, access)).findFirst();
      now.ifPresent(added::remove);
      rows.add(
          Map.entry(
              old, rowOfOld(before, old, now.map(access -> ScopLabels.target(names, access)))));
    }
    // Of a statement that is cut, what is left over may be old too.
    if (before.accesses().size() <= ScopFigure.MAX_ROWS) {
      long scalarReads =
          before.accesses().stream()
              .filter(old -> old.isRead() && old.originalArray().isScalar())
              .count();
      rows.addAll(
          (int) scalarReads,
          added.stream()
              .limit(ScopFigure.MAX_ROWS)
              .map(access -> Map.entry(access, rowOfAdded(access)))
              .toList());
    }
    for (Map.Entry<Access, Row> entry : rows) {
      Row row = entry.getValue();
      Subject subject = subjects.access(before, entry.getKey()).saying(row.why());
      table.row(subject, row.shade(), row.kind(), row.was(), row.is(), row.why());
    }
  }

  private Row rowOfOld(Statement statement, Access old, Optional<String> target) {
    String was = ScopLabels.target(names, old);
    String why = reasons(statement, old);
    if (target.isEmpty()) {
      return new Row(REMOVED, ScopLabels.kind(old), was, "removed", why);
    } else if (!target.get().equals(was)) {
      return new Row(CHANGED, ScopLabels.kind(old), was, target.get(), why);
    }
    Color shade = old.isRead() && old.array().isScalar() ? ScopFigure.SCALAR : Palette.PAPER;
    return new Row(shade, ScopLabels.kind(old), was, "same", why);
  }

  private Row rowOfAdded(Access added) {
    return new Row(
        CHANGED,
        ScopLabels.kind(added),
        "none",
        ScopLabels.target(names, added),
        "added with a forwarded tree");
  }

  private void listRemovedCode(TextTable table, Statement statement) {
    result.decisions().stream()
        .filter(decision -> decision.statement().equals(statement.name()))
        .filter(decision -> decision instanceof Removal removal && removal.access().isEmpty())
        .limit(ScopFigure.MAX_ROWS)
        .forEach(code -> table.row(REMOVED, "", code(code.subject()), "removed", code.reason()));
  }

  /** A removal has only the text of its instruction. */
  private String code(String subject) {
    return result.before().function().instructions().stream()
        .filter(each -> each.toString().equals(subject))
        .findFirst()
        .map(names::definition)
        .orElse(subject);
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
        .map(this::reason)
        .distinct()
        .collect(joining("; "));
  }

  /** The time of a conflict is easier to find as the instance that runs then. */
  private String reason(ZoneDecision decision) {
    String reason = names.sentence(decision.reason());
    if (!names.hasSource()
        || !(decision instanceof MappingDecision mapping)
        || mapping.conflict().isEmpty()) {
      return reason;
    }
    Conflict conflict = mapping.conflict().get();
    IslSet time = SmallRun.setOf("", List.of(conflict.time()));
    for (Statement statement : result.before().statements()) {
      IslMap instances = statement.schedule().intersectDomain(statement.domain()).reverse();
      Optional<List<Long>> iteration =
          time.apply(instances.fixParameters(conflict.parameters())).sample();
      if (iteration.isPresent()) {
        return reason.replace(
            "time " + conflict.time(),
            names.instance(statement, iteration.get(), conflict.parameters()));
      }
    }
    return reason;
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
