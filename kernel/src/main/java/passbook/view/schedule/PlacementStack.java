package passbook.view.schedule;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import passbook.cfg.Ints;
import passbook.graph.Blocks;
import passbook.graph.Method;
import passbook.graph.Schedule;
import passbook.source.PassbookException;
import passbook.view.draw.Drawing;
import passbook.view.draw.Figure;
import passbook.view.draw.Focus;
import passbook.view.draw.Sheet;

/**
 * Read placement for schedules of one method whose blocks differ, as after inlining. Those with the
 * same blocks share a chart, and the charts stand one under the other.
 */
public record PlacementStack(List<PlacementFigure> charts) implements Figure {
  private static final String NOTE =
      "These schedules have different blocks, so each set of blocks has its own chart.";

  /** One chart if the schedules all have the same blocks, and else a stack. */
  public static Figure of(List<Schedule> schedules, List<String> names) {
    if (schedules.isEmpty()) {
      throw new PassbookException("a chart needs at least one schedule");
    }
    List<Method> methods =
        schedules.stream().map(schedule -> schedule.graph().method()).distinct().toList();
    if (methods.size() > 1) {
      throw new PassbookException(
          "one chart takes schedules of one method, but these are of "
              + (methods.get(0) + methods.get(0).descriptor() + " and ")
              + (methods.get(1) + methods.get(1).descriptor())
              + "; compare(...) takes any");
    }
    Map<List<Ints>, List<Schedule>> byShape = new LinkedHashMap<>();
    for (Schedule schedule : schedules) {
      Blocks blocks = schedule.blocks();
      List<Ints> shape =
          IntStream.range(0, blocks.size()).mapToObj(blocks.flow()::successors).toList();
      byShape.computeIfAbsent(shape, key -> new ArrayList<>()).add(schedule);
    }
    List<PlacementFigure> charts =
        byShape.values().stream().map(alike -> new PlacementFigure(alike, names)).toList();
    return charts.size() == 1 ? charts.get(0) : new PlacementStack(charts);
  }

  @Override
  public String altText() {
    return String.join(". ", charts.stream().map(Figure::altText).toList());
  }

  @Override
  public String text(Focus focus) {
    return NOTE + "\n" + String.join("\n", inFocus(focus, Figure::text));
  }

  @Override
  public Drawing draw(Focus focus) {
    Sheet sheet = new Sheet("Read placement under different blocks");
    sheet.note(NOTE);
    return sheet.around(inFocus(focus, Figure::draw));
  }

  /** Each chart that has a block in focus, narrowed to its own blocks. */
  private <T> List<T> inFocus(Focus focus, BiFunction<Figure, Focus, T> form) {
    return charts.stream()
        .filter(chart -> focus.firstBlock() < chart.blockCount())
        .map(
            chart ->
                form.apply(
                    chart,
                    new Focus(
                        focus.firstBlock(),
                        Math.min(focus.lastBlock(), chart.blockCount() - 1),
                        focus.markedNodes())))
        .toList();
  }

  @Override
  public int blockCount() {
    return charts.stream().mapToInt(Figure::blockCount).max().orElseThrow();
  }

  @Override
  public Focus focusOnRead(int id) {
    List<PlacementFigure> holders = charts.stream().filter(chart -> chart.floats(id)).toList();
    List<Focus> ranges =
        (holders.isEmpty() ? charts : holders)
            .stream().map(chart -> chart.focusOnRead(id)).toList();
    return Focus.covering(ranges, id);
  }
}
