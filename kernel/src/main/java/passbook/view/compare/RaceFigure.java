package passbook.view.compare;

import java.util.List;
import java.util.stream.DoubleStream;
import passbook.experiment.code.Race;
import passbook.view.draw.Drawing;
import passbook.view.draw.Figure;
import passbook.view.draw.Focus;
import passbook.view.draw.Glyph;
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

    DoubleStream reach =
        race.heats().stream()
            .flatMapToDouble(heat -> DoubleStream.of(heat.lowest(), heat.highest()));
    RatioPlot plot = new RatioPlot(reach, LABEL_WIDTH);
    for (Race.Heat heat : race.heats()) {
      int row = plot.addRow("size " + heat.size());

      Glyph bar =
          heat.ratio() > 1
              ? sheet.key("faster", Glyph.fill(Palette.SKY))
              : sheet.key("slower", Glyph.fill(Palette.ORANGE));
      plot.putBar(bar, row, heat.ratio());
      plot.putRange(
          sheet.key(
              "from the lowest round to the highest",
              Glyph.horizontal(Palette.INK, Palette.MEDIUM)),
          row,
          heat.lowest(),
          heat.highest());
    }
    return plot.draw(WIDTH, ROW_HEIGHT);
  }
}
