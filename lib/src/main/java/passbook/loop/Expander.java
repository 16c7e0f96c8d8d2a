package passbook.loop;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.function.Predicate;
import java.util.stream.Stream;
import passbook.ir.IrBlock;
import passbook.isl.IslMap;
import passbook.isl.IslSet;
import passbook.scop.Access;
import passbook.scop.Scop;
import passbook.scop.ScopArray;
import passbook.scop.ScopNames;
import passbook.scop.Statement;
import passbook.scop.UserNames;
import passbook.scop.order.Dependence;

/**
 * Scalar expansion. A scalar whose values stay within one iteration of some outer loops gets an
 * element for each such iteration, as in {@code sum[i][j]}. Any other gets one for each of its
 * values, and each read finds its own by the flow of data, as in {@code total[i - 1]}.
 *
 * <p>The scalar remains for what crosses the border of the SCoP: a read that no write precedes
 * still reads it, and the last write of one that escapes still writes it.
 */
final class Expander {
  /**
   * Where a scalar is to live.
   *
   * @param writes by statement, from instances to the subscripts of their elements; likewise {@code
   *     reads}
   */
  private record Layout(
      ScopArray scalar, int dimensions, Map<String, IslMap> writes, Map<String, IslMap> reads) {}

  private final Scop scop;
  private final List<Dependence> dependences;

  Expander(Scop scop) {
    this.scop = scop;
    dependences = Dependence.allIn(scop);
  }

  /**
   * An edit may have put other things into a scalar, which the flow of one value does not explain.
   */
  static boolean canExpand(Scop scop, ScopArray array) {
    return array.isScalar()
        && users(scop, array, Access::isWrite).stream()
            .anyMatch(writer -> !writer.loops().isEmpty())
        && users(
                scop,
                array,
                access ->
                    !access.originalArray().equals(array) || access.kind() == Access.Kind.MAY_WRITE)
            .isEmpty();
  }

  private static List<Statement> users(Scop scop, ScopArray array, Predicate<Access> how) {
    return scop.statements().stream()
        .filter(each -> !instances(each, array, how).isEmpty())
        .toList();
  }

  private static IslSet instances(Statement statement, ScopArray array, Predicate<Access> how) {
    return statement.accesses().stream()
        .filter(access -> access.array().equals(array) && how.test(access))
        .map(access -> access.relation().domain().intersect(statement.domain()))
        .reduce(statement.domain().empty(), IslSet::union);
  }

  Scop expand(List<ScopArray> scalars) {
    List<List<Layout>> groups = new ArrayList<>();
    Scop result = scop;
    for (ScopArray scalar : scalars) {
      Layout layout = layout(scalar);
      if (layout.dimensions() == 0) {
        // One value is all that is ever read, so the other writes can go.
        result = moved(result, layout, scalar);
        continue;
      }
      groups.stream()
          .filter(group -> group.stream().allMatch(other -> canShare(layout, other)))
          .findFirst()
          .ifPresentOrElse(
              group -> group.add(layout), () -> groups.add(new ArrayList<>(List.of(layout))));
    }
    for (List<Layout> group : groups) {
      ScopArray array = newArray(result, group);
      result = result.withArray(array);
      for (Layout layout : group) {
        result = moved(result, layout, array);
      }
    }
    return result;
  }

