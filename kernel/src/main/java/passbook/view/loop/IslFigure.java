package passbook.view.loop;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import passbook.isl.IslBudget;
import passbook.isl.IslException;
import passbook.isl.IslMap;
import passbook.isl.IslSet;
import passbook.scop.Sizes;
import passbook.view.draw.Drawing;
import passbook.view.draw.EdgeStyle;
import passbook.view.draw.Figure;
import passbook.view.draw.Focus;
import passbook.view.draw.Labels;
import passbook.view.draw.Palette;
import passbook.view.draw.Sheet;
import passbook.view.draw.Subject;
import passbook.view.loop.PointGrid.Cell;

/**
 * A set or a map of one to three dimensions, at small values of its parameters. A map within one
 * space is arrows, and any other has its outputs written in the points.
 */
public final class IslFigure implements Figure {
  private static final int MOST_DIMENSIONS = 3;
  private static final int MOST_PAIRS = 400;
  private static final int MOST_IN_TIP = 12;
  private static final long BUDGET = 200_000;

  /** By the number of dimensions: the value to give a parameter, and the most values on an axis. */
  private static final List<Integer> SIZES = List.of(0, 6, 4, 3);

  private static final List<Integer> WIDTHS = List.of(0, 12, 8, 4);

  private final Object value;
  private final IslSet space;
  private final Map<String, Long> sizes;
  private final boolean hasArrows;
  private final Map<List<Long>, List<List<Long>>> images = new LinkedHashMap<>();
  private final boolean isCut;

  private IslFigure(Object value, IslMap map) {
    this.value = value;
    space = map.domain().universe();
    int inputs = map.inputDimensions();
    sizes = new Sizes(map.parameters()).nearest(SIZES.get(inputs), map.params()).orElseThrow();
    hasArrows = value instanceof IslMap && space.hasSameSpace(map.range());
    IslMap all = map.fixParameters(sizes);
    IslMap shown = all.intersectDomain(corner(all.domain()));
    if (hasArrows || !shown.isSingleValued()) {
      shown = shown.intersectRange(corner(shown.range()));
    }
    isCut = !all.isSubset(shown);
    for (List<Long> pair : shown.wrap().flatten().points(MOST_PAIRS)) {
      images
          .computeIfAbsent(pair.subList(0, inputs), unused -> new ArrayList<>())
          .add(pair.subList(inputs, pair.size()));
    }
  }

  /** Empty for any other value, and for one that is empty, nested or too much to draw. */
  public static Optional<Figure> of(@Nullable Object value) {
    if (!(value instanceof IslSet) && !(value instanceof IslMap)) {
      return Optional.empty();
    }
    try {
      return IslBudget.run(
          BUDGET,
          () -> asMap(value).filter(IslFigure::isDrawable).map(map -> new IslFigure(value, map)));
    } catch (IslException tooMuch) {
      return Optional.empty();
    }
  }

  private static Optional<IslMap> asMap(Object value) {
    if (value instanceof IslSet set) {
      return set.isParams()
          ? Optional.empty()
          : Optional.of(IslMap.fromDomainAndRange(set, IslSet.parse("{ [] }")));
    }
    return Optional.of((IslMap) value);
  }

  private static boolean isDrawable(IslMap map) {
    return map.inputDimensions() > 0
        && Math.max(map.inputDimensions(), map.outputDimensions()) <= MOST_DIMENSIONS
        && !map.domain().isWrapping()
        && !map.range().isWrapping()
        && !map.isEmpty();
  }

  /** A few values on each axis, from the least, or from near some point if there is no least. */
  private static IslSet corner(IslSet set) {
    IslSet part = set;
    int count = set.dimensions();
    for (int axis = 0; axis < count; axis++) {
      IslMap coordinate =
          set.universe()
              .identity()
              .projectOutOutputs(axis + 1, count - axis - 1)
              .projectOutOutputs(0, axis);
      IslSet values = part.apply(coordinate);
      long some = values.sample().orElseThrow().get(0);
      IslSet below = values.intersect(IslSet.parse("{ [x] : x <= " + some + " }"));
      long width = WIDTHS.get(count);
      long start =
          below.isBounded() ? below.lexmin().sample().orElseThrow().get(0) : some - width / 2;
      part =
          part.intersect(
              coordinate
                  .intersectRange(
                      IslSet.parse("{ [x] : 0 <= x - (" + start + ") < " + width + " }"))
                  .domain());
    }
    return part;
  }

