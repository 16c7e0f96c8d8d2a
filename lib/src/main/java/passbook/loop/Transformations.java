package passbook.loop;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import passbook.isl.IslBudget;
import passbook.scop.Scop;
import passbook.scop.Statement;
import passbook.scop.UserNames;
import passbook.scop.order.Violation;
import passbook.source.Internal;
import passbook.source.PassbookException;

/**
 * Transformations by hand, of loops that are given by name. Each returns a SCoP that keeps every
 * dependence, or throws {@link IllegalOrder}.
 */
@Internal
public final class Transformations {
  private static final String NESTED = "lie one inside another";

  private final Dependences dependences;
  private final LoopNest nest;
  private final LoopNames loops;

  public Transformations(Scop scop) {
    dependences = Dependences.of(scop);
    nest = dependences.nest();
    loops = new LoopNames(nest);
  }

  /** Why a transformation is refused; empty if it is not. */
  public static Optional<Violation> refusal(Supplier<Scop> transformation) {
    try {
      Scop unused = transformation.get();
      return Optional.empty();
    } catch (IllegalOrder refused) {
      return Optional.of(refused.violation());
    }
  }

  /** What a transformation gives, legal or not. */
  public static Scop force(Supplier<Scop> transformation) {
    try {
      return transformation.get();
    } catch (IllegalOrder refused) {
      return refused.violation().after();
    }
  }

  public Scop interchange(String one, String other) {
    List<ScopLoop> pair = loops.choose(List.of(one, other), Reordering::areNested, NESTED);
    List<ScopLoop> swapped =
        pair.get(0).encloses(pair.get(1)) ? List.of(pair.get(1), pair.get(0)) : pair;
    return checked("interchange", pair, Reordering.permute(nest, swapped));
  }

  public Scop tile(int size, List<String> names) {
    return tile(Collections.nCopies(names.size(), size), names);
  }

  public Scop tile(List<Integer> sizes, List<String> names) {
    List<ScopLoop> band = loops.choose(names, Reordering::areNested, NESTED);
    return checked("tile", band, Reordering.tile(nest, band, sizes));
  }

  public Scop skew(String inner, String outer, int factor) {
    List<ScopLoop> pair =
        loops.choose(
            List.of(inner, outer),
            both -> both.get(1).encloses(both.get(0)),
            "lie the first inside the second");
    return checked("skew", pair, Reordering.skew(nest, pair.get(0), pair.get(1), factor));
  }

  public Scop reverse(String name) {
    ScopLoop loop = loops.one(name);
    return checked("reverse", List.of(loop), Reordering.reverse(nest, loop));
  }

  /** What stands between the two goes after the fused loop, or if that is illegal, before it. */
  public Scop fuse(String one, String other) {
    List<ScopLoop> pair =
        loops.choose(
            List.of(one, other),
            both -> areSideBySide(both.get(0), both.get(1), one.equals(other)),
            "lie side by side");
    if (pair.get(0).isDownward() != pair.get(1).isDownward()) {
      throw new PassbookException(
          "one of these loops counts up and the other down; reverse one first");
    }
    int earlier = precedes(pair.get(0), pair.get(1)) ? 0 : 1;
    Scop early = Reordering.fuse(nest, pair.get(earlier), pair.get(1 - earlier));
    return dependences.violation(early).isEmpty()
        ? early
        : checked("fuse", pair, Reordering.fuse(nest, pair.get(1 - earlier), pair.get(earlier)));
  }

  private boolean areSideBySide(ScopLoop one, ScopLoop other, boolean inOrder) {
    return nest.around(one).equals(nest.around(other))
        && (inOrder ? precedes(one, other) : !one.equals(other));
  }

  private boolean precedes(ScopLoop one, ScopLoop other) {
    return nest.loops().indexOf(one) < nest.loops().indexOf(other);
  }

  /**
   * Cuts the body of a loop into several loops.
   *
   * @param cuts the statements or inner loops that each start a new loop; if there are none, all do
   */
  public Scop distribute(String name, List<String> cuts) {
    ScopLoop loop = loops.one(name);
    List<Integer> starts = cuts.stream().map(cut -> start(loop, cut)).toList();
    ToIntFunction<Statement> part =
        statement ->
            cuts.isEmpty()
                ? start(loop, statement)
                : (int) starts.stream().filter(start -> start <= start(loop, statement)).count();
    if (nest.statements().stream().filter(loop::contains).mapToInt(part).distinct().count() == 1) {
      throw new PassbookException(
          "that leaves the body of "
              + nest.label(loop)
              + " in one piece:\n"
              + nest.toString().stripTrailing());
    }
    return checked("distribute", List.of(loop), Reordering.distribute(nest, loop, part));
  }

  private int start(ScopLoop loop, String cut) {
    Optional<Statement> statement =
        UserNames.of(nest.scop()).findStatement(cut).filter(loop::contains);
    if (statement.isPresent()) {
      return start(loop, statement.get());
    }
    List<ScopLoop> inner = loops.matching(cut).stream().filter(loop::encloses).toList();
    if (inner.size() != 1) {
      throw new PassbookException(
          "'"
              + cut
              + "' is not one statement or loop inside "
              + nest.label(loop)
              + ":\n"
              + nest.toString().stripTrailing());
    }
    return start(loop, nest.scop().statement(inner.get(0).statements().get(0)).orElseThrow());
  }

  /** Where the part of a loop's body starts that holds a statement. An inner loop is one part. */
  private int start(ScopLoop loop, Statement statement) {
    return nest.position(
        nest.around(statement).stream()
            .filter(loop::encloses)
            .findFirst()
            .map(inner -> inner.statements().get(0))
            .orElse(statement.name()));
  }

  /** Any schedule, in isl's notation. */
  public Scop reorder(String schedule) {
    Scop scop = nest.scop();
    long pairs = (long) scop.statements().size() * scop.statements().size();
    return checked(
        "use this schedule",
        IslBudget.promptly(
            pairs, () -> Reordering.schedule(scop, new ScheduleText(scop).read(schedule))));
  }

  private Scop checked(String verb, List<ScopLoop> subjects, Scop reordered) {
    List<String> labels = subjects.stream().map(nest::label).toList();
    return checked(
        verb + " " + String.join(labels.size() == 2 ? " and " : ", ", labels), reordered);
  }

  private Scop checked(String action, Scop reordered) {
    Optional<Violation> violation = dependences.violation(reordered);
    if (violation.isPresent()) {
      throw new IllegalOrder(action, violation.get());
    }
    return reordered;
  }
}
