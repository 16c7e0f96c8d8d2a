package passbook.bench.growth;

import java.util.List;
import java.util.Locale;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * A subject's costs at each of its scales.
 *
 * @param bound the factor by which one step may raise a cost
 */
record Curve(Subject subject, List<Cost> costs, double bound) {
  /** Time is noisy, and a larger input falls out of the processor's caches. */
  private static final double TIME_TOLERANCE = 1.5;

  static final String HEADING =
      String.format(
          Locale.ROOT,
          "Growth from 1x to 10x, and from 10x to 100x. Time may reach %.1f times the bound.%n"
              + "%-46s %13s %13s %5s %21s%n",
          TIME_TOLERANCE,
          "       stage/shape",
          "time grows",
          "memory grows",
          "bound",
          "at the largest size");

  boolean holds() {
    return shareOfBound() <= 1;
  }

  double shareOfBound() {
    double time = factors(Cost::nanos).max().orElseThrow() / TIME_TOLERANCE;
    return Math.max(time, factors(Cost::bytes).max().orElseThrow()) / bound;
  }

  private DoubleStream factors(ToDoubleFunction<Cost> figure) {
    return IntStream.range(1, costs.size())
        .mapToDouble(
            step ->
                figure.applyAsDouble(costs.get(step))
                    / Math.max(1, figure.applyAsDouble(costs.get(step - 1))));
  }

  @Override
  public String toString() {
    Cost largest = costs.get(costs.size() - 1);
    return String.format(
        Locale.ROOT,
        "%s  %-39s %-13s %-13s %5.0f %8.1f ms %6.1f MB",
        holds() ? "holds" : "FAILS",
        subject.name(),
        spell(Cost::nanos),
        spell(Cost::bytes),
        bound,
        largest.nanos() / 1e6,
        largest.bytes() / 1e6);
  }

  private String spell(ToDoubleFunction<Cost> figure) {
    return factors(figure)
        .mapToObj(factor -> String.format(Locale.ROOT, "%6.1f", factor))
        .collect(Collectors.joining(" "));
  }
}
