package passbook.view.alloc;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.joining;

import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.Point2D;
import java.awt.geom.QuadCurve2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import passbook.alloc.Colouring;
import passbook.alloc.Interference;
import passbook.lir.Lir;
import passbook.lir.Operand;
import passbook.lir.Value;
import passbook.view.draw.Drawing;
import passbook.view.draw.Figure;
import passbook.view.draw.Focus;
import passbook.view.draw.Glyph;
import passbook.view.draw.Labels;
import passbook.view.draw.LirSubjects;
import passbook.view.draw.Palette;
import passbook.view.draw.Sheet;
import passbook.view.draw.Subject;
import passbook.view.draw.Typeface;

/** An interference graph and its colours: a ring of values, or a matrix if there are many. */
public final class InterferenceFigure implements Figure {
  private static final int MAX_IN_RING = 20;
  private static final int MAX_IN_MATRIX = 56;
  private static final int MAX_CLASHES_IN_WORDS = 3;
  private static final int RING_ROW = 36;
  private static final int NODE = 20;
  private static final int CELL = 14;
  private static final int GAP = 6;
  private static final int WIDEST_TEXT = 150;

  private final Colouring colouring;
  private final Interference graph;
  private final Lir lir;
  private final LirSubjects subjects;

  public InterferenceFigure(Colouring colouring) {
    this.colouring = colouring;
    graph = colouring.graph();
    lir = graph.lir();
    subjects = new LirSubjects(lir, List.of());
  }

  @Override
  public String altText() {
    return colouring.summary() + ".";
  }

  @Override
  public String text(Focus focus) {
    BitSet live = liveIn(focus);
    return (colouring.describe(value -> live.get(value.id())) + "\n" + focus.note(blockCount()))
        .strip();
  }

  @Override
  public int blockCount() {
    return lir.blockCount();
  }

  private BitSet liveIn(Focus focus) {
    BitSet live = new BitSet();
    for (int block : focus.blocks().toArray()) {
      graph.liveness().liveIn(block).forEach(live::set);
      lir.phis(block).forEach(phi -> live.set(phi.value()));
      lir.instructions().subList(lir.first(block), lir.last(block) + 1).stream()
          .flatMap(instruction -> instruction.operands().stream())
          .filter(operand -> !operand.isRead())
          .forEach(operand -> live.set(operand.value()));
    }
    return live;
  }

  @Override
  public Drawing draw(Focus focus) {
    Sheet sheet = new Sheet(colouring.summary());
    List<Colouring.Clash> clashes = colouring.clashes();
    clashes.stream()
        .limit(MAX_CLASHES_IN_WORDS)
        .forEach(clash -> sheet.lead("Clash: " + clash + "."));
    if (clashes.size() > MAX_CLASHES_IN_WORDS) {
      sheet.lead("clashes() lists all " + clashes.size() + ".");
    }
    sheet.noteBlocks(focus, blockCount());
    BitSet live = liveIn(focus);
    Layout layout =
        new Layout(graph.values().stream().filter(value -> live.get(value.id())).toList(), sheet);
    return sheet.around(
        List.of(layout.shown.size() <= MAX_IN_RING ? layout.ring() : layout.matrix()));
  }

  /** An edge between two of the values shown, by their indices. */
  private record Link(int earlier, int later, boolean clashes) {}

  /** The values of one picture, with their marks. */
  private final class Layout {
    private final Sheet sheet;
    private final Set<Value> atFault = new HashSet<>();
    private final Set<Set<Value>> clashingPairs = new HashSet<>();
    private final List<Value> shown;
    private final List<Glyph> nodes;
    private final List<Drawing> labels;
    private final List<Link> links = new ArrayList<>();

