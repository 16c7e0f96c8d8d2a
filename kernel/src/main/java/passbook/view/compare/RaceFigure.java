package passbook.view.compare;

import java.util.List;
import org.jfree.chart.axis.AxisLocation;
import org.jfree.chart.ui.RectangleInsets;
import passbook.experiment.code.Race;
import passbook.view.draw.Drawing;
import passbook.view.draw.Figure;
import passbook.view.draw.Focus;
import passbook.view.draw.Glyph;
import passbook.view.draw.GlyphPlot;
import passbook.view.draw.Palette;
import passbook.view.draw.Sheet;
import passbook.view.draw.TextTable;

/** A race: its times, and for each size a bar for the speed-up and a line for its spread. */
public record RaceFigure(Race race) implements Figure {
  private static final int ROW_HEIGHT = 22;
  private static final int LABEL_WIDTH = 90;
  private static final int WIDTH = 520;

  @Override
  public String altText() {
    return race.title() + ". " + String.join(" ", race.findings());
  }

  @Override
  public String text(Focus focus) {
    return race.toString();
  }

  @Override
  public Drawing draw(Focus focus) {
    Sheet sheet = new Sheet(race.title());
    race.findings().forEach(sheet::lead);
    return sheet.around(
        race.heats().isEmpty()
            ? List.of()
            : List.of(
                TextTable.ofNumbers(race.table().lines()),
                RatioFigure.heading("speed-up of " + race.second()),
                chart(sheet)));
  }

  private Drawing chart(Sheet sheet) {
    GlyphPlot plot = new GlyphPlot(LABEL_WIDTH);
    double reach =
        race.heats().stream()
            .mapToDouble(heat -> RatioFigure.doublings(Math.max(heat.highest(), 1 / heat.lowest())))
            .reduce(0.1, Math::max);
    plot.plot().setDomainAxis(RatioFigure.axis(reach));
    plot.plot().setDomainAxisLocation(AxisLocation.TOP_OR_LEFT);
    for (Race.Heat heat : race.heats()) {
      int row = plot.addRow("size " + heat.size());
      double end = RatioFigure.doublings(heat.ratio());
      Glyph bar =
          end > 0
              ? sheet.key("faster", Glyph.fill(Palette.SKY))
              : sheet.key("slower", Glyph.fill(Palette.ORANGE));
      plot.put(bar.inset(0, 3), row, Math.min(0, end), Math.max(0, end));
      plot.put(
          sheet.key(
              "from the lowest round to the highest",
              Glyph.horizontal(Palette.INK, Palette.MEDIUM)),
          row,
          RatioFigure.doublings(heat.lowest()),
          RatioFigure.doublings(heat.highest()));
    }
    plot.putColumn(Glyph.vertical(Palette.MUTED, Palette.THIN), 0, 0);
    return GlyphPlot.chart(
        plot.plot(),
        WIDTH,
        plot.rowCount() * ROW_HEIGHT,
        new RectangleInsets(22, LABEL_WIDTH + 10, 4, 24));
  }
}
