package passbook.experiment;

import static java.util.stream.Collectors.groupingBy;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import passbook.experiment.VariantSweep.Row;
import passbook.experiment.measure.Benchmark;
import passbook.experiment.measure.ChangedScop;
import passbook.experiment.measure.CompiledMethod;
import passbook.experiment.measure.EveryCore;
import passbook.experiment.measure.Measurable;
import passbook.option.Option;
import passbook.scop.Scop;
import passbook.source.Internal;
import passbook.source.PassbookException;

/**
 * Measures programs under several variants, on every core. An option stands for the default variant
 * with it, and a lone one is compared with the default. Each {@code progress} is told of every
 * program that is done, from any thread.
 */
@Internal
public final class VariantSweeps {
  private static final String MEANS =
      "A mean ratio is the geometric mean over the programs, to the first variant; a count of 0 is taken as 1.";

  private VariantSweeps() {}

  /** Runs each benchmark, checks its result, and counts what it executed. */
  public static VariantSweep over(
      Benchmarks benchmarks, List<? extends Option> options, Runnable progress) {
    return sweep(
        "Executed in " + benchmarks.toString().replaceFirst(":.*", ""),
        benchmarks.list(),
        options,
        Benchmark.MEASURES,
        "steps",
        "Every result was checked. A variant that names no machine has 8 registers.",
        progress);
  }

  /** Compiles and checks each method, and counts its code. */
  public static VariantSweep over(
      MethodSet set, List<? extends Option> options, Runnable progress) {
    return sweep(
        "The code of " + set,
        set.methods().stream().map(method -> new CompiledMethod(set.program(), method)).toList(),
        options,
        CompiledMethod.MEASURES,
        "weighted steps",
        "Nothing was run, but both checkers judged every method. A weighted count is ten times as much for each loop around it, up to six. A variant that names no machine has 8 registers.",
        progress);
  }

  /** Runs the zone passes on each SCoP, verifies the result, and counts its scalar accesses. */
  public static VariantSweep over(
      List<Scop> scops, List<? extends Option> options, Runnable progress) {
    Set<String> taken = new HashSet<>();
    List<Measurable> subjects = new ArrayList<>();
    scops.forEach(
        scop -> subjects.add(new ChangedScop(distinct(scop.function().name(), taken), scop)));
    return sweep(
        "The zone passes on " + scops.size() + (scops.size() == 1 ? " SCoP" : " SCoPs"),
        subjects,
        options,
        ChangedScop.MEASURES,
        "scalars left",
        "Every result was verified.",
        progress);
  }

  private static VariantSweep sweep(
      String title,
      List<? extends Measurable> subjects,
      List<? extends Option> options,
      List<String> measures,
      String measure,
      String meaning,
      Runnable progress) {
    List<Variant> variants = variants(options);
    Row[] measured = new Row[subjects.size()];
    Collection<List<Integer>> queues =
        IntStream.range(0, subjects.size())
            .boxed()
            .collect(groupingBy(index -> subjects.get(index).exclusion()))
            .values();
    EveryCore.map(
        List.copyOf(queues),
        queue -> {
          for (int index : queue) {
            measured[index] = new Row(subjects.get(index), subjects.get(index).scores(variants));
            progress.run();
          }
          return queue;
        },
        () -> {});
    List<Row> rows = List.of(measured).stream().filter(row -> !row.scores().isEmpty()).toList();
    if (rows.isEmpty()) {
      throw new PassbookException("there is nothing to sweep over");
    }
    List<String> notes = new ArrayList<>(List.of(meaning, MEANS));
    if (rows.size() < measured.length) {
      notes.add(
          "Methods left out because they cannot be read: " + (measured.length - rows.size()) + ".");
    }
    return new VariantSweep(title, variants, measures, measure, rows, notes);
  }

  private static List<Variant> variants(List<? extends Option> options) {
    List<Option> all = new ArrayList<>(options);
    if (all.isEmpty() || (all.size() == 1 && !all.get(0).equals(Variant.DEFAULT))) {
      all.add(0, Variant.DEFAULT);
    }
    Set<String> taken = new HashSet<>();
    List<Variant> variants = new ArrayList<>();
    for (Option option : all) {
      Variant variant = option instanceof Variant given ? given : Variant.DEFAULT.with(option);
      variants.add(variant.named(distinct(variant.name(), taken)));
    }
    return variants;
  }

  /** A name that is already taken gets a number. */
  static String distinct(String wanted, Set<String> taken) {
    String name = wanted;
    for (int number = 2; !taken.add(name); number++) {
      name = wanted + " #" + number;
    }
    return name;
  }
}
