package passbook.experiment.code;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import passbook.source.Internal;
import passbook.source.Table;

/**
 * Two versions of a method, timed side by side.
 *
 * @param heats one for each size at which they gave the same results
 * @param faults for each other size, why it has no ratio
 */
public record Race(String first, String second, List<Heat> heats, List<String> faults) {
  /** Below this many seconds, the call itself and the clock are much of the time. */
  private static final double TOO_SHORT = 2e-6;

  /** The seconds that a call of each version took at one size, round by round. */
  public record Heat(int size, List<Double> first, List<Double> second) {
    @Internal
    public Heat {
      first = List.copyOf(first);
      second = List.copyOf(second);
    }

    /** How many times as fast the second is as the first: the median of the rounds. */
    public double ratio() {
      return median(ratios());
    }

    public double lowest() {
      return ratios().min().orElseThrow();
    }

    public double highest() {
      return ratios().max().orElseThrow();
    }

    public double firstSeconds() {
      return median(first.stream().mapToDouble(seconds -> seconds));
    }

    public double secondSeconds() {
      return median(second.stream().mapToDouble(seconds -> seconds));
    }

    private DoubleStream ratios() {
      return IntStream.range(0, first.size())
          .mapToDouble(round -> first.get(round) / second.get(round));
    }

    private static double median(DoubleStream values) {
      double[] sorted = values.sorted().toArray();
      return sorted[sorted.length / 2];
    }
  }

  @Internal
  public Race {
    heats = List.copyOf(heats);
    faults = List.copyOf(faults);
  }

  @Internal
  public String title() {
    return first + " against " + second;
  }

  /** The faults, and what the largest size showed. */
  @Internal
  public List<String> findings() {
    List<String> findings = new ArrayList<>(faults);
    if (!heats.isEmpty()) {
      Heat last = heats.get(heats.size() - 1);
      boolean isFaster = last.ratio() > 1;
      findings.add(
          last.lowest() <= 1 && last.highest() >= 1
              ? "At size %s, neither was faster in every round.".formatted(last.size())
              : "At size %s, %s is %s times as fast."
                  .formatted(
                      last.size(),
                      isFaster ? second : first,
                      figure(isFaster ? last.ratio() : 1 / last.ratio())));
    }
    if (heats.stream()
        .anyMatch(heat -> Math.min(heat.firstSeconds(), heat.secondSeconds()) < TOO_SHORT)) {
      findings.add("A time under 2 µs is largely that of the call and the clock.");
    }
    return findings;
  }

  @Internal
  public Table table() {
    return new Table(
        Stream.concat(
                Stream.of(List.of("size", first, second, "speed-up", "spread")),
                heats.stream()
                    .map(
                        heat ->
                            List.of(
                                String.valueOf(heat.size()),
                                time(heat.firstSeconds()),
                                time(heat.secondSeconds()),
                                figure(heat.ratio()),
                                figure(heat.lowest()) + " to " + figure(heat.highest()))))
            .toList());
  }

  private static String time(double seconds) {
    if (seconds < 1e-3) {
      return figure(seconds * 1e6) + " µs";
    }
    return seconds < 1 ? figure(seconds * 1e3) + " ms" : figure(seconds) + " s";
  }

  private static String figure(double value) {
    return String.format(Locale.ROOT, value < 2 ? "%.2f" : value < 100 ? "%.1f" : "%.0f", value);
  }

  @Override
  public String toString() {
    return title()
        + "\n"
        + String.join("\n", findings())
        + (heats.isEmpty() ? "" : "\n\n" + table().aligned());
  }
}