  private Layout layout(ScopArray scalar) {
    if (flows(scalar).isEmpty()) {
      return new Layout(scalar, 0, Map.of(), Map.of());
    }
    Map<String, IslMap> writes = new LinkedHashMap<>();
    Map<String, IslMap> reads = new LinkedHashMap<>();
    // A PHI's value needs no more elements than the way into it, and can then share them.
    int depth =
        scop.array(scalar.base(), ScopArray.Kind.PHI)
            .filter(phi -> !flows(phi).isEmpty())
            .map(this::privateDepth)
            .filter(outer -> outer > 0)
            .map(outer -> Math.min(outer, privateDepth(scalar)))
            .orElseGet(() -> privateDepth(scalar));
    if (depth > 0) {
      users(scop, scalar, Access::isWrite)
          .forEach(each -> writes.put(each.name(), outer(each, depth)));
      users(scop, scalar, Access::isRead)
          .forEach(each -> reads.put(each.name(), outer(each, depth)));
      return new Layout(scalar, depth, writes, reads);
    }
    // A value has one statement that writes it, and a PHI has one that reads it.
    boolean isValue = scalar.kind() == ScopArray.Kind.VALUE;
    Statement home = isValue ? flows(scalar).get(0).source() : flows(scalar).get(0).target();
    IslMap own = outer(home, home.loops().size());
    for (Dependence flow : flows(scalar)) {
      IslMap written = isValue ? own : flow.relation().applyRange(own);
      writes.merge(flow.source().name(), written, IslMap::union);
      reads.merge(
          flow.target().name(), flow.relation().reverse().applyRange(written), IslMap::union);
    }
    return new Layout(scalar, home.loops().size(), writes, reads);
  }

  /** How many loops hold all of a scalar's accesses, and carry none of its values. */
  private int privateDepth(ScopArray scalar) {
    List<Statement> users = users(scop, scalar, access -> true);
    List<IrBlock> loops = users.get(0).loops();
    for (int depth = 0; depth < loops.size(); depth++) {
      int level = depth;
      if (users.stream().anyMatch(each -> each.loops().indexOf(loops.get(level)) != level)
          || flows(scalar).stream()
              .anyMatch(flow -> !flow.relation().isSubset(flow.relation().equate(level, level)))) {
        return depth;
      }
    }
    return loops.size();
  }

  /** From a statement's instances to the iterations of its outermost loops. */
  private static IslMap outer(Statement statement, int depth) {
    return Times.joined(
        statement,
        List.of(
            statement
                .domain()
                .universe()
                .identity()
                .projectOutOutputs(depth, statement.loops().size() - depth)));
  }

  private List<Dependence> flows(ScopArray scalar) {
    return dependences(scalar, Dependence.Kind.FLOW);
  }

  private List<Dependence> dependences(ScopArray scalar, Dependence.Kind kind) {
    return dependences.stream()
        .filter(each -> each.kind() == kind && each.array().equals(scalar))
        .toList();
  }

  /** The values of one variable, such as {@code sum} and {@code PHI sum}, mostly take turns. */
  private boolean canShare(Layout one, Layout other) {
    return one.dimensions() == other.dimensions()
        && one.scalar().elementType().equals(other.scalar().elementType())
        && variable(one).equals(variable(other))
        && !overwrites(one, other)
        && !overwrites(other, one);
  }

  /** Whether one scalar is written to an element while that holds a value of another. */
  private boolean overwrites(Layout intruder, Layout owner) {
    for (Dependence flow : flows(owner.scalar())) {
      IslMap element = requireNonNull(owner.writes().get(flow.source().name()));
      for (Statement writer : scop.statements()) {
        IslMap written = intruder.writes().get(writer.name());
        if (written != null) {
          IslMap notBefore =
              element
                  .applyRange(written.intersectDomain(writer.domain()).reverse())
                  .subtract(flow.source().schedule().lexGreater(writer.schedule()));
          if (writer.name().equals(flow.source().name()) && sendOneValue(writer, intruder, owner)) {
            notBefore = notBefore.subtract(writer.domain().identity());
          }
          if (!notBefore
              .applyRange(writer.schedule().lexLess(flow.target().schedule()))
              .intersect(flow.relation())
              .isEmpty()) {
            return true;
          }
        }
      }
    }
    return false;
  }

  /** Whether a statement writes the same to two scalars, as it does with a sum and its PHI. */
  private static boolean sendOneValue(Statement writer, Layout one, Layout other) {
    return writer.accesses().stream()
            .filter(Access::isWrite)
            .filter(
                access ->
                    access.array().equals(one.scalar()) || access.array().equals(other.scalar()))
            .flatMap(
                access ->
                    access.incoming().isEmpty()
                        ? Stream.of(access.array().base())
                        : access.incoming().stream().map(Access.Incoming::value))
            .distinct()
            .count()
        == 1;
  }

