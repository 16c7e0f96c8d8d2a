package passbook.view.zone;

import static java.util.stream.Collectors.joining;

import java.awt.Color;
import java.util.List;
import java.util.Objects;
import passbook.ir.IrInstruction;
import passbook.ir.IrOpcode;
import passbook.scop.Access;
import passbook.scop.Scop;
import passbook.scop.Statement;
import passbook.scop.UserNames;
import passbook.view.draw.Drawing;
import passbook.view.draw.Figure;
import passbook.view.draw.Focus;
import passbook.view.draw.Palette;
import passbook.view.draw.Sheet;
import passbook.view.draw.TextTable;

/** A SCoP as a table: each statement with its domain and schedule, and under it its accesses. */
public final class ScopFigure implements Figure {
  public static final int MAX_ROWS = 300;
  public static final String CUT = "Cut after " + MAX_ROWS + " rows; the text form has them all.";
  static final Color SCALAR = Palette.tint(Palette.ORANGE, 0.25);

  private final Scop scop;
  private final UserNames names;

  public ScopFigure(Scop scop) {
    this.scop = scop;
    names = UserNames.of(scop);
  }

  @Override
  public String altText() {
    return title()
        + ", with the statements "
        + scop.statements().stream().map(names::statement).collect(joining(", "));
  }

  @Override
  public String text(Focus focus) {
    return scop.toString();
  }

  @Override
  public Drawing draw(Focus focus) {
    Sheet sheet = ScopLabels.sheet(title(), scop);
    sheet.shade("array access", Palette.PAPER);
    sheet.shade("scalar access, which ties statements together", SCALAR);
    sheet.note(
        names.hasSource()
            ? ""
            : "A statement's subscripts count the iterations of the loops around it, outermost first.");
    // The source shows the order, until the schedule changes.
    boolean showsTime = !names.hasSource() || !scop.hasOriginalSchedule();

    ScopSubjects subjects = new ScopSubjects(scop, names);
    TextTable table = new TextTable(80, 330, 440);
    for (Statement statement : scop.statements()) {
      if (table.rowCount() >= MAX_ROWS) {
        sheet.note(CUT);
        break;
      }
      table.heading(
          subjects.statement(statement),
          ScopLabels.heading(names, statement)
              + (showsTime ? ", at time " + names.subscripts(statement.schedule()) : "")
              + (statement.isRegion() ? " (a non-affine region)" : ""));
      for (Access access : ScopLabels.inRunningOrder(statement).stream().limit(MAX_ROWS).toList()) {
        table.row(
            subjects.access(statement, access),
            access.array().isScalar() ? SCALAR : Palette.PAPER,
            ScopLabels.kind(access),
            ScopLabels.target(names, access),
            origin(access));
      }
      if (statement.accesses().size() > MAX_ROWS) {
        sheet.note(CUT);
      }
    }
    return sheet.around(List.of(table.draw()));
  }

  private String origin(Access access) {
    if (!access.incoming().isEmpty()) {
      return access.incoming().stream()
          .map(edge -> names.value(edge.value()))
          .distinct()
          .collect(joining(" or ", "passes on ", ""));
    }
    IrInstruction instruction = access.instruction();
    if (instruction == null || !names.hasSource()) {
      return Objects.toString(instruction, "");
    }
    if (access.isWrite()) {
      return names.definition(instruction);
    }
    return instruction
        .variable()
        .filter(variable -> !instruction.is(IrOpcode.PHI))
        .map(variable -> "into " + variable)
        .orElse("");
  }

  private String title() {
    return "SCoP of " + ScopLabels.title(scop);
  }
}
