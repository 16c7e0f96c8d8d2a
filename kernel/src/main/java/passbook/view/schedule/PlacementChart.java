package passbook.view.schedule;

import static java.util.Objects.requireNonNull;

import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import org.jfree.chart.axis.AxisLocation;
import org.jfree.chart.renderer.xy.XYItemRenderer;
import org.jfree.chart.ui.RectangleInsets;
import org.jfree.data.Range;
import org.jfree.data.xy.XYSeries;
import org.jfree.data.xy.XYSeriesCollection;
import passbook.cfg.Ints;
import passbook.graph.Blocks;
import passbook.graph.Node;
import passbook.graph.ReadDecision;
import passbook.graph.Schedule;
import passbook.graph.text.EarliestBound;
import passbook.source.Interruption;
import passbook.view.draw.Drawing;
import passbook.view.draw.Focus;
import passbook.view.draw.Glyph;
import passbook.view.draw.GlyphPlot;
import passbook.view.draw.LabelAxis;
import passbook.view.draw.Labels;
import passbook.view.draw.Palette;
import passbook.view.draw.ScheduleSubjects;
import passbook.view.draw.Sheet;
import passbook.view.draw.Subjects;
import passbook.view.draw.Typeface;
import passbook.view.schedule.PlacementFigure.Lane;

/**
 * One band of the read-placement chart. Block n spans n to n + 1 on the x axis, and each lane is a
 * row.
 */
final class PlacementChart {

  private static final int LANE_HEIGHT = 22;
  private static final int LABEL_WIDTH = 170;

  private static final List<Color> MARKER_COLOURS =
      List.of(Palette.BLUE, Palette.INK, Palette.PURPLE, Palette.GREEN, Palette.ORANGE);
  private static final List<Shape> MARKER_SHAPES =
      List.of(
          new Ellipse2D.Double(-5.5, -5.5, 11, 11),
          new Rectangle2D.Double(-5, -5, 10, 10),
          Glyph.polygon(0, -7, 7, 0, 0, 7, -7, 0),
          Glyph.polygon(0, -6, 6.5, 5, -6.5, 5));
  private static final Shape CROSS =
      Glyph.polygon(
          -6, -4, -4, -6, 0, -2, 4, -6, 6, -4, 2, 0, 6, 4, 4, 6, 0, 2, -4, 6, -6, 4, -2, 0);

  private final List<Schedule> schedules;
  private final Blocks blocks;
  private final Focus focus;
  private final Sheet sheet;
  private final List<ScheduleSubjects> subjects;
  private final int columnWidth;
  private final GlyphPlot plot = new GlyphPlot(2 * LABEL_WIDTH);
  private final XYSeriesCollection chosen = new XYSeriesCollection();

  /** Where the x axis ends: past the last block, if a remark needs the room. */
  private double rightEdge;

  PlacementChart(List<Schedule> schedules, Focus focus, Sheet sheet) {
    this.schedules = schedules;
    this.blocks = schedules.get(0).blocks();
    this.focus = focus;
    this.sheet = sheet;
    subjects = schedules.stream().map(ScheduleSubjects::new).toList();
    int narrowest = Typeface.SMALL.width(Blocks.name(focus.lastBlock())) + 6;
    columnWidth = Math.max(narrowest, Math.min(76, 640 / focus.blockCount()));
    rightEdge = focus.lastBlock() + 1;
  }

  Drawing draw(List<List<Lane>> reads) {
    addSeries();
    LabelAxis columns = addBlocks();
    reads.forEach(this::addRead);
    columns.setUpperBound(rightEdge);
    int width = (int) Math.round((rightEdge - focus.firstBlock()) * columnWidth);
    RectangleInsets margins = new RectangleInsets(22, plot.rows().room(), 8, 2);
    return GlyphPlot.chart(plot.plot(), width, plot.rowCount() * LANE_HEIGHT, margins);
  }

