package passbook.scop.order;

import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import passbook.isl.IslMap;
import passbook.isl.IslSet;
import passbook.scop.Access;
import passbook.scop.Scop;
import passbook.scop.Sizes;
import passbook.scop.Statement;
import passbook.scop.UserNames;
import passbook.source.Internal;

/**
 * One pair of dependent instances that a new order runs the wrong way round.
 *
 * @param after the SCoP in the illegal order
 * @param parameters the smallest at which any pair is swapped
 * @param source the numbers of the iterations of the instance that must come first
 */
public record Violation(
    Scop before,
    Scop after,
    Dependence dependence,
    Map<String, Long> parameters,
    List<Long> source,
    List<Long> target) {
  @Internal
  public Violation {
    parameters = Collections.unmodifiableMap(new LinkedHashMap<>(parameters));
    source = List.copyOf(source);
    target = List.copyOf(target);
  }

  /** Of the pairs at the smallest sizes, the first of the first dependence that is broken. */
  @Internal
  public static Optional<Violation> find(Scop before, List<Dependence> dependences, Scop after) {
    return dependences.stream()
        .flatMap(dependence -> smallest(before, dependence, after).stream())
        .min(Comparator.comparingDouble(Violation::magnitude));
  }

  private static Optional<Violation> smallest(Scop before, Dependence dependence, Scop after) {
    IslMap first = after.statement(dependence.source().name()).orElseThrow().schedule();
    IslMap second = after.statement(dependence.target().name()).orElseThrow().schedule();
    IslMap swapped =
        dependence
            .relation()
            .intersect(first.lexGreater(second))
            .intersectParams(before.context().definedBehaviour());
    if (swapped.isEmpty()) {
      return Optional.empty();
    }
    Map<String, Long> sizes = Sizes.of(before).nearest(0, swapped.params()).orElseThrow();
    List<Long> pair = swapped.fixParameters(sizes).wrap().flatten().lexmin().sample().orElseThrow();
    int depth = swapped.inputDimensions();
    return Optional.of(
        new Violation(
            before,
            after,
            dependence,
            sizes,
            pair.subList(0, depth),
            pair.subList(depth, pair.size())));
  }

  private double magnitude() {
    return parameters.values().stream().mapToDouble(size -> Math.abs((double) size)).sum();
  }

  /** The subscripts of an element that both instances touch; none for a scalar. */
  public List<Long> element() {
    return touched(dependence.source(), source, dependence.kind()::startsAt)
        .intersect(touched(dependence.target(), target, dependence.kind()::endsAt))
        .lexmin()
        .sample()
        .orElseThrow();
  }

  private IslSet touched(Statement statement, List<Long> iteration, Predicate<Access> wanted) {
    IslSet instance = IslSet.parse("{ " + iteration + " }").withName(statement.name());
    return statement.accesses().stream()
        .filter(access -> access.array().equals(dependence.array()) && wanted.test(access))
        .map(access -> instance.apply(access.relation().fixParameters(parameters)))
        .reduce(IslSet::union)
        .orElseThrow();
  }

  /** The pair and the variable between them, as a sentence in the user's names. */
  @Override
  public String toString() {
    UserNames names = UserNames.of(before);
    String story =
        switch (dependence.kind()) {
          case FLOW -> "%s writes %s before %s reads it";
          case ANTI -> "%s reads %s before %s overwrites it";
          case OUTPUT -> "%s writes %s before %s overwrites it";
        };
    return (parameters.isEmpty() ? "" : "with " + names.parameters(parameters) + ", ")
        + story.formatted(
            names.instance(dependence.source(), source, parameters),
            names.element(dependence.array(), element()),
            names.instance(dependence.target(), target, parameters))
        + ", and the new order swaps the two";
  }
}