  @Override
  public String altText() {
    return title() + ", as " + Labels.count(images.size(), "point");
  }

  private String title() {
    return (value instanceof IslMap ? "The map" : "The set")
        + (sizes.isEmpty()
            ? ""
            : sizes.entrySet().stream()
                .map(each -> each.getKey() + " = " + each.getValue())
                .collect(joining(", ", " at ", "")));
  }

  @Override
  public String text(Focus focus) {
    return value.toString();
  }

  @Override
  public Drawing draw(Focus focus) {
    Sheet sheet = new Sheet(title());
    sheet.note(isCut ? "Only a part is shown." : "");
    PointGrid grid = new PointGrid();
    List<List<Long>> points = new ArrayList<>(images.keySet());
    if (hasArrows) {
      images.forEach(
          (from, targets) ->
              targets.forEach(
                  to -> {
                    grid.point(cell(to), "", Palette.PAPER, null, Subject.remark(to.toString()));
                    grid.arrow(cell(from), cell(to), EdgeStyle.MAPS_TO.on(sheet));
                    points.add(to);
                  }));
      if (!images.keySet().containsAll(points)) {
        sheet.key("only an output", PointGrid.disc(Palette.PAPER).inset(5, 0));
      }
    }
    String meaning =
        value instanceof IslSet
            ? "an element"
            : hasArrows ? "an input" : "an input, with what it maps to";
    sheet.key(meaning, PointGrid.disc(Palette.READ).inset(5, 0));
    images.forEach(
        (point, targets) ->
            grid.point(cell(point), label(targets), Palette.READ, null, subject(point, targets)));
    addAxes(grid, points);
    return sheet.around(List.of(grid.draw()));
  }

  private Subject subject(List<Long> point, List<List<Long>> targets) {
    String images =
        value instanceof IslMap map
            ? " -> "
                + Labels.some(
                    targets.stream().map(target -> map.rangeName() + target).toList(), MOST_IN_TIP)
            : "";
    return Subject.remark(point + images);
  }

  private String label(List<List<Long>> targets) {
    return value instanceof IslMap map && !hasArrows
        ? Labels.some(targets.stream().map(target -> map.rangeName() + target).toList(), 1)
        : "";
  }

  private static Cell cell(List<Long> point) {
    return new Cell(
        point.subList(0, point.size() - 1), point.subList(point.size() - 1, point.size()));
  }

  /** Values between the points get their rows and columns too, so that holes show. */
  private void addAxes(PointGrid grid, List<List<Long>> points) {
    List<String> names = List.of(space.space().replaceAll(".*\\[|].*", "").split(", ", -1));
    int last = names.size() - 1;
    List<List<Long>> rows = List.of(List.of());
    for (int axis = 0; axis < last; axis++) {
      List<Long> values = values(points, axis);
      rows =
          rows.stream()
              .flatMap(
                  row ->
                      values.stream()
                          .map(each -> Stream.concat(row.stream(), Stream.of(each)).toList()))
              .toList();
    }
    for (List<Long> row : rows) {
      grid.row(
          row,
          IntStream.range(0, last)
              .mapToObj(axis -> names.get(axis) + " = " + row.get(axis))
              .collect(joining(", ")),
          row.subList(0, Math.max(0, last - 1)));
    }
    values(points, last)
        .forEach(each -> grid.column(List.of(each), List.of(names.get(last) + " = " + each)));
  }

  private static List<Long> values(List<List<Long>> points, int axis) {
    List<Long> used = points.stream().map(point -> point.get(axis)).distinct().sorted().toList();
    long least = used.get(0);
    long greatest = used.get(used.size() - 1);
    return (double) greatest - least > 1.5 * WIDTHS.get(points.get(0).size())
        ? used
        : LongStream.rangeClosed(least, greatest).boxed().toList();
  }
}
