package passbook.experiment;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import passbook.experiment.measure.Benchmark;
import passbook.experiment.measure.BrilBenchmarks;
import passbook.graph.Graph;
import passbook.source.Internal;
import passbook.source.PassbookException;
import passbook.source.Typos;

/** Programs with their inputs, to run under several variants. */
public final class Benchmarks {
  private final List<Benchmark> all;

  /** A name that is already taken gets a number. */
  @Internal
  public Benchmarks(List<Benchmark> given) {
    Set<String> taken = new HashSet<>();
    all =
        given.stream().map(each -> each.named(VariantSweeps.distinct(each.name(), taken))).toList();
  }

  /** A method with its arguments. Each run gets a copy of the arrays among them. */
  public static Benchmarks of(Graph method, @Nullable Object... arguments) {
    return of(method, Benchmark.copying(arguments));
  }

  /** A method, and a lambda that makes fresh arguments for each run. */
  public static Benchmarks of(Graph method, Supplier<@Nullable Object[]> arguments) {
    return new Benchmarks(List.of(Benchmark.of(method, arguments)));
  }

  /**
   * A Bril file, or those in and below a folder. Each takes the arguments of its {@code # ARGS:}
   * comment, and must print what a {@code .out} file of its name has, if there is one.
   */
  public static Benchmarks read(Path fileOrFolder) {
    return new Benchmarks(BrilBenchmarks.read(fileOrFolder));
  }

  /** These, and then some more. */
  public Benchmarks and(Benchmarks more) {
    return new Benchmarks(Stream.concat(all.stream(), more.all.stream()).toList());
  }

  /** Only those with some names. */
  public Benchmarks only(String name, String... more) {
    return new Benchmarks(Stream.concat(Stream.of(name), Stream.of(more)).map(this::find).toList());
  }

  private Benchmark find(String name) {
    if (!names().contains(name)) {
      String nearest = names().stream().min(Typos.nearestTo(name)).orElseThrow();
      throw new PassbookException(
          "there is no benchmark " + name + "; the nearest name is " + nearest);
    }
    return all.get(names().indexOf(name));
  }

  public List<String> names() {
    return all.stream().map(Benchmark::name).toList();
  }

  @Internal
  public List<Benchmark> list() {
    return all;
  }

  @Override
  public String toString() {
    return names().stream()
        .collect(
            joining(", ", all.size() + (all.size() == 1 ? " benchmark: " : " benchmarks: "), ""));
  }
}
