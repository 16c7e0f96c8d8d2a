package passbook.view.loop;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Arc2D;
import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.awt.geom.QuadCurve2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import passbook.view.draw.Drawing;
import passbook.view.draw.EdgeStyle;
import passbook.view.draw.Glyph;
import passbook.view.draw.Palette;
import passbook.view.draw.Subject;
import passbook.view.draw.Typeface;

/** Points in labelled rows and columns, with arrows between them and borders round their tiles. */
final class PointGrid {
  /** Rows and columns are known by keys, and stand in the order of those. */
  static final Comparator<List<Long>> IN_ORDER =
      (left, right) -> Arrays.compare(left.toArray(Long[]::new), right.toArray(Long[]::new));

  static final Glyph TILE =
      Glyph.fill(Palette.PANEL).then(Glyph.outline(Palette.MUTED, Palette.MEDIUM));

  private static final int POINT = 20;
  private static final int CELL = 46;
  private static final int LINE = 14;
  private static final int GAP = 14;
  private static final int STEPS = 24;

  /** A place in the grid. */
  record Cell(List<Long> row, List<Long> column) {}

  private record Point(String label, Color colour, @Nullable String tile, Subject subject) {}

  private record Arrow(Cell from, Cell to, EdgeStyle style) {}

  /** A gap parts rows of different planes. */
  private record Row(String label, Object plane) {}

  private final TreeMap<List<Long>, Row> rows = new TreeMap<>(IN_ORDER);
  private final TreeMap<List<Long>, List<String>> columns = new TreeMap<>(IN_ORDER);
  private final Map<Cell, Point> points = new LinkedHashMap<>();
  private final List<Arrow> arrows = new ArrayList<>();

  void row(List<Long> key, String label, Object plane) {
    rows.put(key, new Row(label, plane));
  }

  void column(List<Long> key, List<String> heading) {
    columns.put(key, heading);
  }

  /** A border runs round the neighbours whose tiles have one name. */
  void point(Cell cell, String label, Color colour, @Nullable String tile, Subject subject) {
    points.put(cell, new Point(label, colour, tile, subject));
  }

  void arrow(Cell from, Cell to, EdgeStyle style) {
    arrows.add(new Arrow(from, to, style));
  }

  static Glyph disc(Color colour) {
    return Glyph.rounded(colour, Palette.MUTED, Palette.THIN);
  }

  Drawing draw() {
    return new Layout().drawing();
  }

  /** Where each row and column lies. */
  private final class Layout {
    private final Map<List<Long>, Integer> tops = new HashMap<>();
    private final Map<List<Long>, Integer> lefts = new HashMap<>();
    private final List<Point2D> centres = new ArrayList<>();
    private final int pointWidth =
        Math.max(POINT, widest(points.values().stream().map(Point::label)) + 6);
    private final int cellWidth =
        Math.max(
            pointWidth + CELL - POINT, widest(columns.values().stream().flatMap(List::stream)) + 8);
    private final int margin = widest(rows.values().stream().map(Row::label)) + 8;
    private final int header =
        LINE * columns.values().stream().mapToInt(List::size).max().orElse(0) + 4;

    private int widest(Stream<String> labels) {
      return labels.mapToInt(Typeface.SMALL::width).max().orElse(0);
    }

    Drawing drawing() {
      columns.keySet().forEach(key -> lefts.put(key, margin + lefts.size() * cellWidth));
      int top = header;
      Object plane = null;
      for (Map.Entry<List<Long>, Row> row : rows.entrySet()) {
        top += plane == null || plane.equals(row.getValue().plane()) ? 0 : GAP;
        plane = row.getValue().plane();
        tops.put(row.getKey(), top);
        top += CELL;
      }
      points.keySet().forEach(cell -> centres.add(centre(cell)));
      return new Drawing(margin + columns.size() * cellWidth + 4, top + 4, this::paint);
    }

    private void paint(Graphics2D graphics) {
      rows.forEach(
          (key, row) ->
              Typeface.SMALL.write(graphics, row.label(), Palette.MUTED, 0, top(key) + CELL / 2.0));
      columns.forEach(
          (key, heading) -> {
            for (int line = 0; line < heading.size(); line++) {
              Typeface.SMALL.centre(
                  graphics,
                  heading.get(line),
                  Palette.MUTED,
                  left(key) + cellWidth / 2.0,
                  (line + 0.5) * LINE);
            }
          });
      List<Cell> tiled = points.keySet().stream().filter(cell -> tile(cell) != null).toList();
      tiled.forEach(cell -> Glyph.fill(Palette.PANEL).paint(graphics, area(cell)));
      tiled.forEach(cell -> paintBorders(graphics, cell));
      arrows.forEach(arrow -> paint(graphics, arrow));
      points.forEach(
          (cell, point) ->
              disc(point.colour())
                  .then(Glyph.label(Typeface.SMALL, point.label()))
                  .then(point.subject().glyph())
                  .paint(graphics, body(cell)));
    }

