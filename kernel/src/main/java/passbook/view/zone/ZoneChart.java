package passbook.view.zone;

import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jfree.chart.ui.RectangleInsets;
import org.jfree.data.Range;
import org.jspecify.annotations.Nullable;
import passbook.scop.Access;
import passbook.scop.UserNames;
import passbook.view.draw.Band;
import passbook.view.draw.Drawing;
import passbook.view.draw.Glyph;
import passbook.view.draw.GlyphPlot;
import passbook.view.draw.LabelAxis;
import passbook.view.draw.Palette;
import passbook.view.draw.Sheet;
import passbook.view.draw.Subject;
import passbook.view.draw.Typeface;
import passbook.view.zone.SmallRun.Instance;
import passbook.view.zone.ZoneRow.Mark;
import passbook.view.zone.ZoneRow.Span;

/**
 * One band of the zone timeline. Zone {@code k} spans {@code k} to {@code k + 1} on the x axis, and
 * instance {@code k} is the line that ends it.
 */
final class ZoneChart {
  /** The pixels that a mark takes on each side of its line. */
  static final int MARK_ROOM = 10;

  private static final int ROW_HEIGHT = 19;

  private static final int MAX_LANES = 4;
  private static final Shape DOT = new Ellipse2D.Double(-3.5, -3.5, 7, 7);
  private static final Shape DIAMOND = Glyph.polygon(-4, 0, 0, -5, 4, 0, 0, 5);

  private final UserNames names;
  private final ScopSubjects subjects;
  private final SmallRun run;
  private final List<Instance> instances;
  private final Map<String, Long> parameters;
  private final int labelWidth;
  private final Band band;
  private final Set<String> carried;
  private final Sheet sheet;
  private final GlyphPlot plot;

  /** A chart of the instances in a band, which points out elements that hold carried values. */
  ZoneChart(
      UserNames names,
      ScopSubjects subjects,
      SmallRun run,
      int labelWidth,
      Band band,
      Set<String> carried,
      Sheet sheet) {
    this.names = names;
    this.subjects = subjects;
    this.run = run;
    this.instances = run.instances();
    this.parameters = run.parameters();
    this.labelWidth = labelWidth;
    this.plot = new GlyphPlot(labelWidth);
    this.band = band;
    this.carried = carried;
    this.sheet = sheet;
  }

  Drawing draw(List<ZoneRow> rows, @Nullable ConflictSpot spot) {
    int depth = numbers().map(number -> instances.get(number).iteration().size()).max().orElse(0);
    for (int level = 0; level < depth; level++) {
      bracketLoops(level);
    }
    nameStatements();
    int top = plot.rowCount();
    Glyph line =
        sheet.key(
            "timepoint; a zone lies between two", Glyph.vertical(Palette.BOUNDARY, Palette.THIN));
    numbers()
        .forEach(
            number ->
                plot.put(
                    line, new Range(number + 1, number + 1), new Range(top, Integer.MAX_VALUE)));
    for (ZoneRow row : rows) {
      int first = plot.rowCount();
      addRow(row);
      if (spot != null && spot.isIn(row, band)) {
        outline(spot, first);
      }
    }
    plot.plot().setDomainAxis(new LabelAxis(band.from(), band.to() + 1));
    int width = band.width() + (int) band.pixelsPerPosition();
    return GlyphPlot.chart(
        plot.plot(),
        width,
        plot.rowCount() * ROW_HEIGHT,
        new RectangleInsets(2, labelWidth + 8, 12, 2));
  }

  /** Outlines a conflict in the row just added, and names its rule in a row underneath. */
  private void outline(ConflictSpot spot, int firstLane) {
    Range across = spot.extent();
    plot.put(
        sheet.key("conflict", Glyph.outline(Palette.RED, Palette.THICK)),
        across,
        new Range(firstLane, plot.rowCount()));
    String caption = spot.caption();
    double width = (Typeface.BOLD.width(caption) + 8.0) / band.pixelsPerPosition();
    double start = Math.max(band.from(), Math.min(across.getLowerBound(), band.to() + 1 - width));
    plot.put(
        Glyph.fill(Palette.KILL).then(Glyph.label(Typeface.BOLD, caption)).inset(0, 2),
        plot.addRow(""),
        start,
        Math.min(start + width, band.to() + 1));
  }

  private IntStream numbers() {
    return IntStream.range(band.from(), band.to());
  }

  private void bracketLoops(int level) {
    int row = plot.addRow(level == 0 ? "loops" : "");
    int start = band.from();
    for (int end = start + 1; end <= band.to(); end++) {
      List<Object> iteration = iteration(instances.get(start), level);
      if (end == band.to() || !iteration.equals(iteration(instances.get(end), level))) {
        if (!iteration.isEmpty()) {
          Instance first = instances.get(start);
          String counter =
              names.counters(first.statement()).get(level)
                  + " = "
                  + names
                      .counterValues(first.statement(), first.iteration(), parameters)
                      .get(level);
          plot.put(
              bracket().then(Glyph.label(Typeface.SMALL, counter).raised(-1)).inset(3, 3),
              row,
              start + 0.5,
              end + 0.5);
        }
        start = end;
      }
    }
  }

  /** Tells one iteration of one loop from all others; empty if the statement is not so deep. */
  private static List<Object> iteration(Instance instance, int level) {
    return level >= instance.iteration().size()
        ? List.of()
        : List.of(
            instance.time().stream().limit(level + 1).toList(),
            instance.iteration().subList(0, level + 1));
  }