    Layout(List<Value> values, Sheet sheet) {
      this.sheet = sheet;
      for (Colouring.Clash clash : colouring.clashes()) {
        atFault.add(clash.value());
        if (clash.other() != null) {
          atFault.add(clash.other());
          clashingPairs.add(Set.of(clash.value(), clash.other()));
        }
      }
      shown = values.size() <= MAX_IN_MATRIX ? values : mostTelling(values);
      ColourDiscs discs = new ColourDiscs(colouring, shown, sheet);
      nodes = shown.stream().map(value -> discs.of(value, atFault.contains(value))).toList();
      Map<Integer, String> operations = operations();
      labels =
          shown.stream()
              .map(value -> label(value, operations.getOrDefault(value.id(), "phi")))
              .toList();
      for (int later = 0; later < shown.size(); later++) {
        Set<Value> rivals = Set.copyOf(graph.rivals(shown.get(later)));
        for (int earlier = 0; earlier < later; earlier++) {
          boolean clashes = clashingPairs.contains(Set.of(shown.get(earlier), shown.get(later)));
          if (clashes || rivals.contains(shown.get(earlier))) {
            links.add(new Link(earlier, later, clashes));
          }
        }
      }
      links.sort(comparing(Link::clashes));
    }

    private List<Value> mostTelling(List<Value> values) {
      sheet.note(
          ("Showing " + MAX_IN_MATRIX + " of " + values.size() + " values: those ")
              + (atFault.isEmpty() ? "" : "that clash, then those ")
              + "with most neighbours. The text form has all.");
      Map<Value, Integer> degrees = new HashMap<>();
      values.forEach(value -> degrees.put(value, graph.rivals(value).size()));
      return values.stream()
          .sorted(
              comparing((Value value) -> !atFault.contains(value))
                  .thenComparing(value -> -degrees.getOrDefault(value, 0)))
          .limit(MAX_IN_MATRIX)
          .sorted(comparing(Value::id))
          .toList();
    }

    private Map<Integer, String> operations() {
      Map<Integer, String> operations = new HashMap<>();
      lir.instructions()
          .forEach(
              instruction ->
                  instruction.operands().stream()
                      .filter(operand -> operand.role() == Operand.Role.OUTPUT)
                      .forEach(
                          operand ->
                              operations.put(operand.value(), instruction.op().code().toString())));
      return operations;
    }

    /** The user's name in bold, or else what computes it; then its name in the LIR, and colours. */
    private Drawing label(Value value, String operation) {
      String own =
          value.origin().variable().isEmpty() ? value.written() : value.origin().variable();
      int line = value.origin().line();
      Typeface face = own.isEmpty() ? Typeface.PLAIN : Typeface.BOLD;
      String name =
          face.fit(
              own.isEmpty() ? operation + (line == 0 ? "" : ", line " + line) : own, WIDEST_TEXT);
      String colours =
          colouring.coloursOf(value).stream()
              .map(ColourDiscs::name)
              .distinct()
              .collect(joining(", "));
      String detail =
          Typeface.SMALL.fit(
              (own.equals(value.name()) ? "" : value.name() + " ")
                  + (colours.isEmpty() ? "" : "= " + colours),
              WIDEST_TEXT);
      int indent = face.width(name) + GAP;
      return new Drawing(
          indent + Typeface.SMALL.width(detail),
          0,
          graphics -> {
            face.write(graphics, name, Palette.INK, 0, 0);
            Typeface.SMALL.write(graphics, detail, Palette.MUTED, indent, 0);
          });
    }

    private Subject subject(int index) {
      Value value = shown.get(index);
      return subjects
          .value(value.id())
          .saying("live together with " + Labels.count(graph.rivals(value).size(), "value"));
    }

    private int widest(int from, int to) {
      return labels.subList(from, to).stream().mapToInt(Drawing::width).max().orElse(0);
    }