    private void paintBorders(Graphics2D graphics, Cell cell) {
      Rectangle2D area = area(cell);
      String tile = Objects.requireNonNull(tile(cell));
      if (!tile.equals(tileBeside(cell, -1, 0)) && !tile.equals(tileBeside(cell, 0, -1))) {
        Typeface.SMALL.write(graphics, tile, Palette.MUTED, area.getX() + 2, area.getY() + 7);
      }
      for (int across = -1; across <= 1; across++) {
        for (int down = -1; down <= 1; down++) {
          if ((across == 0) != (down == 0) && !tile.equals(tileBeside(cell, across, down))) {
            Line2D side =
                new Line2D.Double(
                    across > 0 ? area.getMaxX() : area.getX(),
                        down > 0 ? area.getMaxY() : area.getY(),
                    across < 0 ? area.getX() : area.getMaxX(),
                        down < 0 ? area.getY() : area.getMaxY());
            Glyph.stroke(graphics, side, Palette.MUTED, Palette.MEDIUM);
          }
        }
      }
    }

    private @Nullable String tileBeside(Cell cell, int across, int down) {
      List<Long> row = next(rows, cell.row(), down);
      List<Long> column = next(columns, cell.column(), across);
      return row == null || column == null || Math.abs(top(row) - top(cell.row())) > CELL
          ? null
          : tile(new Cell(row, column));
    }

    private @Nullable List<Long> next(NavigableMap<List<Long>, ?> keys, List<Long> key, int step) {
      return step == 0 ? key : step < 0 ? keys.lowerKey(key) : keys.higherKey(key);
    }

    private @Nullable String tile(Cell cell) {
      Point point = points.get(cell);
      return point == null ? null : point.tile();
    }

    /** An arrow that goes beyond its neighbours bends, so that it misses the points between. */
    private void paint(Graphics2D graphics, Arrow arrow) {
      Point2D from = centre(arrow.from());
      Point2D to = centre(arrow.to());
      if (from.equals(to)) {
        Arc2D loop = new Arc2D.Double(to.getX() + 2, to.getY() - 20, 16, 16, -90, 270, Arc2D.OPEN);
        Point2D tip = new Point2D.Double(to.getX() + 2, to.getY() - 9);
        arrow
            .style()
            .paintArrow(graphics, loop, new Point2D.Double(tip.getX() + 2, tip.getY() - 6), tip);
        return;
      }
      double across = to.getX() - from.getX();
      double down = to.getY() - from.getY();
      boolean isNear = Math.abs(across) <= cellWidth && Math.abs(down) <= CELL + GAP;
      Point2D control =
          Stream.of(0, 36, -36)
              .limit(isNear ? 1 : 3)
              .map(pixels -> pixels / from.distance(to))
              .map(
                  bend ->
                      new Point2D.Double(
                          from.getX() + across / 2 + down * bend,
                          from.getY() + down / 2 - across * bend))
              .min(Comparator.comparingLong(each -> hidden(from, each, to)))
              .orElseThrow();
      Point2D start = outside(from, control, 0);
      Point2D end = outside(to, control, 5);
      QuadCurve2D curve = new QuadCurve2D.Double();
      curve.setCurve(start, control, end);
      arrow.style().paintArrow(graphics, curve, control, outside(to, control, 1));
    }

    /** How much of a curve would lie behind points. */
    private long hidden(Point2D from, Point2D control, Point2D to) {
      long hidden = 0;
      for (int step = 1; step < STEPS; step++) {
        double t = (double) step / STEPS;
        Point2D place = between(between(from, control, t), between(control, to, t), t);
        hidden +=
            centres.stream()
                .filter(
                    centre ->
                        !centre.equals(from)
                            && !centre.equals(to)
                            && centre.distance(place) < 0.7 * POINT)
                .count();
      }
      return hidden;
    }

    private Point2D between(Point2D from, Point2D to, double share) {
      return new Point2D.Double(
          from.getX() + (to.getX() - from.getX()) * share,
          from.getY() + (to.getY() - from.getY()) * share);
    }

    /** Where the way from a point's centre to some place is clear of the point by some pixels. */
    private Point2D outside(Point2D centre, Point2D towards, double clear) {
      double across = towards.getX() - centre.getX();
      double down = towards.getY() - centre.getY();
      double share =
          1 / Math.hypot(across / (pointWidth / 2.0 + clear), down / (POINT / 2.0 + clear));
      return new Point2D.Double(centre.getX() + across * share, centre.getY() + down * share);
    }

    private Point2D centre(Cell cell) {
      return new Point2D.Double(area(cell).getCenterX(), area(cell).getCenterY());
    }

    private Rectangle2D body(Cell cell) {
      return new Rectangle2D.Double(
          centre(cell).getX() - pointWidth / 2.0,
          centre(cell).getY() - POINT / 2.0,
          pointWidth,
          POINT);
    }

    private Rectangle2D area(Cell cell) {
      return new Rectangle2D.Double(left(cell.column()), top(cell.row()), cellWidth, CELL);
    }

    private int top(List<Long> row) {
      return Objects.requireNonNull(tops.get(row));
    }

    private int left(List<Long> column) {
      return Objects.requireNonNull(lefts.get(column));
    }
  }
}
