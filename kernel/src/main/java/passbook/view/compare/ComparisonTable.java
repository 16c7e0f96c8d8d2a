package passbook.view.compare;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.StringJoiner;
import passbook.view.compare.Alignment.Mark;
import passbook.view.draw.Drawing;
import passbook.view.draw.Glyph;
import passbook.view.draw.Palette;
import passbook.view.draw.Sheet;
import passbook.view.draw.Subject;
import passbook.view.draw.TextTable;
import passbook.view.draw.Typeface;

/** The cells of a comparison, drawn or as text. A sign in the margin repeats each colour. */
record ComparisonTable(List<List<Cell>> rows) {
  private static final int LINE = 16;
  private static final int MARGIN = 20;
  private static final int PAGE_WIDTH = 900;
  private static final int NARROWEST_LIMIT = 220;

  enum Style {
    HEADING,
    PLAIN,
    REMARK
  }

  record Cell(String text, Mark mark, Style style, Subject subject) {
    Cell(String text, Mark mark, Style style) {
      this(text, mark, style, Subject.NONE);
    }

    static Cell heading(String text) {
      return new Cell(text, Mark.SAME, Style.HEADING);
    }

    static Cell remark(String text) {
      return new Cell(text, Mark.SAME, Style.REMARK);
    }

    Typeface face() {
      return style == Style.HEADING ? Typeface.BOLD : Typeface.PLAIN;
    }
  }

  private record Look(String sign, Color shade, String meaning) {
    static Look of(Mark mark) {
      return switch (mark) {
        case SAME -> new Look(" ", Palette.PAPER, "the same");
        case CHANGED -> new Look("~", Palette.CHANGED, "differs from #1");
        case MOVED -> new Look(">", Palette.MOVED, "in another place in another column");
        case ADDED -> new Look("+", Palette.ADDED, "not in #1");
        case REMOVED -> new Look("-", Palette.REMOVED, "in #1, but not in all others");
      };
    }
  }

  /** Columns of text. A cell of more than so many characters pushes the rest of its row along. */
  String text(int widestColumn) {
    int longest =
        rows.stream().flatMap(List::stream).mapToInt(cell -> cell.text().length()).max().orElse(0);
    int width = Math.min(longest, widestColumn);
    StringBuilder text = new StringBuilder();
    for (Mark mark : marksInUse()) {
      text.append(Look.of(mark).sign() + " " + Look.of(mark).meaning() + "\n");
    }
    for (List<Cell> row : rows) {
      StringJoiner line = new StringJoiner(" | ");
      for (Cell cell : row) {
        line.add(
            Look.of(cell.mark()).sign()
                + " "
                + cell.text()
                + " ".repeat(Math.max(width - cell.text().length(), 0)));
      }
      text.append(line.toString().stripTrailing()).append('\n');
    }
    return text.toString();
  }

  private List<Mark> marksInUse() {
    return rows.stream()
        .flatMap(List::stream)
        .map(Cell::mark)
        .filter(mark -> mark != Mark.SAME)
        .distinct()
        .sorted()
        .toList();
  }

  Drawing draw(Sheet sheet) {
    for (Mark mark : marksInUse()) {
      Look look = Look.of(mark);
      sheet.key(
          look.meaning(),
          Glyph.box(look.shade(), Palette.RULE).then(Glyph.label(Typeface.BOLD, look.sign())));
    }
    int sides = rows.get(0).size();
    int longest =
        rows.stream()
            .flatMap(List::stream)
            .mapToInt(cell -> cell.face().width(cell.text()))
            .max()
            .orElse(0);
    int width = Math.min(longest + MARGIN + 8, Math.max(PAGE_WIDTH / sides, NARROWEST_LIMIT));
    Drawing cells = Drawing.stack(rows.stream().map(row -> draw(row, width)).toList());
    return new Drawing(
        cells.width(),
        cells.height(),
        graphics -> {
          cells.paint(graphics, 0, 0);
          for (int side = 0; side < sides; side++) {
            Glyph.outline(Palette.MUTED, Palette.THIN)
                .paint(graphics, new Rectangle2D.Double(side * width, 0, width, cells.height()));
          }
        });
  }

  private static Drawing draw(List<Cell> row, int width) {
    List<List<String>> wrapped =
        row.stream()
            .map(
                cell ->
                    cell.face().wrap(cell.text(), width - MARGIN - 6, TextTable.MAX_LINES_IN_CELL))
            .toList();
    int height = wrapped.stream().mapToInt(List::size).max().orElse(1) * LINE + 3;
    return new Drawing(
        row.size() * width,
        height,
        graphics -> {
          for (int side = 0; side < row.size(); side++) {
            paint(
                graphics,
                row.get(side),
                wrapped.get(side),
                new Rectangle2D.Double(side * width, 0, width, height));
          }
        });
  }

  private static void paint(Graphics2D graphics, Cell cell, List<String> lines, Rectangle2D area) {
    cell.subject().mark(graphics, area);
    double middle = (LINE + 3) / 2.0;
    if (cell.mark() != Mark.SAME) {
      Look look = Look.of(cell.mark());
      Glyph.fill(look.shade()).inset(0, 0.5).paint(graphics, area);
      Typeface.BOLD.centre(graphics, look.sign(), Palette.INK, area.getX() + MARGIN / 2.0, middle);
    } else if (cell.style() == Style.HEADING) {
      Glyph.fill(Palette.PANEL).inset(0, 0.5).paint(graphics, area);
    }
    Color colour = cell.style() == Style.REMARK ? Palette.MUTED : Palette.INK;
    for (int line = 0; line < lines.size(); line++) {
      cell.face()
          .write(graphics, lines.get(line), colour, area.getX() + MARGIN, middle + line * LINE);
    }
  }
}
