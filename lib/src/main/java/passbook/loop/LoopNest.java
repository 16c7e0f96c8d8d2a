package passbook.loop;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import passbook.isl.IslMap;
import passbook.scop.Scop;
import passbook.scop.Statement;
import passbook.scop.UserNames;
import passbook.source.Internal;

/**
 * The loops of a SCoP as its present schedule has them. A dimension in which each statement has a
 * constant puts them in a sequence, and any other is a loop.
 *
 * <p>A domain counts iterations from 0, so the model of {@code for (j = i; ...)} counts {@code j -
 * i}. Here the loops of a program count what the user's counters do, or interchanging them would
 * skew them too.
 */
public final class LoopNest {
  /** Statements that agree in all dimensions before one. */
  private record Group(List<Statement> statements, int dimension) {}

  private final Scop scop;
  private final @Nullable UserNames names;
  private final Map<String, List<IslMap>> times = new HashMap<>();
  private final List<Statement> statements = new ArrayList<>();
  private final List<ScopLoop> loops = new ArrayList<>();

  private LoopNest(Scop scop, @Nullable UserNames names) {
    this.scop = scop;
    this.names = names;
    int length = 0;
    for (Statement statement : scop.statements()) {
      length = statement.schedule().outputDimensions();
      times.put(
          statement.name(),
          new ArrayList<>(
              IntStream.range(0, length)
                  .mapToObj(index -> Times.dimension(statement.schedule(), index))
                  .toList()));
    }
    List<Group> repeated = new ArrayList<>();
    Deque<Group> open = new ArrayDeque<>(List.of(new Group(scop.statements(), 0)));
    while (!open.isEmpty()) {
      Group group = open.pop();
      if (group.dimension() == length) {
        statements.addAll(group.statements());
        continue;
      }
      List<List<Statement>> parts = lastToFirst(group);
      if (parts.isEmpty()) {
        repeated.add(group);
        parts = List.of(group.statements());
      }
      parts.forEach(part -> open.push(new Group(part, group.dimension() + 1)));
    }
    repeated.forEach(group -> loops.add(loop(group)));
  }

  /** The loops of a SCoP in its present order. */
  public static LoopNest of(Scop scop) {
    return new LoopNest(scop, UserNames.of(scop));
  }

  /** Only the shape of a changed order. Its loops have no names, which are most of the work. */
  static LoopNest unnamed(Scop reordered) {
    return new LoopNest(reordered, null);
  }

  /**
   * The same SCoP in another order. It shares the names found so far, which one thread at a time
   * may use.
   */
  LoopNest under(Scop reordered) {
    synchronized (requireNonNull(names)) {
      return new LoopNest(reordered, names);
    }
  }

  /** The parts of a sequence; none if the dimension is a loop. */
  private List<List<Statement>> lastToFirst(Group group) {
    Map<Long, List<Statement>> parts = new TreeMap<>(Comparator.reverseOrder());
    for (Statement statement : group.statements()) {
      OptionalLong position = Times.onlyValue(time(statement, group.dimension()).range());
      if (position.isEmpty()) {
        return List.of();
      }
      parts.computeIfAbsent(position.getAsLong(), unused -> new ArrayList<>()).add(statement);
    }
    return List.copyOf(parts.values());
  }

  private ScopLoop loop(Group group) {
    List<String> members = group.statements().stream().map(Statement::name).toList();
    List<String> body = statements.stream().map(Statement::name).filter(members::contains).toList();
    if (names == null) {
      return new ScopLoop("", false, 0, group.dimension(), body);
    } else if (scop.hasOriginalSchedule()) {
      countAsInSource(group, names);
    }
    Statement deepest =
        group.statements().stream()
            .filter(each -> Times.onlyValue(time(each, group.dimension()).range()).isEmpty())
            .max(Comparator.comparingInt(each -> each.loops().size()))
            .orElseThrow();
    TimeFormula formula = TimeFormula.of(deepest, time(deepest, group.dimension()), names);
    return new ScopLoop(
        formula.text(), formula.isNegated(), formula.line(), group.dimension(), body);
  }

