package passbook.view.loop;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import passbook.isl.IslSet;
import passbook.scop.Scop;
import passbook.scop.Sizes;
import passbook.scop.Statement;
import passbook.scop.UserNames;
import passbook.scop.order.Dependence;
import passbook.scop.order.Violation;
import passbook.source.PassbookException;
import passbook.view.draw.Drawing;
import passbook.view.draw.EdgeStyle;
import passbook.view.draw.Figure;
import passbook.view.draw.Focus;
import passbook.view.draw.Palette;
import passbook.view.draw.Sheet;
import passbook.view.draw.Typeface;
import passbook.view.loop.ShownInstances.Instance;

/** The iteration spaces of some SCoPs, at the same sizes; or of an order and an illegal one. */
public final class IterationFigure implements Figure {
  private static final int MOST_SCOPS = 4;
  private static final int MOST_STATEMENTS = 40;
  private static final int USUAL_POINTS = 40;
  private static final int MOST_POINTS = 250;
  private static final int WIDEST = 1000;
  private static final int GAP = 28;

  private final List<Scop> scops;
  private final Map<String, Long> sizes;
  private final int mostPoints;
  private final Optional<Violation> violation;
  private final UserNames names;

  private IterationFigure(
      List<Scop> scops, Map<String, Long> sizes, int mostPoints, Optional<Violation> violation) {
    this.mostPoints = mostPoints;
    this.scops = scops;
    this.sizes = sizes;
    this.violation = violation;
    names = UserNames.of(scops.get(0));
  }

  /** The sizes that are not given are chosen so that the points are few. */
  public static IterationFigure of(List<Scop> scops, Map<String, ? extends Number> given) {
    if (scops.isEmpty() || scops.size() > MOST_SCOPS) {
      throw new PassbookException(
          "iterations takes 1 to " + MOST_SCOPS + " SCoPs, not " + scops.size());
    }
    Scop first = scops.get(0);
    if (scops.stream().anyMatch(scop -> !Sizes.of(scop).equals(Sizes.of(first)))) {
      throw new PassbookException("these SCoPs have different parameters; draw each alone");
    }
    return new IterationFigure(
        scops,
        smallSizes(first, allowed(first, given)),
        given.isEmpty() ? 2 * USUAL_POINTS : MOST_POINTS,
        Optional.empty());
  }

  /** Both orders, at the sizes of the pair that is swapped. */
  public static IterationFigure of(Violation violation) {
    return new IterationFigure(
        List.of(violation.before(), violation.after()),
        violation.parameters(),
        USUAL_POINTS,
        Optional.of(violation));
  }

  private static IslSet allowed(Scop scop, Map<String, ? extends Number> given) {
    UserNames names = UserNames.of(scop);
    List<String> parameters = Sizes.of(scop).names();
    IslSet allowed = scop.context().definedBehaviour();
    for (Map.Entry<String, ? extends Number> size : given.entrySet()) {
      String name =
          names
              .findParameter(size.getKey())
              .orElseThrow(
                  () ->
                      new PassbookException(
                          "'"
                              + size.getKey()
                              + "' is not among the parameters "
                              + parameters.stream().map(names::parameter).toList()));
      allowed =
          allowed.intersect(
              IslSet.parse(
                  parameters + " -> { : " + name + " = " + size.getValue().longValue() + " }"));
    }
    if (allowed.isEmpty()) {
      throw new PassbookException(
          "the SCoP does not hold at those sizes; its guard is " + names.guard());
    }
    return allowed;
  }

  /** The largest that give few points, and at which all statements run if they can. */
  private static Map<String, Long> smallSizes(Scop scop, IslSet allowed) {
    IslSet wanted = allowed;
    for (Statement statement : scop.statements()) {
      IslSet running = wanted.intersect(statement.domain().params()).coalesce();
      wanted = running.isEmpty() ? wanted : running;
    }
    Map<String, Long> best = Sizes.of(scop).nearest(2, wanted).orElseThrow();
    for (long size = 3; size <= 8; size++) {
      Map<String, Long> larger = Sizes.of(scop).nearest(size, wanted).orElseThrow();
      if (!larger.equals(best)
          && !new ShownInstances(scop, larger, USUAL_POINTS, List.of()).isWhole()) {
        break;
      }
      best = larger;
    }
    return best;
  }

  @Override
  public String altText() {
    return title()
        + violation
            .map(found -> ": " + found)
            .orElse(", as points that are numbered in the order in which they run");
  }

  private String title() {
    return (violation.isPresent() ? "An illegal order of " : "Iterations of ")
        + names.function()
        + (sizes.isEmpty() ? "" : " at " + names.parameters(sizes));
  }

  @Override
  public String text(Focus focus) {
    return violation
        .map(String::valueOf)
        .orElseGet(
            () ->
                scops.stream()
                    .map(scop -> space(scop).text())
                    .collect(joining("\n", title() + "\n", "")));
  }

  @Override
  public Drawing draw(Focus focus) {
    Sheet sheet = new Sheet(title());
    violation.ifPresent(found -> sheet.lead(sentence(found)));
    if (scops.stream().anyMatch(scop -> scop.statements().size() > MOST_STATEMENTS)) {
      sheet.note("More than " + MOST_STATEMENTS + " statements are not drawn.");
      return sheet.around(List.of());
    }
    sheet.note("Each point is one run of a statement. Its number is its place in the order.");
    List<Drawing> panels = new ArrayList<>();
    for (Scop scop : scops) {
      IterationSpace space = space(scop);
      if (violation.isPresent()) {
        space.join(swapped(), EdgeStyle.BROKEN, sheet);
        sheet.note("The dependence is " + violation.get().dependence().in(names) + ".");
      } else {
        for (Dependence dependence : Dependence.allIn(scop)) {
          space.join(dependence, sheet);
          if (dependence.kind() != Dependence.Kind.FLOW) {
            sheet.note("A pair has one arrow: flow hides anti, and both hide output.");
          }
        }
      }
      String heading =
          (scops.size() == 1
                  ? "Loops"
                  : scops.size() > 2
                      ? "#" + (panels.size() + 1)
                      : panels.isEmpty() ? "Before" : "After")
              + ": "
              + space.loops();
      Drawing head =
          new Drawing(
              Typeface.BOLD.width(heading),
              24,
              graphics -> Typeface.BOLD.write(graphics, heading, Palette.INK, 0, 12));
      panels.add(Drawing.stack(List.of(head, space.draw(sheet))));
    }
    return sheet.around(
        panels.stream().mapToInt(panel -> panel.width() + GAP).sum() > WIDEST
            ? panels
            : List.of(sideBySide(panels)));
  }

  private static String sentence(Violation violation) {
    String text = violation.toString();
    return text.replaceFirst("^with", "With").replaceFirst("^line", "Line") + ".";
  }

  private IterationSpace space(Scop scop) {
    return new IterationSpace(scop, new ShownInstances(scop, sizes, mostPoints, swapped()));
  }

  private List<Instance> swapped() {
    return violation
        .map(
            found ->
                List.of(
                    new Instance(found.dependence().source().name(), found.source()),
                    new Instance(found.dependence().target().name(), found.target())))
        .orElse(List.of());
  }

  private static Drawing sideBySide(List<Drawing> panels) {
    return new Drawing(
        panels.stream().mapToInt(panel -> panel.width() + GAP).sum() - GAP,
        panels.stream().mapToInt(Drawing::height).max().orElse(0),
        graphics -> {
          int left = 0;
          for (Drawing panel : panels) {
            panel.paint(graphics, left, 0);
            left += panel.width() + GAP;
          }
        });
  }
}