  private static Glyph bracket() {
    return (graphics, area) -> {
      Path2D path = new Path2D.Double();
      path.moveTo(area.getX(), area.getMaxY());
      path.lineTo(area.getX(), area.getY());
      path.lineTo(area.getMaxX(), area.getY());
      path.lineTo(area.getMaxX(), area.getMaxY());
      Glyph.stroke(graphics, path, Palette.MUTED, Palette.THIN);
    };
  }

  private void nameStatements() {
    int row = plot.addRow("statement");
    for (int number : numbers().toArray()) {
      String name = ScopLabels.brief(names, instances.get(number).statement());
      Subject subject =
          subjects.statement(instances.get(number).statement()).saying("here: " + instance(number));
      plot.put(
          Glyph.label(Typeface.BOLD, name).then(subject.glyph()).inset(2, 0),
          row,
          number + 0.5,
          number + 1.5);
    }
  }

  private String instance(int number) {
    Instance instance = instances.get(number);
    return names.instance(instance.statement(), instance.iteration(), parameters);
  }

  /** Makes a mark, which has no width, large enough to point at. */
  private Glyph touch(Mark mark, ZoneRow row) {
    boolean isRead = mark.kind() == Access.Kind.READ;
    String words = instance(mark.instance()) + (isRead ? " reads " : " writes ") + row.label();
    return subjects
        .touch(instances.get(mark.instance()).statement(), row.array(), isRead, words)
        .glyph()
        .inset(-MARK_ROOM / 2.0, 3);
  }

  private void addRow(ZoneRow row) {
    int first = addLanes(row.label(), row.spans(), row);
    plot.markRow(subjects.inRun(run, "place", row.label()), first);
    plot.put(
        Glyph.horizontal(Palette.RULE, Palette.THIN),
        new Range(band.from(), band.to() + 1),
        new Range(first, first));
    for (Mark mark : row.marks()) {
      if (band.contains(mark.instance())) {
        double side =
            (mark.kind() == Access.Kind.READ ? -MARK_ROOM : MARK_ROOM)
                / 2.0
                / band.pixelsPerPosition();
        plot.put(
            glyph(mark.kind()).then(touch(mark, row)),
            first,
            mark.instance() + 1 + side,
            mark.instance() + 1 + side);
      }
    }
    if (row.normalized().stream().anyMatch(this::shows)) {
      addLanes("normalised", row.normalized(), row);
    }
  }

  /** Values that are held together get a lane each. Returns the number of the first lane. */
  private int addLanes(String label, List<Span> spans, ZoneRow row) {
    int first = plot.addRow(label);
    List<Runnable> labels = new ArrayList<>();
    List<BitSet> taken = Stream.generate(BitSet::new).limit(MAX_LANES).toList();
    Comparator<Span> carriedFirst = Comparator.comparing(span -> !carried.contains(span.value()));
    for (Span span : spans.stream().filter(this::shows).sorted(carriedFirst).toList()) {
      int lane =
          IntStream.range(0, MAX_LANES)
              .filter(each -> taken.get(each).get(span.from(), span.to()).isEmpty())
              .findFirst()
              .orElse(-1);
      if (lane < 0) {
        sheet.note(
            "Where more than "
                + MAX_LANES
                + " values are held together, the text form has the rest.");
        continue;
      } else if (first + lane == plot.rowCount()) {
        plot.addRow("");
      }
      taken.get(lane).set(span.from(), span.to());
      Subject held =
          subjects
              .inRun(run, "value", span.value())
              .saying((row.isScalar() ? "carried by " : "held in ") + row.label());
      plot.put(
          bar(span, row.isScalar()).then(held.glyph()).inset(1, 2),
          first + lane,
          span.from(),
          span.to());
      // Marks may stand at any line, so the label keeps to one zone.
      int zone = Math.max(span.from(), band.from());
      Glyph value = Glyph.label(Typeface.SMALL, span.value()).inset(MARK_ROOM, 0);
      labels.add(() -> plot.put(value, first + lane, zone, zone + 1));
    }
    // Hatching goes over the bars and under their labels.
    for (Span idle : row.unused().stream().filter(this::shows).toList()) {
      plot.put(
          sheet.key("unused: overwritten before any read", Glyph.hatch(Palette.BOUNDARY)),
          new Range(idle.from(), idle.to()),
          new Range(first, plot.rowCount()));
    }
    labels.forEach(Runnable::run);
    return first;
  }

  private boolean shows(Span span) {
    return span.to() > band.from() && span.from() <= band.to();
  }

  private Glyph bar(Span span, boolean isScalar) {
    if (isScalar) {
      return sheet.key("a scalar carries this value", Glyph.box(ScopFigure.SCALAR, Palette.ORANGE));
    } else if (carried.contains(span.value())) {
      Color inside = Palette.tint(Palette.GREEN, 0.25);
      return sheet.key(
          "known content, which a scalar carries too", Glyph.box(inside, Palette.GREEN));
    }
    return sheet.key("known content", Glyph.box(Palette.tint(Palette.SKY, 0.2), Palette.SKY));
  }

  private Glyph glyph(Access.Kind kind) {
    return switch (kind) {
      case READ -> sheet.key("read", Glyph.marker(DOT, Palette.PAPER, Palette.INK));
      case MUST_WRITE -> sheet.key("write", Glyph.marker(DOT, Palette.INK, Palette.INK));
      case MAY_WRITE -> sheet.key("may-write", Glyph.marker(DIAMOND, Palette.RED, Palette.INK));
    };
  }
}
