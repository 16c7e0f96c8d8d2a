package passbook.run.scop;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import passbook.isl.IslException;
import passbook.isl.IslMap;
import passbook.isl.IslOutOfBudget;
import passbook.isl.IslSet;
import passbook.scop.Access;
import passbook.scop.Scop;
import passbook.scop.Statement;

/**
 * Lists statement instances and the elements that they touch, at fixed parameter values. isl is
 * asked once for each distinct relation, and not once for each instance.
 */
final class Instances {
  static final int MOST_INSTANCES = 12_000;
  private static final int MOST_ELEMENTS = 200_000;

  /** One execution of a statement. */
  public record Instance(Statement statement, List<Long> counters, List<Long> time) {}

  /** The first of the elements that an instance touches, and their number. */
  record Touch(List<Long> first, int count) {}

  private final IslSet parameters;
  private final Map<String, List<List<Long>>> listed = new HashMap<>();

  /** The timepoints that run; null for all. */
  private @Nullable IslSet window;

  /** Takes a set that holds one value for each parameter. */
  Instances(IslSet parameters) {
    this.parameters = parameters;
  }

  boolean isWhole() {
    return window == null;
  }

  /** The instances in schedule order. If there are too many, later calls see only the first. */
  List<Instance> affordable(Scop scop) {
    return inOrder(scop).orElseGet(() -> beginning(scop));
  }

  /**
   * Widens a window from the first timepoint, innermost dimension first, while it is affordable.
   */
  private List<Instance> beginning(Scop scop) {
    IslSet times =
        scop.statements().stream()
            .map(
                statement ->
                    fixed(statement.schedule().intersectDomain(statement.domain()).range()))
            .reduce(IslSet::union)
            .orElseThrow();
    List<Long> first = firstOf(times);
    List<Instance> best = List.of();
    IslSet widest = times.empty();
    for (int depth = first.size() - 1; depth >= 0; depth--) {
      for (long width = 0; width < MOST_INSTANCES; width = 8 * width + 1) {
        window = upTo(first, depth, width);
        Optional<List<Instance>> found = inOrder(scop);
        if (found.isEmpty()) {
          window = widest;
          return best;
        }
        best = found.get();
        widest = window;
      }
    }
    return best;
  }

  private static List<Long> firstOf(IslSet times) {
    try {
      return times.lexmin().sample().orElseThrow();
    } catch (IslOutOfBudget spent) {
      throw spent;
    } catch (IslException unbounded) {
      throw new NotExecutable("no instance is the first, since a loop has no start");
    }
  }

  /** The timepoints up to one that lies some steps after the first in one dimension. */
  private static IslSet upTo(List<Long> first, int depth, long width) {
    String condition = "t" + depth + " <= " + (first.get(depth) + width);
    for (int outer = depth - 1; outer >= 0; outer--) {
      condition =
          String.format(
              Locale.ROOT,
              "t%1$d < %2$d or (t%1$d = %2$d and (%3$s))",
              outer,
              first.get(outer),
              condition);
    }
    List<String> dimensions =
        IntStream.range(0, first.size()).mapToObj(index -> "t" + index).toList();
    return IslSet.parse("{ " + dimensions + " : " + condition + " }");
  }

  /** Empty if there are too many. */
  Optional<List<Instance>> inOrder(Scop scop) {
    List<Instance> all = new ArrayList<>();
    for (Statement statement : scop.statements()) {
      int depth = statement.domain().dimensions();
      Optional<List<List<Long>>> pairs = pairs(statement.schedule(), statement, MOST_INSTANCES);
      if (pairs.isEmpty() || all.size() + pairs.get().size() > MOST_INSTANCES) {
        return Optional.empty();
      }
      for (List<Long> pair : pairs.get()) {
        all.add(new Instance(statement, pair.subList(0, depth), pair.subList(depth, pair.size())));
      }
    }
    all.sort((left, right) -> compare(left.time(), right.time()));
    return Optional.of(all);
  }

  private static int compare(List<Long> left, List<Long> right) {
    return Arrays.compare(left.toArray(Long[]::new), right.toArray(Long[]::new));
  }

  /** What each instance touches. An instance that a partial access leaves out has no entry. */
  Map<List<Long>, Touch> touches(Statement statement, Access access) {
    int depth = statement.domain().dimensions();
    Map<List<Long>, Touch> touches = new HashMap<>();
    IslMap relation = access.relation();
    boolean everywhere =
        relation.outputDimensions() == 0 && statement.domain().isSubset(relation.domain());
    for (List<Long> pair :
        pairs(everywhere ? statement.schedule() : relation, statement, MOST_ELEMENTS)
            .orElseThrow(() -> new NotExecutable(relation + " touches too many elements"))) {
      touches.merge(
          pair.subList(0, depth),
          new Touch(everywhere ? List.of() : pair.subList(depth, pair.size()), 1),
          (earlier, later) -> new Touch(earlier.first(), earlier.count() + 1));
    }
    return touches;
  }

  private Optional<List<List<Long>>> pairs(IslMap relation, Statement statement, int limit) {
    if (window != null && window.dimensions() != statement.schedule().outputDimensions()) {
      throw new NotExecutable("it is too large to run whole, and its schedules differ in depth");
    }
    IslSet domain =
        window == null
            ? statement.domain()
            : statement.domain().intersect(statement.schedule().intersectRange(window).domain());
    IslSet pairs = relation.intersectDomain(domain).wrap().flatten();
    String key = pairs.toString();
    if (!listed.containsKey(key)) {
      IslSet plain = fixed(pairs);
      try {
        listed.put(key, plain.points(limit));
      } catch (IslException tooMany) {
        return Optional.empty();
      }
    }
    return Optional.ofNullable(listed.get(key));
  }

  /** A set at these values of the parameters. */
  IslSet fixed(IslSet set) {
    IslSet plain = set.intersectParams(parameters);
    for (String parameter : plain.parameters()) {
      plain = plain.projectOutParameter(parameter);
    }
    return plain;
  }
}