    /** Clockwise from the top. Each side has evenly spaced rows, so that labels never meet. */
    Drawing ring() {
      int rows = (shown.size() + 1) / 2;
      double radius = Math.max(rows * RING_ROW / 2.0, 16.0 * rows + 40);
      Point2D centre = new Point2D.Double(widest(rows, shown.size()) + NODE + radius, radius + GAP);
      List<Point2D> points = new ArrayList<>();
      for (int index = 0; index < shown.size(); index++) {
        int row = index < rows ? index : 2 * rows - 1 - index;
        double down = (2 * row + 1.0) / rows - 1;
        double across = Math.sqrt(1 - down * down) * (index < rows ? 1 : -1);
        points.add(
            new Point2D.Double(centre.getX() + across * radius, centre.getY() + down * radius));
      }
      links.forEach(
          link ->
              keyOf(
                  link,
                  Glyph.horizontal(Palette.BOUNDARY, Palette.THIN),
                  Glyph.horizontal(Palette.RED, Palette.THICK)));
      return new Drawing(
          (int) (centre.getX() + radius) + NODE + widest(0, rows),
          (int) (2 * centre.getY()),
          graphics -> {
            links.forEach(
                link ->
                    chord(
                        graphics,
                        points.get(link.earlier()),
                        points.get(link.later()),
                        centre,
                        link.clashes(),
                        Subject.between(subject(link.earlier()), subject(link.later()))));
            for (int index = 0; index < shown.size(); index++) {
              Point2D at = points.get(index);
              Drawing label = labels.get(index);
              nodes
                  .get(index)
                  .then(subject(index).glyph())
                  .paint(
                      graphics,
                      new Rectangle2D.Double(
                          at.getX() - NODE / 2.0, at.getY() - NODE / 2.0, NODE, NODE));
              label.paint(
                  graphics,
                  index < rows ? at.getX() + NODE : at.getX() - NODE - label.width(),
                  at.getY());
            }
          });
    }

    private Glyph keyOf(Link link, Glyph edge, Glyph clash) {
      return link.clashes()
          ? sheet.key("live together, with one colour", clash)
          : sheet.key("live together", edge);
    }

    /** It bends inwards, clear of the nodes between its ends. */
    private static void chord(
        Graphics2D graphics,
        Point2D from,
        Point2D to,
        Point2D centre,
        boolean clashes,
        Subject subject) {
      Point2D middle =
          new Point2D.Double((from.getX() + to.getX()) / 2, (from.getY() + to.getY()) / 2);
      double pull = Math.min(from.distance(to) / 2.5, 1.5 * NODE) / from.distance(centre);
      double bendX = middle.getX() + (centre.getX() - middle.getX()) * pull;
      double bendY = middle.getY() + (centre.getY() - middle.getY()) * pull;
      Shape curve =
          new QuadCurve2D.Double(from.getX(), from.getY(), bendX, bendY, to.getX(), to.getY());
      subject.mark(graphics, curve);
      Glyph.stroke(
          graphics,
          curve,
          clashes ? Palette.RED : Palette.BOUNDARY,
          clashes ? Palette.THICK : Palette.THIN);
    }

    /** A triangle, as in a table of distances: the values stand on the diagonal. */
    Drawing matrix() {
      sheet.note("The edge between two values is the cell below the one and left of the other.");
      Glyph edge = Glyph.fill(Palette.BOUNDARY).inset(2, 2);
      Glyph clash = Glyph.fill(Palette.RED).then(Glyph.label(Typeface.BOLD, "!"));
      List<Glyph> marks = links.stream().map(link -> keyOf(link, edge, clash)).toList();
      int size = shown.size();
      int width =
          IntStream.range(0, size)
              .map(row -> (row + 1) * CELL + GAP + labels.get(row).width())
              .max()
              .orElse(0);
      return new Drawing(
          width,
          size * CELL,
          graphics -> {
            Glyph rule = Glyph.outline(Palette.FAINT, Palette.THIN);
            for (int index = 0; index < size; index++) {
              rule.paint(graphics, cells(0, index, index, 1));
              rule.paint(graphics, cells(index, index + 1, 1, size - index - 1));
            }
            for (int index = 0; index < links.size(); index++) {
              marks
                  .get(index)
                  .paint(
                      graphics, cells(links.get(index).earlier(), links.get(index).later(), 1, 1));
            }
            for (int index = 0; index < size; index++) {
              nodes
                  .get(index)
                  .then(subject(index).glyph())
                  .inset(1, 1)
                  .paint(graphics, cells(index, index, 1, 1));
              labels.get(index).paint(graphics, (index + 1) * CELL + GAP, (index + 0.5) * CELL);
            }
          });
    }

    private static Rectangle2D cells(int column, int row, int across, int down) {
      return new Rectangle2D.Double(column * CELL, row * CELL, across * CELL, down * CELL);
    }
  }
}
