package passbook.view.loop;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import java.awt.Color;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import passbook.loop.Dependences;
import passbook.loop.LoopNest;
import passbook.loop.ScopLoop;
import passbook.scop.Statement;
import passbook.scop.UserNames;
import passbook.scop.order.Dependence;
import passbook.view.draw.Diagram;
import passbook.view.draw.Drawing;
import passbook.view.draw.EdgeStyle;
import passbook.view.draw.Figure;
import passbook.view.draw.Focus;
import passbook.view.draw.Glyph;
import passbook.view.draw.Labels;
import passbook.view.draw.Palette;
import passbook.view.draw.Sheet;
import passbook.view.draw.TextTable;
import passbook.view.draw.Typeface;
import passbook.view.zone.ScopLabels;
import passbook.view.zone.ScopSubjects;

/**
 * What each loop carries, and then the statements as a graph, with the dependences on its edges.
 */
public record DependenceFigure(Dependences dependences) implements Figure {
  private static final int MOST_DEPENDENCES = 80;
  private static final int MOST_LOOPS = 60;
  private static final int LINE = 15;
  private static final int WIDEST_STATEMENT = 420;
  private static final int WIDEST_LABEL = 230;

  static EdgeStyle style(Dependence.Kind kind) {
    return switch (kind) {
      case FLOW -> EdgeStyle.FLOW;
      case ANTI -> EdgeStyle.ANTI;
      case OUTPUT -> EdgeStyle.OUTPUT;
    };
  }

  @Override
  public String altText() {
    return Labels.count(dependences.list().size(), "dependence")
        + " in "
        + UserNames.of(dependences.scop()).function()
        + ". "
        + dependences.permutable();
  }

  @Override
  public String text(Focus focus) {
    return dependences.toString();
  }

  @Override
  public Drawing draw(Focus focus) {
    UserNames names = UserNames.of(dependences.scop());
    Sheet sheet = new Sheet("Dependences of " + names.function());
    sheet.lead(dependences.permutable());
    List<Drawing> parts =
        new ArrayList<>(List.of(loops(names, sheet), new Drawing(0, 14, graphics -> {})));
    if (dependences.list().isEmpty()) {
      sheet.note("There are no dependences, so any order is legal.");
    } else if (dependences.list().size() > MOST_DEPENDENCES) {
      sheet.note(
          "The graph of more than "
              + MOST_DEPENDENCES
              + " dependences is not drawn; the text form has them all.");
    } else {
      sheet.note(
          "A distance is the change in each counter along an arrow. Where it varies, + is a rise, - a fall, 0+ and 0- allow no change too, and * is either.");
      parts.add(graph(names, sheet));
    }
    return sheet.around(parts);
  }

  private Drawing loops(UserNames names, Sheet sheet) {
    LoopNest nest = dependences.nest();
    TextTable table = new TextTable(300, 520);
    for (ScopLoop loop : nest.loops().stream().limit(MOST_LOOPS).toList()) {
      table.row(
          dependences.isParallel(loop)
              ? sheet.shade("a parallel loop", Palette.ADDED)
              : Palette.PAPER,
          "\u00a0".repeat(4 * nest.around(loop).size()) + nest.head(loop),
          dependences.verdict(loop, names));
    }
    sheet.note(
        nest.loops().size() > MOST_LOOPS
            ? "Cut after " + MOST_LOOPS + " loops; the text form has them all."
            : "");
    return table.draw();
  }

  /** An edge has the style of its first dependence, and runs through a box that lists them all. */
  private Drawing graph(UserNames names, Sheet sheet) {
    Diagram diagram = new Diagram();
    List<String> order = new ArrayList<>();
    ScopSubjects subjects = new ScopSubjects(dependences.nest().scop(), names);
    List<Diagram.Box> boxes = new ArrayList<>();
    for (Statement statement : dependences.nest().statements()) {
      String text = Typeface.BOLD.fit(ScopLabels.quotation(names, statement), WIDEST_STATEMENT);
      order.add(statement.name());
      boxes.add(
          diagram.add(
              subjects
                  .statement(statement)
                  .on(box(Typeface.BOLD, List.of(text), Palette.PANEL, Palette.INK))));
    }
    Map<List<Integer>, List<Dependence>> edges =
        dependences.list().stream()
            .collect(
                groupingBy(
                    each ->
                        List.of(
                            order.indexOf(each.source().name()),
                            order.indexOf(each.target().name())),
                    LinkedHashMap::new,
                    toList()));
    edges.forEach(
        (ends, along) -> {
          EdgeStyle style = style(along.get(0).kind()).on(sheet);
          Diagram.Box label =
              diagram.add(box(Typeface.SMALL, label(along, names), Palette.PAPER, style.colour()));
          Diagram.Box source = boxes.get(ends.get(0));
          Diagram.Box target = boxes.get(ends.get(1));
          double share = share(ends, edges.keySet());
          if (ends.get(0) < ends.get(1)) {
            diagram.arrow(source.bottom(share), label.top(0.5), style);
            diagram.arrow(label.bottom(0.5), target.top(share), style);
          } else if (ends.get(0) > ends.get(1)) {
            diagram.backArrow(source.top(share), label.bottom(0.5), style);
            diagram.backArrow(label.top(0.5), target.bottom(share), style);
          } else {
            diagram.arrow(source.bottom(share - 0.025), label.top(0.4), style);
            diagram.backArrow(label.top(0.6), source.bottom(share + 0.025), style);
          }
        });
    return diagram.layOut();
  }

  /** Each edge has a place of its own on the side of a statement, so that no two merge. */
  private static double share(List<Integer> ends, Collection<List<Integer>> edges) {
    List<List<Integer>> all =
        edges.stream().sorted(Comparator.comparingInt(each -> each.get(0) - each.get(1))).toList();
    return (all.indexOf(ends) + 1.0) / (all.size() + 1);
  }

  private List<String> label(List<Dependence> along, UserNames names) {
    Map<String, List<String>> byDistance = new LinkedHashMap<>();
    along.forEach(
        each ->
            byDistance
                .computeIfAbsent(dependences.vectors(each), unused -> new ArrayList<>())
                .add(each.kind() + " on " + names.array(each.array())));
    List<String> lines = new ArrayList<>();
    byDistance.forEach(
        (vectors, kinds) -> {
          kinds.forEach(kind -> lines.add(Typeface.SMALL.fit(kind, WIDEST_LABEL)));
          Stream.of(vectors.split(" (?=or )", -1))
              .filter(vector -> !vector.isEmpty())
              .forEach(vector -> lines.add("\u00a0".repeat(4) + vector));
        });
    return lines;
  }

  private static Drawing box(Typeface face, List<String> lines, Color inside, Color edge) {
    int width = lines.stream().mapToInt(face::width).max().orElse(0) + 14;
    int height = lines.size() * LINE + 8;
    return new Drawing(
        width,
        height,
        graphics -> {
          Glyph.box(inside, edge).paint(graphics, new Rectangle2D.Double(0, 0, width, height));
          for (int line = 0; line < lines.size(); line++) {
            face.write(graphics, lines.get(line), Palette.INK, 7, 4 + (line + 0.5) * LINE);
          }
        });
  }
}
