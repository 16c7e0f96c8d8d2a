package passbook.view.loop;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import java.awt.Color;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import passbook.isl.IslMap;
import passbook.loop.LoopNest;
import passbook.loop.ScopLoop;
import passbook.scop.Scop;
import passbook.scop.Statement;
import passbook.scop.UserNames;
import passbook.scop.order.Dependence;
import passbook.view.draw.Drawing;
import passbook.view.draw.EdgeStyle;
import passbook.view.draw.Palette;
import passbook.view.draw.Sheet;
import passbook.view.draw.Subject;
import passbook.view.loop.PointGrid.Cell;
import passbook.view.loop.ShownInstances.Instance;
import passbook.view.zone.ScopLabels;
import passbook.view.zone.ScopSubjects;

/**
 * One SCoP's instances as a grid. A point's place follows from the source's loops, so it stays put
 * when the order changes: the innermost loop runs across, and the others down. Only skewing moves
 * it.
 */
final class IterationSpace {
  private static final int MOST_ARROWS = 600;
  private static final List<Color> HUES =
      List.of(
          Palette.SKY, Palette.ORANGE, Palette.GREEN, Palette.PURPLE, Palette.MARK, Palette.MUTED);

  private final Scop scop;
  private final UserNames names;
  private final LoopNest nest;
  private final ShownInstances sample;
  private final List<Instance> order;
  private final Map<String, List<String>> axes = new HashMap<>();
  private final Map<Instance, List<Long>> coordinates = new HashMap<>();
  private final Map<Instance, List<Object>> tiles = new HashMap<>();
  private final Map<Instance, Subject> points = new HashMap<>();
  private final PointGrid grid = new PointGrid();
  private final Set<List<Instance>> joined = new LinkedHashSet<>();
  private final ScopSubjects subjects;

  IterationSpace(Scop scop, ShownInstances sample) {
    this.scop = scop;
    this.sample = sample;
    names = UserNames.of(scop);
    subjects = new ScopSubjects(scop, names);
    nest = LoopNest.of(scop);
    order = sample.inOrder();
    for (Statement statement : scop.statements()) {
      findCoordinates(statement);
      for (ScopLoop loop : nest.around(statement)) {
        if (loop.isOverTiles()) {
          sample
              .image(nest.time(statement, loop))
              .forEach(
                  (instance, tile) ->
                      tiles
                          .computeIfAbsent(instance, unused -> new ArrayList<>())
                          .add(List.of(loop, tile)));
        }
      }
    }
  }

  /** The user's counters, or what they have become if a perfect nest is skewed. */
  private void findCoordinates(Statement statement) {
    List<String> counters = names.counters(statement);
    IslMap values = names.toCounters(statement);
    boolean isPerfect =
        scop.statements().stream()
            .allMatch(
                each ->
                    each.loops().equals(statement.loops())
                        && nest.around(each).equals(nest.around(statement)));
    List<ScopLoop> loops =
        nest.around(statement).stream().filter(loop -> !loop.isOverTiles()).toList();
    boolean isSkewed = loops.stream().anyMatch(loop -> !counters.contains(loop.name()));
    if (isPerfect && isSkewed && loops.size() == counters.size()) {
      IslMap turn = IslMap.parse("{ [t] -> [-t] }");
      IslMap skewed =
          loops.stream()
              .map(
                  loop ->
                      loop.isDownward()
                          ? nest.time(statement, loop).applyRange(turn)
                          : nest.time(statement, loop))
              .reduce(IslMap::flatRangeProduct)
              .orElseThrow();
      if (skewed.intersectDomain(statement.domain()).isInjective()) {
        axes.put(statement.name(), loops.stream().map(ScopLoop::name).toList());
        coordinates.putAll(sample.image(skewed));
        return;
      }
    }
    axes.put(statement.name(), counters);
    coordinates.putAll(sample.image(values));
  }

  /** A single loop has a row for each statement. */
  private int outerLoops() {
    return Math.max(0, scop.depth() - 1);
  }

  private Cell cell(Instance instance) {
    Statement statement = statement(instance);
    List<Long> values = requireNonNull(coordinates.get(instance));
    if (scop.depth() <= 1) {
      return new Cell(List.of((long) scop.statements().indexOf(statement)), values);
    }
    List<Long> key = new ArrayList<>();
    for (int depth = 0; depth <= scop.depth(); depth++) {
      key.add(depth <= values.size() ? position(statement, depth) : 0);
      key.add(depth < values.size() ? values.get(depth) : 0);
    }
    return new Cell(key.subList(0, 2 * outerLoops()), key.subList(2 * outerLoops(), key.size()));
  }

  /** Which of the statements and loops at some depth of the source holds a statement. */
  private long position(Statement statement, int depth) {
    Function<Statement, Object> item =
        each -> depth < each.loops().size() ? each.loops().get(depth) : each.name();
    return scop.statements().stream()
        .filter(each -> depth == 0 || each.loops().contains(statement.loops().get(depth - 1)))
        .map(item)
        .distinct()
        .toList()
        .indexOf(item.apply(statement));
  }

  private Statement statement(Instance instance) {
    return scop.statement(instance.statement()).orElseThrow();
  }

