package passbook.experiment.measure;

import java.lang.reflect.Array;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import passbook.experiment.Variant;
import passbook.experiment.VariantSweep.Score;
import passbook.graph.Graph;
import passbook.source.PassbookException;

/**
 * A program with its input.
 *
 * @param arguments makes them afresh for each run
 * @param known what it prints and returns; if empty, the JVM or the shipped scheduler is asked
 */
public record Benchmark(
    String name, Graph entry, Supplier<@Nullable Object[]> arguments, Optional<String> known)
    implements Measurable {
  public static final List<String> MEASURES =
      List.of("reads", "spills", "reloads", "moves", "steps", "compile µs");

  public static Benchmark of(Graph entry, Supplier<@Nullable Object[]> arguments) {
    return new Benchmark(entry.method().toString(), entry, arguments, Optional.empty());
  }

  public Benchmark named(String other) {
    return new Benchmark(other, entry, arguments, known);
  }

  /** Gives copies of the arguments as they are now. Two that are one array stay one. */
  public static Supplier<@Nullable Object[]> copying(@Nullable Object @Nullable [] given) {
    // Java passes a lone null, or a lone array of objects, as the whole list of arguments.
    Object all = given == null || given.getClass() != Object[].class ? new Object[] {given} : given;
    Object kept = copy(all, new IdentityHashMap<>());
    return () -> (@Nullable Object[]) copy(kept, new IdentityHashMap<>());
  }

  private static Object copy(Object value, IdentityHashMap<Object, Object> copies) {
    if (value instanceof Number
        || value instanceof String
        || value instanceof Boolean
        || value instanceof Character
        || value instanceof Enum<?>) {
      return value;
    } else if (!value.getClass().isArray()) {
      throw new PassbookException(
          "each run needs its own "
              + value.getClass().getSimpleName()
              + ", so give the arguments as a lambda: () -> new Object[] {...}");
    }
    Object copy = copies.get(value);
    if (copy == null) {
      copy = Array.newInstance(value.getClass().componentType(), Array.getLength(value));
      copies.put(value, copy);
      for (int index = 0; index < Array.getLength(value); index++) {
        Object element = Array.get(value, index);
        Array.set(copy, index, element == null ? null : copy(element, copies));
      }
    }
    return copy;
  }

  @Override
  public List<Score> scores(List<Variant> variants) {
    return new BenchmarkRuns(this).scores(variants);
  }

  @Override
  public List<?> results(List<Variant> variants) {
    return Compiled.toCompare(new BenchmarkRuns(this).mostAffected(variants), variants);
  }

  /** A user's methods may share static fields. */
  @Override
  public Object exclusion() {
    return known.isPresent() ? new Object() : Benchmark.class;
  }
}
