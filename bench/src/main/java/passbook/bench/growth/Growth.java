package passbook.bench.growth;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BinaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import passbook.bench.Result;

/**
 * Measures every {@link Subject} at its usual size, and at ten and a hundred times that (a kernel's
 * depth, at six times). Ten times the input may cost fifteen times, unless an {@link Allowance}
 * says why it must cost more.
 */
public final class Growth implements Result {
  private static final double USUAL_BOUND = 15;

  /** A subject that seems to fail is measured again, for longer, and its least costs count. */
  private static final List<Integer> ITERATION_MILLIS = List.of(20, 100, 300);

  private final List<Curve> curves;

  /** A row for each subject that threw or passed its {@link Deadline}. */
  private final List<String> unmeasured;

  private Growth(List<Curve> curves, List<String> unmeasured) {
    this.curves = curves;
    this.unmeasured = unmeasured;
  }

  /**
   * Measures, and gives each row on standard error as it comes.
   *
   * @param filter a regular expression, which is looked for in each "stage/shape"
   */
  public static Growth measure(String filter) throws InterruptedException {
    Pattern wanted = Pattern.compile(filter);
    List<Subject> subjects =
        Subject.all().stream().filter(subject -> wanted.matcher(subject.name()).find()).toList();
    if (subjects.isEmpty()) {
      throw new IllegalArgumentException("no stage/shape matches " + filter);
    }
    List<Curve> curves = new ArrayList<>();
    List<String> unmeasured = new ArrayList<>();
    for (Subject subject : subjects) {
      try {
        Curve curve = curveOf(subject);
        System.err.println(curve);
        curves.add(curve);
      } catch (IllegalStateException | Deadline.Ignored failure) {
        String row =
            String.format(Locale.ROOT, "FAILS  %-39s %s", subject.name(), failure.getMessage());
        System.err.println(row);
        unmeasured.add(row);
        if (failure instanceof Deadline.Ignored) {
          break;
        }
      }
    }
    return new Growth(curves, unmeasured);
  }

  @Override
  public boolean holds() {
    return unmeasured.isEmpty() && curves.stream().allMatch(Curve::holds);
  }

  /** Each stage's steepest row, each row that fails or has an allowance, and the allowances. */
  @Override
  public String toString() {
    Map<String, Curve> steepest = new HashMap<>();
    for (Curve curve : curves) {
      if (curve.bound() == USUAL_BOUND) {
        steepest.merge(
            curve.subject().stage(),
            curve,
            BinaryOperator.maxBy(Comparator.comparingDouble(Curve::shareOfBound)));
      }
    }
    Stream<Curve> rows =
        curves.stream()
            .filter(
                curve ->
                    steepest.containsValue(curve) || !curve.holds() || curve.bound() != USUAL_BOUND)
            .sorted(Comparator.comparing(curve -> curve.subject().name()));
    Stream<Allowance> allowances =
        curves.stream().flatMap(curve -> Allowance.of(curve.subject()).stream()).distinct();
    return Stream.concat(Stream.concat(rows, unmeasured.stream()), allowances)
        .map(Object::toString)
        .collect(Collectors.joining("\n", Curve.HEADING, ""));
  }

  private static Curve curveOf(Subject subject) throws InterruptedException {
    Deadline deadline = new Deadline();
    double bound = Allowance.of(subject).map(Allowance::bound).orElse(USUAL_BOUND);
    Cost[] costs = new Cost[subject.scales().size()];
    Arrays.fill(costs, new Cost(Double.MAX_VALUE, Double.MAX_VALUE));
    for (int millis : ITERATION_MILLIS) {
      // Largest first, so that code which is still cold can only make growth look worse.
      for (int step = costs.length - 1; step >= 0; step--) {
        int scale = subject.scales().get(step);
        Cost cost = deadline.await(scale, () -> Cost.measure(subject, scale, millis, deadline));
        costs[step] = costs[step].least(cost);
      }
      if (new Curve(subject, List.of(costs), bound).holds()) {
        break;
      }
    }
    return new Curve(subject, List.of(costs), bound);
  }
}