  private String variable(Layout layout) {
    UserNames names = UserNames.of(scop);
    return names.hasSource()
        ? names.expression(layout.scalar().base())
        : layout.scalar().base().name();
  }

  private ScopArray newArray(Scop present, List<Layout> group) {
    Layout first = group.get(0);
    IslSet elements =
        group.stream()
            .flatMap(layout -> layout.writes().entrySet().stream())
            .map(
                write ->
                    scop.statement(write.getKey()).orElseThrow().domain().apply(write.getValue()))
            .reduce(IslSet::union)
            .orElseThrow()
            .intersectParams(scop.context().definedBehaviour());
    IslSet lengths = lengths(elements);
    List<String> sizes = new ArrayList<>();
    for (int index = 0; index < first.dimensions(); index++) {
      OptionalLong length = Times.onlyValue(Times.dimension(lengths.identity(), index).range());
      sizes.add(length.isPresent() ? String.valueOf(length.getAsLong()) : "*");
    }
    String stem = variable(first).matches("[A-Za-z][\\w.]*") ? variable(first) : "value";
    String name =
        new ScopNames(present.arrays().stream().map(ScopArray::name).toList())
            .claim("MemRef_" + stem + "Array");
    return ScopArray.scratch(name, first.scalar().elementType(), scop.function().layout(), sizes);
  }

  /** One more than the greatest subscript in each dimension. */
  static IslSet lengths(IslSet elements) {
    IslSet lengths = IslSet.parse("{ [] }");
    for (int index = 0; index < elements.dimensions(); index++) {
      lengths =
          lengths
              .product(
                  Times.apply(Times.dimension(elements.identity(), index), "t + 1")
                      .range()
                      .lexmax())
              .flatten();
    }
    return lengths.coalesce();
  }

  private Scop moved(Scop present, Layout layout, ScopArray array) {
    List<Statement> statements = new ArrayList<>();
    for (Statement statement : present.statements()) {
      List<Access> accesses = new ArrayList<>();
      for (Access access : statement.accesses()) {
        accesses.addAll(
            access.array().equals(layout.scalar())
                ? moved(statement, access, layout, array)
                : List.of(access));
      }
      statements.add(statement.withAccesses(accesses));
    }
    return present.withStatements(statements);
  }

  /** The part of an access that goes to the array, and the part that stays with the scalar. */
  private List<Access> moved(Statement statement, Access access, Layout layout, ScopArray array) {
    ScopArray scalar = layout.scalar();

    IslSet all = statement.domain().intersect(access.relation().domain());
    IslSet moving = all;
    IslSet staying = all.empty();
    if (access.isRead()) {
      staying = without(all, flows(scalar).stream().map(flow -> flow.relation().range()).toList());
      moving = all.subtract(staying);
    } else if (escapes(scalar)) {
      staying =
          without(
              all,
              dependences(scalar, Dependence.Kind.OUTPUT).stream()
                  .map(output -> output.relation().domain())
                  .toList());
    }
    List<Access> parts = new ArrayList<>();
    IslMap elements = (access.isRead() ? layout.reads() : layout.writes()).get(statement.name());
    if (elements != null) {
      parts.add(
          access.redirected(
              array,
              tidy(elements.intersectDomain(moving), statement).withRangeName(array.name())));
    }
    if (!staying.intersectParams(scop.context().definedBehaviour()).isEmpty()) {
      parts.add(
          access.redirected(scalar, tidy(access.relation().intersectDomain(staying), statement)));
    }
    return parts;
  }

  private boolean escapes(ScopArray scalar) {
    return scalar.kind() == ScopArray.Kind.EXIT_PHI
        || (scalar.kind() == ScopArray.Kind.VALUE && scop.escapes(scalar.base()));
  }

  private static IslSet without(IslSet all, List<IslSet> others) {
    return others.stream().filter(all::hasSameSpace).reduce(all, IslSet::subtract);
  }

  private static IslMap tidy(IslMap relation, Statement statement) {
    return relation.coalesce().gistDomain(statement.domain()).coalesce();
  }
}