  private void addSeries() {
    XYItemRenderer renderer = plot.plot().getRenderer();
    for (int index = 0; index < schedules.size(); index++) {
      Shape shape = MARKER_SHAPES.get(index % MARKER_SHAPES.size());
      Color colour = MARKER_COLOURS.get(index % MARKER_COLOURS.size());
      chosen.addSeries(new XYSeries(index, false));
      renderer.setSeriesShape(index, shape);
      renderer.setSeriesPaint(index, colour);
      String meaning =
          schedules.size() == 1
              ? "chosen block"
              : "chosen by " + name(index).replaceFirst("^by ", "");
      sheet.key(meaning, Glyph.marker(shape, colour, colour));
    }
    plot.plot().setDataset(chosen);
  }

  /** A schedule's label, numbered if another has the same. */
  private String name(int index) {
    String label = schedules.get(index).label();
    boolean isShared = schedules.stream().filter(other -> other.label().equals(label)).count() > 1;
    return isShared ? label + " #" + (index + 1) : label;
  }

  /** Names the blocks, shades the loops, and says in the first row what each block is. */
  private LabelAxis addBlocks() {
    LabelAxis columns = new LabelAxis(focus.firstBlock(), rightEdge);
    columns.setTickLabelFont(Typeface.SMALL.font());
    int row = plot.addRow("source line");
    for (int block = focus.firstBlock(); block <= focus.lastBlock(); block++) {
      columns.labelAbove(block + 0.5, Blocks.name(block));
      plot.shadeLoop(blocks.loops().depth(block), block, block + 1, sheet);
      plot.putColumn(Glyph.vertical(Palette.FAINT, Palette.THIN), block, block);
      plot.put(
          Glyph.label(Typeface.SMALL, summary(block)).then(Subjects.block(blocks, block).glyph()),
          row,
          block,
          block + 1);
    }
    plot.plot().setDomainAxis(columns);
    plot.plot().setDomainAxisLocation(AxisLocation.TOP_OR_LEFT);
    return columns;
  }

  /** The block's first source line, and its role if the column has room. */
  private String summary(int block) {
    String line =
        blocks.fixedNodes(block).stream()
            .skip(1)
            .map(id -> blocks.graph().node(id).origin().line())
            .filter(number -> number > 0)
            .mapToObj(String::valueOf)
            .findFirst()
            .orElse("");
    Blocks.Role role = blocks.role(block);
    String what =
        switch (role) {
          case ARM -> Labels.arm(blocks.graph(), blocks.begin(block));
          case LOOP_HEADER -> "loop";
          case LOOP_EXIT -> "exit";
          default -> role.toString();
        };
    if (columnWidth < 64) {
      return Typeface.SMALL.width(line) <= columnWidth ? line : "";
    }
    return line.isEmpty() ? "(" + what + ")" : line + " (" + what + ")";
  }

  private void addRead(List<Lane> lanes) {
    Node read = lanes.get(0).decision().read();
    String label =
        read.name() + "  " + Labels.located(lanes.get(0).schedule().graph(), read, LABEL_WIDTH);
    int firstRow = plot.addRows(lanes.size(), label);
    plot.put(
        Glyph.horizontal(Palette.RULE, Palette.THIN),
        new Range(0, Integer.MAX_VALUE),
        new Range(firstRow, firstRow));
    int start = lanes.stream().mapToInt(Lane::firstBlock).min().orElseThrow();
    int end = lanes.stream().mapToInt(Lane::lastBlock).max().orElseThrow() + 1;
    for (int index = 0; index < lanes.size(); index++) {
      Interruption.poll();
      Lane lane = lanes.get(index);
      plot.markRow(subjects.get(lane.scheduleIndex()).of(lane.decision().read()), firstRow + index);
      addRange(lane.decision(), firstRow + index);
      addOutcome(lane, firstRow + index);
      addRemark(remark(lane), firstRow + index, start, end);
    }
  }

