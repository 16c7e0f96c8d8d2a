package passbook.notebook;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import passbook.course.Unanswered;
import passbook.experiment.Counterexamples;
import passbook.experiment.MethodSet;
import passbook.experiment.Options;
import passbook.experiment.Pipeline;
import passbook.experiment.Search;
import passbook.experiment.Sweep;
import passbook.experiment.Sweeps;
import passbook.graph.Graph;
import passbook.graph.Program;
import passbook.graph.Schedule;
import passbook.opt.CasRule;
import passbook.option.Option;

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
    Program program = program();
    Counterexamples settings = Counterexamples.of(pass);
    for (String name : methods) {
      settings = settings.withMethods(new MethodSet(name, program, program.find(name)));
    }
    return counterexample(settings);
  }

  /**
   * The same for the scheduler under some options, as in {@code counterexample(KILL_MAPS)}. If one
   * is a CAS rule, a lost fence counts as a fault.
   */
  public static Search counterexample(Option... options) {
    Options chosen = Options.of(options);
    Counterexamples settings =
        Counterexamples.of(graph -> Pipeline.schedule(graph, chosen)).withoutFormulas();
    boolean hasCasRule = Arrays.stream(options).anyMatch(CasRule.class::isInstance);
    return counterexample(hasCasRule ? settings.withFences() : settings);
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
