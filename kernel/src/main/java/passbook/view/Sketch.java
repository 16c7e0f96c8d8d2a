package passbook.view;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import passbook.graph.Graph;
import passbook.graph.Node;
import passbook.source.PassbookException;
import passbook.view.draw.Diagram;
import passbook.view.draw.Drawing;
import passbook.view.draw.EdgeStyle;
import passbook.view.draw.Figure;
import passbook.view.draw.Focus;
import passbook.view.draw.Glyph;
import passbook.view.draw.Labels;
import passbook.view.draw.Palette;
import passbook.view.draw.Sheet;
import passbook.view.draw.Subject;
import passbook.view.draw.Subjects;
import passbook.view.draw.Typeface;

/**
 * Boxes and arrows of your own, drawn as Passbook draws: laid out top down, in both themes, with
 * tooltips and zoom. Pointing at a box lights up its neighbours.
 */
public final class Sketch {
  private static final int MAX_BOXES = 400;
  private static final int MAX_ARROWS = 1_200;
  private static final int TEXT_WIDTH = 240;
  private static final int LINE = 16;

  private record Box(String label, Subject subject) {}

  private record Arrow(Object from, Object to) {}

  private final String title;
  private final Map<Object, Box> boxes = new LinkedHashMap<>();
  private final List<Arrow> arrows = new ArrayList<>();

  public Sketch(String title) {
    this.title = title;
  }

  /** Adds a box for a thing, or relabels the one that it has. Equal things share a box. */
  public Sketch box(Object thing, String label, String tooltip) {
    boxes.put(thing, new Box(label, Subject.remark(label).saying(tooltip)));
    return this;
  }

  /** Adds a box for a node, which lights up with that node in the other pictures of its method. */
  public Sketch node(Graph graph, Node node) {
    boxes.put(
        node, new Box(node.name() + " " + Labels.source(graph, node), Subjects.node(graph, node)));
    return this;
  }

  /** Adds an arrow. A thing that has no box yet gets one, with its {@code toString()}. */
  public Sketch arrow(Object from, Object to) {
    for (Object thing : List.of(from, to)) {
      boxes.computeIfAbsent(
          thing, absent -> new Box(absent.toString(), Subject.remark(absent.toString())));
    }
    arrows.add(new Arrow(from, to));
    return this;
  }

  /** The sketch as it is now. */
  public Picture picture() {
    if (boxes.size() > MAX_BOXES || arrows.size() > MAX_ARROWS) {
      throw new PassbookException(
          ("a sketch may have " + MAX_BOXES + " boxes and " + MAX_ARROWS + " arrows, ")
              + ("and this one has " + boxes.size() + " and " + arrows.size()));
    }
    Map<Object, Integer> numbers = new HashMap<>();
    boxes.keySet().forEach(thing -> numbers.put(thing, numbers.size()));
    return new Picture(
        new Sketched(
            title,
            List.copyOf(boxes.values()),
            arrows.stream()
                .map(
                    arrow ->
                        new Link(
                            requireNonNull(numbers.get(arrow.from())),
                            requireNonNull(numbers.get(arrow.to()))))
                .toList()));
  }

  private record Link(int from, int to) {}

  private record Sketched(String title, List<Box> boxes, List<Link> links) implements Figure {
    @Override
    public String altText() {
      return title + ": " + Labels.some(boxes.stream().map(Box::label).toList(), 10) + ".";
    }

    @Override
    public String text(Focus focus) {
      return Stream.concat(
              boxes.stream().map(Box::label),
              links.stream()
                  .map(
                      link ->
                          boxes.get(link.from()).label() + " -> " + boxes.get(link.to()).label()))
          .collect(joining("\n", title + "\n", "\n"));
    }

    @Override
    public Drawing draw(Focus focus) {
      String prefix = "sketch " + text(focus).hashCode() + " ";
      Diagram diagram = new Diagram();
      List<Subject> subjects = new ArrayList<>();
      List<Diagram.Box> placed = new ArrayList<>();
      for (Box box : boxes) {
        int number = placed.size();
        List<String> inputs =
            links.stream()
                .filter(link -> link.to() == number)
                .map(link -> prefix + link.from())
                .toList();
        subjects.add(box.subject().alsoNamed(prefix + number).needing(inputs));
        placed.add(diagram.add(subjects.get(number).on(draw(box.label()))));
      }
      for (Link link : links) {
        diagram.arrow(
            placed.get(link.from()).bottom(0.5),
            placed.get(link.to()).top(0.5),
            EdgeStyle.JUMP,
            Subject.between(subjects.get(link.from()), subjects.get(link.to())));
      }
      return new Sheet(title).around(List.of(diagram.layOut()));
    }

    private static Drawing draw(String label) {
      List<String> lines =
          label
              .lines()
              .flatMap(line -> Typeface.PLAIN.wrap(line, TEXT_WIDTH, 4).stream())
              .limit(12)
              .toList();
      int width = lines.stream().mapToInt(Typeface.PLAIN::width).max().orElse(0) + 16;
      int height = Math.max(lines.size(), 1) * LINE + 6;
      return new Drawing(
          width,
          height,
          graphics -> {
            Glyph.box(Palette.PANEL, Palette.INK)
                .paint(graphics, new Rectangle2D.Double(0, 0, width, height));
            for (int line = 0; line < lines.size(); line++) {
              Typeface.PLAIN.centre(
                  graphics, lines.get(line), Palette.INK, width / 2.0, 3 + (line + 0.5) * LINE);
            }
          });
    }
  }
}
