package passbook.loop.code;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import passbook.isl.AstExpression;
import passbook.isl.AstNode;
import passbook.isl.IslAst;
import passbook.isl.IslMap;
import passbook.isl.IslSet;
import passbook.scop.Access;
import passbook.scop.Statement;
import passbook.scop.UserNames;

/**
 * Those instances of a statement in which the same accesses take place.
 *
 * <p>isl tells a generated statement which point it is. So a piece's points have the user's
 * counters and the subscripts as further dimensions, and isl writes those in terms of the new loops
 * too.
 */
final class Piece {
  private interface Subscript {
    AstExpression at(AstNode.Instance instance);
  }

  private static final int MOST_PIECES = 32;

  final Statement statement;
  private final IslSet instances;

  /** From the instances to each dimension of a point. The user's counters come first. */
  private final List<IslMap> dimensions = new ArrayList<>();

  /** For each loop, where its counter starts, and what it adds in each iteration. */
  private final List<Integer> starts = new ArrayList<>();

  private final List<Long> steps = new ArrayList<>();
  private final IdentityHashMap<Access, List<Subscript>> subscripts = new IdentityHashMap<>();

  private Piece(Statement statement, IslSet instances, UserNames names) {
    this.statement = statement;
    this.instances = instances;
    dimensions.addAll(split(names.toCounters(statement)));
    List<IslMap> iterations = split(instances.universe().identity());
    for (int depth = 0; depth < iterations.size(); depth++) {
      long step = names.counter(statement.loops().get(depth)).step();
      IslMap start = IslMap.parse("{ [counter, turn] -> value[counter + " + -step + " * turn] }");
      steps.add(step);
      starts.add(
          position(
              dimensions.get(depth).flatRangeProduct(iterations.get(depth)).applyRange(start)));
    }
    for (Access access : statement.accesses()) {
      IslMap relation = access.relation().intersectDomain(instances);
      if (!relation.isSingleValued()) {
        throw new Unwritable(
            "one access of " + names.array(access.array()) + " covers several elements");
      } else if (!relation.isEmpty()) {
        subscripts.put(
            access, split(relation).stream().map(each -> subscript(each, access, names)).toList());
      }
    }
  }

  static List<Piece> of(Statement statement, IslSet context, UserNames names) {
    List<IslSet> parts = List.of(statement.domain().intersectParams(context));
    for (Access access : statement.accesses()) {
      IslSet reach = access.relation().domain();
      parts =
          parts.stream()
              .flatMap(
                  part ->
                      part.isSubset(reach)
                          ? Stream.of(part)
                          : Stream.of(part.intersect(reach), part.subtract(reach)))
              .filter(part -> !part.isEmpty())
              .toList();
      if (parts.size() > MOST_PIECES) {
        throw new Unwritable(names.statement(statement) + " has too many partial accesses");
      }
    }
    return parts.stream().map(part -> new Piece(statement, part.coalesce(), names)).toList();
  }

  private List<IslMap> split(IslMap map) {
    int count = map.outputDimensions();
    return IntStream.range(0, count)
        .mapToObj(
            index ->
                map.projectOutOutputs(index + 1, count - index - 1).projectOutOutputs(0, index))
        .map(one -> one.intersectDomain(instances).withRangeName("value"))
        .toList();
  }

  /** One that has cases is written in the counters, or isl would cut the loops up by its cases. */
  private Subscript subscript(IslMap values, Access access, UserNames names) {
    if (access.relation().disjunctCount() <= 1
        || values.gistDomain(instances).coalesce().disjunctCount() <= 1) {
      int position = position(values);
      return instance -> instance.point().get(position);
    }
    List<String> counters =
        IntStream.range(0, steps.size()).mapToObj(depth -> "passbook_counter" + depth).toList();
    IslSet point = IslSet.parse(counters + " -> { " + counters + " }").withName(statement.name());
    IslSet value = point.apply(values.applyDomain(names.toCounters(statement))).coalesce();
    AstExpression formula = IslAst.least(value, value.params().coalesce());
    return instance -> {
      AstExpression result = formula;
      for (int depth = 0; depth < counters.size(); depth++) {
        result =
            Affine.replace(result, counters.get(depth), 1, Affine.of(instance.point().get(depth)));
      }
      return result;
    };
  }

  private int position(IslMap dimension) {
    for (int index = 0; index < dimensions.size(); index++) {
      if (dimensions.get(index).isEqual(dimension)) {
        return index;
      }
    }
    dimensions.add(dimension);
    return dimensions.size() - 1;
  }

  /** From its points, under a name, to their times. */
  IslMap schedule(String name) {
    IslMap points = IslMap.fromDomainAndRange(instances, IslSet.parse("{ [] }"));
    for (IslMap dimension : dimensions) {
      points = points.flatRangeProduct(dimension);
    }
    return points.reverse().applyRange(statement.schedule()).withDomainName(name).coalesce();
  }

  List<Access> accesses() {
    return statement.accesses().stream().filter(subscripts::containsKey).toList();
  }

  List<AstExpression> subscripts(Access access, AstNode.Instance instance) {
    return subscripts.getOrDefault(access, List.of()).stream()
        .map(each -> each.at(instance))
        .toList();
  }

  /** The values of the user's counters, outermost first. */
  List<AstExpression> counters(AstNode.Instance instance) {
    return instance.point().subList(0, steps.size());
  }

  /** How often one of the statement's loops has gone round. */
  AstExpression iteration(int depth, AstNode.Instance instance) {
    long step = steps.get(depth);
    AstExpression gone =
        Affine.of(instance.point().get(depth))
            .minus(Affine.of(instance.point().get(starts.get(depth))))
            .times(Long.signum(step))
            .expression();
    return Math.abs(step) == 1
        ? gone
        : AstExpression.Operator.DIVIDE.of(gone, new AstExpression.Constant(Math.abs(step)));
  }
}
