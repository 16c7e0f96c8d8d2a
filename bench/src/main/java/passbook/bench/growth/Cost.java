package passbook.bench.growth;

import java.util.Arrays;
import java.util.Objects;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** What one call takes: processor time, and bytes allocated on the Java heap. */
record Cost(double nanos, double bytes) {
  /** The best of a few iterations. The slower ones are the warm-up, since noise only adds. */
  static Cost measure(Subject subject, int scale, int iterationMillis, Deadline deadline) {
    Options options =
        new OptionsBuilder()
            .include(Trial.class.getName())
            .param("subject", subject.name())
            .param("scale", String.valueOf(scale))
            .mode(Mode.AverageTime)
            .forks(0)
            .syncIterations(false)
            .warmupIterations(0)
            .measurementIterations(subject.iterationsAt(scale))
            .measurementTime(TimeValue.milliseconds(iterationMillis))
            .timeout(TimeValue.milliseconds(deadline.millisLeft()))
            .shouldFailOnError(true)
            .verbosity(VerboseMode.SILENT)
            .build();
    try {
      return new Runner(options)
          .runSingle().getBenchmarkResults().stream()
              .flatMap(result -> result.getIterationResults().stream())
              .map(Cost::of)
              .reduce(Cost::least)
              .orElseThrow();
    } catch (RunnerException failure) {
      Throwable cause = Objects.requireNonNullElse(failure.getCause(), failure);
      throw new IllegalStateException(cause + Arrays.toString(cause.getSuppressed()), failure);
    }
  }

  private static Cost of(IterationResult iteration) {
    return new Cost(perCall(iteration, "processorNanos"), perCall(iteration, "allocatedBytes"));
  }

  private static double perCall(IterationResult iteration, String name) {
    return Objects.requireNonNull(iteration.getSecondaryResults().get(name), name).getScore()
        / iteration.getMetadata().getAllOps();
  }

  Cost least(Cost other) {
    return new Cost(Math.min(nanos, other.nanos), Math.min(bytes, other.bytes));
  }
}