  /** Only the blocks on the dominator path are candidates; a line passes over the others. */
  private void addRange(ReadDecision decision, int row) {
    Ints path = blocks.dominators().path(decision.earliest(), decision.latest());
    if (path.size() <= decision.latest() - decision.earliest()) {
      Glyph link =
          sheet.key(
              "no candidate: does not dominate the uses",
              Glyph.horizontal(Palette.MUTED, Palette.DOTTED));
      plot.put(link, row, decision.earliest() + 0.5, decision.latest() + 0.5);
    }
    for (int block : path) {
      Glyph cell =
          blocks.dominators().dominates(block, decision.limit())
              ? sheet.key("allowed, from earliest to latest", Glyph.box(Palette.READ, Palette.BLUE))
              : sheet.key(
                  "forbidden by a kill",
                  Glyph.box(Palette.PAPER, Palette.RED)
                      .then(Glyph.hatch(Palette.tint(Palette.RED, 0.6))));
      if (focus.shows(block)) {
        plot.put(cell.inset(1.5, 3.5), row, block, block + 1);
      }
    }
  }

  private void addOutcome(Lane lane, int row) {
    ReadDecision decision = lane.decision();
    int killBlock = lane.killBlock();
    // A read that shares its block with its kill runs first, so it stands on the left.
    double shift = killBlock == decision.chosen() ? 0.23 : 0;
    if (focus.shows(decision.chosen())) {
      chosen.getSeries(lane.scheduleIndex()).add(decision.chosen() + 0.5 - shift, row + 0.5);
    }
    if (focus.shows(killBlock)) {
      Glyph cross = sheet.key("the kill", Glyph.marker(CROSS, Palette.RED, Palette.INK));
      Node kill = requireNonNull(decision.kill());
      plot.put(
          cross.then(subjects.get(lane.scheduleIndex()).of(kill).glyph()),
          row,
          killBlock + 2 * shift,
          killBlock + 1);
    }
  }

  private String remark(Lane lane) {
    StringJoiner remark = new StringJoiner("; ");
    if (schedules.size() > 1) {
      remark.add(name(lane.scheduleIndex()));
    }
    Node kill = lane.decision().kill();
    if (lane.decision().reason() == ReadDecision.Reason.HOISTED) {
      remark.add("hoisted out of the loop");
    }
    if (lane.decision().reason() == ReadDecision.Reason.BY_HAND && schedules.size() == 1) {
      remark.add("placed by hand");
    }
    if (kill != null) {
      remark.add("kill: " + Labels.located(lane.schedule().graph(), kill, LABEL_WIDTH));
    } else if (schedules.size() == 1) {
      heldBy(lane).ifPresent(remark::add);
    }
    return remark.toString();
  }

  /** What keeps a read from rising, unless that is the start. */
  private static Optional<String> heldBy(Lane lane) {
    EarliestBound bound = new EarliestBound(lane.schedule(), lane.decision());
    return bound.holds().stream()
        .findFirst()
        .map(
            hold ->
                (bound.keepsInLoop() ? "kept in the loop by " : "after ")
                    + Labels.located(hold.name(), hold.node(), LABEL_WIDTH));
  }

  /** Writes after the range; or before it, if only that side has room. */
  private void addRemark(String remark, int row, int rangeStart, int rangeEnd) {
    if (remark.isEmpty()) {
      return;
    }
    double length = (Typeface.SMALL.width(remark) + 10.0) / columnWidth;
    double start = Math.min(rangeEnd, focus.lastBlock() + 1);
    if (start + length > rightEdge && rangeStart - length >= focus.firstBlock()) {
      start = rangeStart - length;
    }
    rightEdge = Math.max(rightEdge, start + length);
    plot.put(
        Glyph.caption(Typeface.SMALL, remark, Palette.INK).inset(5, 0), row, start, start + length);
  }
}