  /** Joins the pairs of a dependence that have no arrow yet. */
  void join(Dependence dependence, Sheet sheet) {
    for (List<Instance> pair : sample.pairs(dependence)) {
      if (joined.size() == MOST_ARROWS) {
        sheet.note("Only " + MOST_ARROWS + " arrows are drawn.");
        return;
      }
      join(pair, DependenceFigure.style(dependence.kind()), sheet);
    }
  }

  void join(List<Instance> pair, EdgeStyle style, Sheet sheet) {
    if (joined.add(pair)) {
      grid.arrow(cell(pair.get(0)), cell(pair.get(1)), style.on(sheet));
    }
  }

  Drawing draw(Sheet sheet) {
    for (Statement statement : scop.statements().stream().limit(HUES.size()).toList()) {
      sheet.key(
          ScopLabels.quotation(names, statement), PointGrid.disc(colour(statement)).inset(5, 0));
    }
    if (scop.statements().size() > HUES.size()) {
      sheet.key("other statements", PointGrid.disc(Palette.PAPER).inset(5, 0));
    }
    if (!tiles.isEmpty()) {
      sheet.key("a tile: T1 runs first", PointGrid.TILE);
      sheet.note(
          new HashSet<>(tiles.values()).size() > 1
              ? ""
              : "All points lie in one tile. Tiles of 2 or 3 would show borders.");
    }
    sheet.note(
        sample.isWhole()
            ? ""
            : "Only some iterations of the longer loops are shown, and only those are numbered.");
    int tilesEntered = 0;
    for (int index = 0; index < order.size(); index++) {
      Instance instance = order.get(index);
      List<Object> tile = tiles.get(instance);
      if (tile != null && (index == 0 || !tile.equals(tiles.get(order.get(index - 1))))) {
        tilesEntered++;
      }
      grid.point(
          cell(instance),
          String.valueOf(index + 1),
          colour(statement(instance)),
          tile == null ? null : "T" + tilesEntered,
          subject(instance));
    }
    order.stream().collect(groupingBy(instance -> cell(instance).row())).forEach(this::labelRow);
    order.stream()
        .collect(groupingBy(instance -> cell(instance).column()))
        .forEach(this::labelColumn);
    return grid.draw();
  }

  /** Its inputs are the instances whose arrows lead to it. */
  private Subject subject(Instance instance) {
    return point(instance)
        .needing(
            joined.stream()
                .filter(pair -> pair.get(1).equals(instance))
                .flatMap(pair -> point(pair.get(0)).names().stream())
                .toList());
  }

  private Subject point(Instance instance) {
    return points.computeIfAbsent(
        instance,
        unused -> subjects.instance(statement(instance), instance.iteration(), sample.sizes()));
  }

  private Color colour(Statement statement) {
    int index = scop.statements().indexOf(statement);
    return index < HUES.size() ? Palette.tint(HUES.get(index), 0.35) : Palette.PAPER;
  }

  private void labelRow(List<Long> key, List<Instance> instances) {
    String counters = counters(instances, 0, outerLoops());
    String statement =
        scop.depth() <= 1 ? names.statement(statement(instances.get(0))) : onlyStatement(instances);
    grid.row(
        key,
        counters + (counters.isEmpty() || statement.isEmpty() ? "" : ", ") + statement,
        key.subList(0, Math.max(0, key.size() - (scop.depth() == 2 ? 1 : 2))));
  }

  private void labelColumn(List<Long> key, List<Instance> instances) {
    String statement = scop.depth() <= 1 ? "" : onlyStatement(instances);
    String counter = counters(instances, outerLoops(), scop.depth());
    grid.column(
        key,
        scop.depth() <= 1 || scop.statements().size() == 1
            ? List.of(counter)
            : List.of(statement, counter));
  }

  private String onlyStatement(List<Instance> instances) {
    return scop.statements().size() > 1
            && instances.stream().map(Instance::statement).distinct().count() == 1
        ? names.statement(statement(instances.get(0))).replaceFirst("^Stmt_", "")
        : "";
  }

  /** {@code i = 0, j = 1}. Loops that share a place give both their names. */
  private String counters(List<Instance> instances, int from, int to) {
    List<String> parts = new ArrayList<>();
    for (int depth : IntStream.range(from, to).toArray()) {
      List<Instance> deep =
          instances.stream().filter(each -> depth < each.iteration().size()).toList();
      if (!deep.isEmpty()) {
        parts.add(
            deep.stream()
                    .map(each -> requireNonNull(axes.get(each.statement())).get(depth))
                    .distinct()
                    .collect(joining(" or "))
                + " = "
                + requireNonNull(coordinates.get(deep.get(0))).get(depth));
      }
    }
    return String.join(", ", parts);
  }

  /** The loops around the deepest statement, outermost first. */
  String loops() {
    return scop.statements().stream()
        .map(nest::around)
        .max(Comparator.comparingInt(List::size))
        .orElse(List.of())
        .stream()
        .map(loop -> loop.name() + (loop.isDownward() ? " downwards" : ""))
        .collect(joining(", "));
  }

  String text() {
    return IntStream.range(0, order.size())
        .mapToObj(
            index ->
                (index + 1)
                    + ". "
                    + names.instance(
                        statement(order.get(index)), order.get(index).iteration(), sample.sizes())
                    + "\n")
        .collect(
            joining(
                "", nest.toString(), sample.isWhole() ? "" : "Only some iterations are listed.\n"));
  }
}
