package passbook.loop;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import passbook.isl.IslBudget;
import passbook.isl.IslMap;
import passbook.isl.IslSet;
import passbook.isl.IslUnionMap;
import passbook.scop.Scop;
import passbook.scop.Statement;
import passbook.scop.UserNames;
import passbook.scop.order.Dependence;
import passbook.scop.order.Violation;
import passbook.source.Internal;

/**
 * The dependences of a SCoP under its present schedule, by exact data flow, and what they allow its
 * loops to do.
 *
 * <p>An order that keeps them all gives each read the same write, and each element and each scalar
 * the same last value. The answers hold wherever the SCoP's guard does.
 */
public final class Dependences {
  private final Scop scop;
  private final List<Dependence> list;
  private final LoopNest nest;

  private Dependences(LoopNest nest, List<Dependence> list) {
    this.scop = nest.scop();
    this.list = list;
    this.nest = nest;
  }

  /** Finds them. */
  public static Dependences of(Scop scop) {
    List<Dependence> list = Dependence.allIn(scop);
    return new Dependences(LoopNest.of(scop), list);
  }

  /**
   * The same dependences under another legal order, which has no others. This saves finding them.
   */
  public Dependences under(Scop reordered) {
    UnaryOperator<Statement> moved =
        statement -> reordered.statement(statement.name()).orElseThrow();
    return new Dependences(
        nest.under(reordered),
        list.stream()
            .map(
                each ->
                    new Dependence(
                        each.kind(),
                        each.array(),
                        moved.apply(each.source()),
                        moved.apply(each.target()),
                        each.relation()))
            .toList());
  }

  public Scop scop() {
    return scop;
  }

  /** The loops that the other answers speak of. */
  public LoopNest nest() {
    return nest;
  }

  /** One for each kind, array, source and target; flow first, then anti and output. */
  public List<Dependence> list() {
    return list;
  }

  /** From instance to instance: all that a legal order must keep. */
  public IslUnionMap all() {
    return list.stream()
        .map(dependence -> dependence.relation().toUnion())
        .reduce(IslUnionMap.empty(), IslUnionMap::union)
        .coalesce();
  }

  /**
   * The smallest pair of instances that another order swaps; empty if that order is legal.
   *
   * @param reordered this SCoP with other schedules, which give each instance a time of its own
   */
  public Optional<Violation> violation(Scop reordered) {
    return IslBudget.promptly(
        (long) list.size() * scop.depth(), () -> Violation.find(scop, list, reordered));
  }

  /**
   * Its distance vectors, over the loops that hold both statements, outermost first. If there are
   * many, one vector of directions stands for all that a loop carries.
   */
  public List<List<Distance>> distances(Dependence dependence) {
    List<ScopLoop> loops = shared(dependence);
    IslSet steps =
        possible(dependence)
            .applyDomain(times(dependence.source(), loops))
            .applyRange(times(dependence.target(), loops))
            .deltas();
    return Distance.vectors(loops, Times.withoutParameters(steps).coalesce());
  }

  /** Those that join two iterations of a loop, within one iteration of the loops around it. */
  public List<Dependence> carriedBy(ScopLoop loop) {
    return inside(loop).stream()
        .filter(each -> !withinOneRun(each, loop).isSubset(together(each, loop)))
        .toList();
  }

  /** Whether a loop carries nothing, so that its iterations may run in any order, or at once. */
  public boolean isParallel(ScopLoop loop) {
    return carriedBy(loop).isEmpty();
  }

  /**
   * Whether no dependence runs backwards in any of some nested loops, unless a loop outside them
   * all carries it. Then they may be permuted at will, and tiled.
   *
   * @param band outermost first
   */
  public boolean isPermutable(List<ScopLoop> band) {
    for (Dependence dependence : inside(band.get(0))) {
      IslMap pairs = withinOneRun(dependence, band.get(0));
      for (ScopLoop loop : band) {
        IslMap backwards =
            place(dependence.source(), loop).lexGreater(place(dependence.target(), loop));
        if (!pairs.intersect(backwards).isEmpty()) {
          return false;
        }
      }
    }
    return true;
  }