  private void countAsInSource(Group group, UserNames names) {
    Statement first = group.statements().get(0);
    for (int depth = 0; depth < first.loops().size(); depth++) {
      UserNames.Counter counter = names.counter(first.loops().get(depth));
      IslMap iteration = Times.dimension(first.domain().universe().identity(), depth);
      if (counter.isInSource() && time(first, group.dimension()).isEqual(iteration)) {
        for (Statement statement : group.statements()) {
          IslMap value = Times.dimension(names.toCounters(statement), depth);
          requireNonNull(times.get(statement.name()))
              .set(group.dimension(), Times.apply(value, counter.step() < 0 ? "-t" : "t"));
        }
        return;
      }
    }
  }

  public Scop scop() {
    return scop;
  }

  /** All loops, each before those inside it and those after it. */
  public List<ScopLoop> loops() {
    return List.copyOf(loops);
  }

  /** The statements in the order in which they stand. */
  public List<Statement> statements() {
    return List.copyOf(statements);
  }

  /** The loops that hold a statement, outermost first. */
  public List<ScopLoop> around(Statement statement) {
    return loops.stream().filter(loop -> loop.contains(statement)).toList();
  }

  /** The loops that hold a loop, outermost first. */
  public List<ScopLoop> around(ScopLoop inner) {
    return loops.stream().filter(loop -> loop.encloses(inner)).toList();
  }

  /** The loops from an outer one to an inner one, with both. */
  public List<ScopLoop> between(ScopLoop outer, ScopLoop inner) {
    return loops.stream()
        .filter(loop -> loop.equals(outer) || outer.encloses(loop))
        .filter(loop -> loop.equals(inner) || loop.encloses(inner))
        .toList();
  }

  /** From a statement's instances to the one number that rises as a loop around it runs. */
  public IslMap time(Statement statement, ScopLoop loop) {
    return time(statement, loop.dimension());
  }

  private IslMap time(Statement statement, int dimension) {
    return times(statement).get(dimension);
  }

  /** Each dimension of a statement's schedule. */
  List<IslMap> times(Statement statement) {
    return List.copyOf(requireNonNull(times.get(statement.name())));
  }

  /**
   * Where a statement's instances stand with respect to a loop: {@code [0, time]} in it, {@code
   * [-1, 0]} before it and {@code [1, 0]} after it. This makes any nest a perfect one.
   */
  List<IslMap> place(Statement statement, ScopLoop loop) {
    if (loop.contains(statement)) {
      return List.of(Times.constant(statement, 0), time(statement, loop));
    }
    int side = Integer.signum(position(statement.name()) - position(loop.statements().get(0)));
    return List.of(Times.constant(statement, side), Times.constant(statement, 0));
  }

  /** How many statements stand before one. */
  int position(String statement) {
    return statements.stream().map(Statement::name).toList().indexOf(statement);
  }

  /** A name that no other loop has: {@code j}, {@code j of line 7} or {@code j #2}. */
  public String label(ScopLoop loop) {
    List<ScopLoop> alike = loops.stream().filter(each -> each.name().equals(loop.name())).toList();
    if (alike.size() == 1) {
      return loop.name();
    }
    return alike.stream().map(ScopLoop::line).distinct().count() == alike.size()
        ? loop.name() + " of line " + loop.line()
        : loop.name() + " #" + (alike.indexOf(loop) + 1);
  }

  /** {@code for i}, or {@code for i, downwards}. */
  @Internal
  public String head(ScopLoop loop) {
    return "for " + label(loop) + (loop.isDownward() ? ", downwards" : "");
  }

  /** The loops and statements, indented. */
  @Override
  public String toString() {
    UserNames names = UserNames.of(scop);
    List<String> lines = new ArrayList<>();
    for (Statement statement : statements) {
      List<ScopLoop> around = around(statement);
      for (ScopLoop loop : around) {
        if (loop.statements().get(0).equals(statement.name())) {
          lines.add("  ".repeat(around.indexOf(loop)) + head(loop));
        }
      }
      String text = names.text(statement);
      lines.add(
          "  ".repeat(around.size())
              + names.statement(statement)
              + (text.isEmpty() ? "" : ": " + text));
    }
    return lines.stream().collect(joining("\n", "", "\n"));
  }
}
