package passbook.notebook;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import passbook.course.Unanswered;
import passbook.experiment.Benchmarks;
import passbook.experiment.Counterexamples;
import passbook.experiment.MethodSet;
import passbook.experiment.Search;
import passbook.experiment.Sweep;
import passbook.experiment.Sweeps;
import passbook.experiment.Variant;
import passbook.experiment.VariantSweep;
import passbook.experiment.VariantSweeps;
import passbook.graph.Graph;
import passbook.graph.Program;
import passbook.graph.Schedule;
import passbook.option.Option;
import passbook.scop.Scop;
import passbook.view.Display;

/** Experiments: sweeps over options and machines, and the search for counterexamples. */
abstract class ExperimentCalls extends ZoneCalls {
  /**
   * Counts the reads sunk and hoisted under each option, as in {@code sweep(g, Strategy.values())}.
   */
  public static Sweep sweep(Graph graph, Option... options) {
    return Sweeps.overOptions(graph, List.of(options));
  }

  /**
   * Counts spills, reloads and moves for each number of registers, as in {@code sweep(s, 3, 4, 8)}.
   */
  public static Sweep sweep(Schedule schedule, int... registers) {
    return Sweeps.overRegisters(schedule, IntStream.of(registers).boxed().toList());
  }

  /**
   * Sums the reads moved over many methods, as in {@code sweep(methods("java.util"),
   * MemoryMode.values())}.
   */
  public static Sweep sweep(MethodSet methods, Option... options) {
    try (Progress bar = new Progress(methods.name(), methods.methods().size())) {
      return Sweeps.overOptions(methods, List.of(options), bar::advance);
    }
  }

  /**
   * Sums spills, reloads and moves over many methods, as in {@code sweep(methods("java.util"), 4,
   * 8, 16)}.
   */
  public static Sweep sweep(MethodSet methods, int... registers) {
    try (Progress bar = new Progress(methods.name(), methods.methods().size())) {
      return Sweeps.overRegisters(methods, IntStream.of(registers).boxed().toList(), bar::advance);
    }
  }

  /** How a variant's loaded passes differ from the shipped source, as a unified diff. */
  public static Display diff(Variant variant) {
    return VariantDiff.of(variant);
  }

  /** Twenty programs with inputs and known results, to sweep over. */
  public static Benchmarks benchmarks() {
    return ShippedBenchmarks.ALL;
  }

  /**
   * The Bril programs in a folder, each with its {@code # ARGS:} comment and any {@code .out} file.
   */
  public static Benchmarks benchmarks(Path folder) {
    return Benchmarks.read(folder);
  }

  /** Your own method as a benchmark: {@code benchmarks(graph("product"), 20, a, b, c)}. */
  public static Benchmarks benchmarks(Graph method, @Nullable Object... arguments) {
    return Benchmarks.of(method, arguments);
  }

  /** The same with fresh objects for each run: {@code () -> new Object[] {new Box(), 1000}}. */
  public static Benchmarks benchmarks(Graph method, Supplier<@Nullable Object[]> arguments) {
    return Benchmarks.of(method, arguments);
  }

  /**
   * Runs and checks each benchmark under each variant, and compares what was executed: {@code
   * sweep(benchmarks(), Variant.DEFAULT, mine)}.
   */
  public static VariantSweep sweep(Benchmarks benchmarks, Option... variants) {
    try (Progress bar = new Progress("benchmarks", benchmarks.names().size())) {
      return VariantSweeps.over(benchmarks, List.of(variants), bar::advance);
    }
  }

  /**
   * Compiles and checks many methods under each variant, and compares counts weighted by loop
   * depth.
   */
  public static VariantSweep sweep(MethodSet methods, Variant... variants) {
    try (Progress bar = new Progress(methods.name(), methods.methods().size())) {
      return VariantSweeps.over(methods, List.of(variants), bar::advance);
    }
  }

  /** Runs and verifies the zone passes under each variant, and compares the scalars left. */
  public static VariantSweep sweep(List<Scop> scops, Option... variants) {
    try (Progress bar = new Progress("SCoPs", scops.size())) {
      return VariantSweeps.over(scops, List.of(variants), bar::advance);
    }
  }

  /** The same for one SCoP. */
  public static VariantSweep sweep(Scop scop, Option... variants) {
    return sweep(List.of(scop), variants);
  }

  /**
   * The methods of a class or of a JDK package, to sweep over: {@code methods("Demo")}, {@code
   * methods("java.util")}.
   */
  public static MethodSet methods(String classOrPackage) {
    return MethodSet.named(classOrPackage, program());
  }

  /** The methods of a class, to sweep over, as in {@code methods(HashMap.class)}. */
  public static MethodSet methods(Class<?> type) {
    return methods(nameOf(type));
  }

  /** All the functions of a program, to sweep over. */
  public static MethodSet methods(Program program) {
    return MethodSet.of(program);
  }

  /**
   * Looks for a small method on which a pass goes wrong, as in {@code counterexample(g ->
   * schedule(g, myPlacer))}. The pass gives a graph, a schedule or an allocation.
   */
  public static Search counterexample(Function<Graph, ?> pass) {
    return counterexample(Counterexamples.of(pass));
  }

  /** The same, on your own methods first: {@code counterexample(pass, methods("Demo"))}. */
  public static Search counterexample(Function<Graph, ?> pass, MethodSet methods) {
    return counterexample(Counterexamples.of(pass).withMethods(methods));
  }

  /**
   * The same, with your methods named as for {@code graph}: {@code counterexample(pass, "gap")}.
   */
  public static Search counterexample(Function<Graph, ?> pass, String... methods) {
    return searchFirst(methods, Counterexamples.of(pass));
  }

  /** The same for a variant, on your own methods first: {@code counterexample(mine, "gap")}. */
  public static Search counterexample(Variant variant, String method, String... more) {
    String[] methods = Stream.concat(Stream.of(method), Stream.of(more)).toArray(String[]::new);
    return searchFirst(methods, Counterexamples.of(variant));
  }

  /** The same for a variant and many methods: {@code counterexample(mine, methods("Demo"))}. */
  public static Search counterexample(Variant variant, MethodSet methods) {
    return counterexample(Counterexamples.of(variant).withMethods(methods));
  }

  private static Search searchFirst(String[] methods, Counterexamples settings) {
    Program program = program();
    for (String name : methods) {
      settings = settings.withMethods(new MethodSet(name, program, program.find(name)));
    }
    return counterexample(settings);
  }

  /**
   * The same for a variant or some options, as in {@code counterexample(mine)} or {@code
   * counterexample(KILL_MAPS)}. If one is a CAS rule, a lost fence counts as a fault.
   */
  public static Search counterexample(Option... options) {
    return counterexample(Counterexamples.of(Variant.DEFAULT.with(options)));
  }

  /** The same with more effort: {@code Counterexamples.of(pass).withPrograms(1000).withSeed(7)}. */
  public static Search counterexample(Counterexamples settings) {
    Counterexamples search = settings.lettingThrough(Unanswered.class);
    try (Progress bar = new Progress("Trying programs", search.size())) {
      return search.search(
          new Counterexamples.Listener() {
            @Override
            public void advance() {
              bar.advance();
            }
          });
    }
  }
}