  /**
   * The longest runs of two or more nested loops that are {@linkplain #isPermutable permutable}.
   */
  public List<List<ScopLoop>> bands() {
    List<ScopLoop> loops = nest.loops();
    List<List<ScopLoop>> bands = new ArrayList<>();
    for (ScopLoop outer : loops) {
      for (ScopLoop inner : loops) {
        List<ScopLoop> band = nest.between(outer, inner);
        if (band.size() > 1
            && bands.stream().noneMatch(known -> known.containsAll(band))
            && isPermutable(band)) {
          bands.removeIf(band::containsAll);
          bands.add(band);
        }
      }
    }
    return List.copyOf(bands);
  }

  private List<Dependence> inside(ScopLoop loop) {
    return list.stream()
        .filter(each -> loop.contains(each.source()) && loop.contains(each.target()))
        .toList();
  }

  private List<ScopLoop> shared(Dependence dependence) {
    return nest.around(dependence.source()).stream()
        .filter(loop -> loop.contains(dependence.target()))
        .toList();
  }

  private IslMap possible(Dependence dependence) {
    return dependence.relation().intersectParams(scop.context().definedBehaviour());
  }

  /** The pairs that no loop around this one carries. */
  private IslMap withinOneRun(Dependence dependence, ScopLoop loop) {
    return nest.around(loop).stream()
        .map(outer -> together(dependence, outer))
        .reduce(possible(dependence), IslMap::intersect);
  }

  /** The pairs of instances that a loop counts alike. */
  private IslMap together(Dependence dependence, ScopLoop loop) {
    return nest.time(dependence.source(), loop)
        .applyRange(nest.time(dependence.target(), loop).reverse());
  }

  private IslMap times(Statement statement, List<ScopLoop> loops) {
    return Times.joined(statement, loops.stream().map(loop -> nest.time(statement, loop)).toList());
  }

  private IslMap place(Statement statement, ScopLoop loop) {
    return Times.joined(statement, nest.place(statement, loop));
  }

  /** {@code (i, j) = (0, 1) or (1, -1)}, or the empty string if no loop holds both statements. */
  @Internal
  public String vectors(Dependence dependence) {
    List<ScopLoop> loops = shared(dependence);
    return loops.isEmpty()
        ? ""
        : distances(dependence).stream()
            .map(Dependences::tuple)
            .collect(joining(" or ", tuple(loops) + " = ", ""));
  }

  private static String tuple(List<?> parts) {
    return parts.size() == 1
        ? parts.get(0).toString()
        : parts.stream().map(String::valueOf).collect(joining(", ", "(", ")"));
  }

  /** {@code parallel}, or {@code carries flow on A; anti on sum}. */
  @Internal
  public String verdict(ScopLoop loop, UserNames names) {
    List<Dependence> carried = carriedBy(loop);
    if (carried.isEmpty()) {
      return "parallel";
    }
    return carried.stream()
        .map(Dependence::kind)
        .distinct()
        .map(
            kind ->
                carried.stream()
                    .filter(each -> each.kind() == kind)
                    .map(each -> names.array(each.array()))
                    .distinct()
                    .collect(joining(", ", kind + " on ", "")))
        .collect(joining("; ", "carries ", ""));
  }

  /** A sentence that lists the {@link #bands}. */
  @Internal
  public String permutable() {
    List<String> bands =
        bands().stream().map(band -> tuple(band.stream().map(nest::label).toList())).toList();
    return bands.isEmpty()
        ? "No loops may be freely permuted or tiled together."
        : "May be permuted and tiled: " + String.join(" and ", bands) + ".";
  }

  /** Each dependence with its distance, and then what each loop carries. */
  @Override
  public String toString() {
    UserNames names = UserNames.of(scop);
    StringBuilder text = new StringBuilder(list.isEmpty() ? "No dependences.\n" : "");
    for (Dependence dependence : list) {
      String vectors = vectors(dependence);
      text.append(dependence.in(names) + (vectors.isEmpty() ? "" : ": distance " + vectors) + "\n");
    }
    for (ScopLoop loop : nest.loops()) {
      text.append("  ".repeat(nest.around(loop).size()))
          .append(nest.head(loop) + ": " + verdict(loop, names) + "\n");
    }
    return text + permutable() + "\n";
  }
}
