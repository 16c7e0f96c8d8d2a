package passbook.bench;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import jdk.graal.compiler.nodes.StructuredGraph;
import jdk.vm.ci.meta.ResolvedJavaMethod;
import org.jspecify.annotations.Nullable;
import passbook.alloc.LinearScan;
import passbook.alloc.Lowering;
import passbook.bench.Ratio.Round;
import passbook.bench.Ratio.Target;
import passbook.experiment.Options;
import passbook.experiment.Pipeline;
import passbook.frontend.jvm.JavaProgram;
import passbook.graph.Blocks;
import passbook.graph.Graph;
import passbook.graph.Method;
import passbook.graph.Schedule;
import passbook.lir.Allocation;
import passbook.lir.Lir;
import passbook.lir.Machine;
import passbook.schedule.KillMaps;
import passbook.schedule.Scheduler;
import passbook.verify.ScheduleChecker;
import passbook.verify.SymbolicVerifier;

/** Passbook and Graal, on every method of the package {@code java.util} that has code. */
final class AgainstGraal {
  /** The JIT compiler is still at work on our passes after twenty rounds. */
  private static final int WARM_UPS = 30;

  private static final int ROUNDS = 21;
  private static final Machine MACHINE = Machine.generic(16);

  private final Graal graal = new Graal();
  private final List<Method> methods;
  private final List<ResolvedJavaMethod> graalMethods;

  /** Keeps the JIT compiler from dropping work whose result nobody reads. */
  private volatile @Nullable Object lastResult;

  AgainstGraal() throws IOException {
    JavaProgram jdk = JavaProgram.jdk();
    try (Stream<Path> files = Files.list(Path.of(URI.create("jrt:/java.base/java/util")))) {
      methods =
          files
              .map(file -> file.getFileName().toString())
              .filter(name -> name.endsWith(".class"))
              .sorted()
              .flatMap(name -> jdk.methodsOf("java/util/" + name.replace(".class", "")).stream())
              .toList();
    }
    graalMethods = methods.stream().map(graal::find).toList();
  }

  /** From a graph whose reads float to a schedule, with its blocks, dominators and loops. */
  List<Ratio> scheduling() {
    JavaProgram jdk = JavaProgram.jdk();
    Options defaults = Options.DEFAULT;
    List<Graph> ours =
        methods.stream().map(method -> Pipeline.prepare(graph(jdk, method), defaults)).toList();
    List<StructuredGraph> theirs = graalMethods.stream().map(graal::withFloatingReads).toList();
    List<Round> rounds =
        Turns.take(
            WARM_UPS,
            ROUNDS,
            () ->
                timeEach(
                    ours,
                    graph ->
                        new Scheduler()
                            .schedule(
                                Blocks.of(graph),
                                defaults.strategy(),
                                defaults.memory(),
                                new KillMaps())),
            () -> timeEach(theirs, graal::schedule));
    long ourNodes = ours.stream().mapToLong(graph -> graph.nodes().size()).sum();
    long theirNodes = theirs.stream().mapToLong(StructuredGraph::getNodeCount).sum();
    return List.of(
        perMethod("scheduling", rounds, 3),
        per("scheduling", "a node", rounds, ourNodes, theirNodes));
  }

  /** From LIR to an allocation: liveness, intervals, the scan and the moves. */
  List<Ratio> linearScan() {
    JavaProgram jdk = JavaProgram.jdk();
    List<Lir> ours =
        methods.stream()
            .map(method -> Lowering.lower(Pipeline.schedule(graph(jdk, method)), MACHINE))
            .toList();
    List<Round> rounds =
        Turns.take(
            WARM_UPS,
            ROUNDS,
            () -> timeEach(ours, LinearScan::allocate),
            () -> graalMethods.stream().mapToDouble(graal::timeLinearScan).sum());
    long ourInstructions = ours.stream().mapToLong(lir -> lir.instructions().size()).sum();
    long theirInstructions = graalMethods.stream().mapToLong(graal::countInstructions).sum();
    return List.of(
        perMethod("linear scan", rounds, 3),
        per("linear scan", "an instruction", rounds, ourInstructions, theirInstructions));
  }

  /** From bytecode to the end. Each of our rounds reads and parses the class files anew. */
  List<Ratio> wholeCompile() {
    List<Round> rounds =
        Turns.take(
            WARM_UPS,
            ROUNDS,
            () -> {
              JavaProgram jdk = JavaProgram.jdk();
              return timeEach(methods, method -> compileAndCheck(graph(jdk, method)));
            },
            () -> timeEach(graalMethods, graal::compile));
    return List.of(perMethod("whole compile", rounds, 4));
  }

  private static Allocation compileAndCheck(Graph graph) {
    Schedule schedule = Pipeline.schedule(graph);
    Allocation allocation = LinearScan.allocate(schedule, MACHINE);
    if (!ScheduleChecker.check(schedule).isLegal()
        || !SymbolicVerifier.verify(allocation).isValid()) {
      throw new IllegalStateException("a checker rejects " + graph.method());
    }
    return allocation;
  }

  private static Graph graph(JavaProgram jdk, Method method) {
    return jdk.graph(method).orElseThrow();
  }

  private <T> double timeEach(List<T> inputs, Function<T, ?> work) {
    return Turns.time(() -> inputs.forEach(input -> lastResult = work.apply(input)));
  }

  private Ratio perMethod(String name, List<Round> rounds, double target) {
    double work = 1e3 * methods.size();
    return new Ratio(
        name + ", a method",
        "µs (" + methods.size() + " methods)",
        rounds.stream().map(round -> round.per(work, work)).toList(),
        Target.timesAsFast(target));
  }

  private static Ratio per(String name, String piece, List<Round> rounds, long ours, long theirs) {
    return new Ratio(
        name + ", " + piece,
        "ns (" + ours + " against " + theirs + ")",
        rounds.stream().map(round -> round.per((double) ours, (double) theirs)).toList(),
        Target.NONE);
  }
}
