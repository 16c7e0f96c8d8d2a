package passbook.loop.code;

import static java.util.stream.Collectors.toSet;
import static passbook.isl.AstExpression.Operator.AND;
import static passbook.isl.AstExpression.Operator.AT_MOST;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import passbook.ir.IrInstruction;
import passbook.isl.AstExpression;
import passbook.isl.AstNode;
import passbook.isl.AstNode.For;
import passbook.isl.AstNode.Instance;
import passbook.isl.IslSet;
import passbook.loop.code.Elements.Place;
import passbook.scop.Access;
import passbook.scop.ScopArray;

/**
 * Finds the rows and elements that can be read ahead of a loop. The JIT compiler leaves them
 * inside, since it cannot tell that arrays are distinct. Only what the loop's first iteration is
 * sure to read comes out, so that nothing is read out of bounds.
 *
 * @param reached the values of the parameters and counters with which this place may be reached
 * @param isGuarded whether the guard has held; if not, nothing may come out
 */
record Hoisting(
    IslSet reached, MethodInputs inputs, Function<Instance, Piece> pieces, boolean isGuarded) {
  Hoisting where(AstExpression condition, String... counters) {
    return new Hoisting(reached.intersect(values(condition, counters)), inputs, pieces, isGuarded);
  }

  Hoisting inside(For loop) {
    AstExpression counter = new AstExpression.Name(loop.counter());
    boolean rises = loop.step() > 0;
    return where(
        AND.of(
            AT_MOST.of(rises ? loop.first() : loop.last(), counter),
            AT_MOST.of(counter, rises ? loop.last() : loop.first())),
        loop.counter());
  }

  /** The test that a loop has a first iteration. */
  static AstExpression runs(For loop) {
    return loop.step() > 0
        ? AT_MOST.of(loop.first(), loop.last())
        : AT_MOST.of(loop.last(), loop.first());
  }

  boolean surelyRuns(For loop) {
    return reached.isSubset(values(runs(loop)));
  }

  private IslSet values(AstExpression condition, String... counters) {
    List<String> names = new ArrayList<>(reached.parameters());
    names.addAll(List.of(counters));
    return IslSet.parse(names + " -> { : " + Indices.forIsl(condition) + " }");
  }

  /** For each access, as many of its subscripts as do not change in a loop. */
  Set<Place> invariants(For loop) {
    Set<Place> found = new LinkedHashSet<>();
    if (isGuarded) {
      Set<ScopArray> written =
          Renaming.instances(loop.body())
              .flatMap(instance -> pieces.apply(instance).accesses().stream())
              .filter(Access::isWrite)
              .map(Access::array)
              .collect(toSet());
      collect(loop, List.of(), written, found);
    }
    return found;
  }

  private void collect(For loop, List<String> outer, Set<ScopArray> written, Set<Place> found) {
    List<String> changing = new ArrayList<>(outer);
    changing.add(loop.counter());
    Hoisting inside = inside(loop);
    for (AstNode node : loop.body()) {
      if (node instanceof For inner && inside.surelyRuns(inner)) {
        inside.collect(inner, changing, written, found);
      } else if (node instanceof Instance instance) {
        Piece piece = pieces.apply(instance);
        for (Access access : piece.accesses()) {
          Place place = new Place(access.array(), piece.subscripts(access, instance));
          int fixed = fixedSubscripts(place, changing, !written.contains(access.array()));
          if (fixed > 0 && isUnconditional(access, piece) && !inputs.isField(access.array())) {
            found.add(place.row(fixed));
          }
        }
      }
    }
  }

  private int fixedSubscripts(Place place, List<String> changing, boolean isReadOnly) {
    int fixed =
        (int)
            place.subscripts().stream()
                .takeWhile(each -> changing.stream().noneMatch(name -> Affine.mentions(each, name)))
                .count();
    return fixed == place.subscripts().size() && isReadOnly
        ? fixed
        : Math.min(fixed, inputs.depth(place.array()) - 1);
  }

  private static boolean isUnconditional(Access access, Piece piece) {
    IrInstruction instruction = access.instruction();
    return !piece.statement.isRegion()
        || (instruction != null
            && !access.originalArray().isScalar()
            && piece.statement.instructions().contains(instruction));
  }
}
