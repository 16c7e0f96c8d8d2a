package passbook.experiment.code;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import passbook.experiment.JavaScops;
import passbook.frontend.jvm.FreshCopy;
import passbook.graph.Graph;
import passbook.graph.Method;
import passbook.run.RealObjects;
import passbook.scop.Scop;
import passbook.scop.bridge.JavaInput;
import passbook.source.PassbookException;
import passbook.source.Timeable;

/** One side of a race. Written and generated methods are loaded and called in the same way. */
final class Runner {
  /** How a call ended, and how long it took. */
  record Call(@Nullable Object result, List<@Nullable Object> arguments, long nanos) {}

  private final String name;
  private final boolean isGenerated;
  private final Graph declared;
  private final RealObjects objects;
  private final UnaryOperator<@Nullable Object[]> passed;
  private final Function<@Nullable Object[], @Nullable Object> body;
  private final Function<@Nullable Object[], @Nullable Object> guard;

  private Runner(Graph graph) {
    name = graph.method().name();
    isGenerated = false;
    declared = requireStatic(graph);
    objects = new RealObjects(FreshCopy.of(graph));
    passed = arguments -> arguments;
    body = objects.link(graph.method());
    guard = arguments -> true;
  }

  private Runner(JavaCode code) {
    Graph graph = code.graph();
    String method = graph.method().name();
    name = (code.isParallel() ? "parallel " : "generated ") + method;
    isGenerated = true;
    declared =
        requireStatic(
            code.scop().guard().javaMethod().map(java -> java.schedule().graph()).orElse(graph));
    objects = new RealObjects(FreshCopy.of(graph));
    List<Integer> indices = code.passed().stream().map(input -> indexOf(input, method)).toList();
    passed =
        given -> indices.isEmpty() ? given : indices.stream().map(index -> given[index]).toArray();
    body = objects.link(graph.method());
    guard = objects.link(graph.program().graph(method + "Guard").method());
  }

  static Runner of(Timeable version) {
    if (version instanceof Graph graph) {
      return new Runner(graph);
    }
    return new Runner(version instanceof Scop scop ? JavaCode.of(scop) : (JavaCode) version);
  }

  /** What a version asks of its arguments. A written method asks what its SCoP would, if any. */
  Predicate<@Nullable Object[]> needs() {
    if (isGenerated) {
      return this::passesGuard;
    }
    try {
      return of(JavaScops.of(declared))::passesGuard;
    } catch (PassbookException noScop) {
      return arguments -> true;
    }
  }

  private static Graph requireStatic(Graph graph) {
    if (!graph.method().isStatic()) {
      throw new PassbookException(
          "only a static method can be timed, and " + graph.method() + " has a receiver");
    }
    return graph;
  }

  private static int indexOf(JavaInput input, String method) {
    if (input instanceof JavaInput.Parameter parameter) {
      return parameter.index();
    }
    throw new PassbookException(
        "%s uses the variable %s from outside it; make that a parameter or a local"
            .formatted(method, input));
  }

  String name() {
    return name;
  }

  Method method() {
    return declared.method();
  }

  List<Class<?>> parameterTypes() {
    return method().declaredTypes().stream().<Class<?>>map(objects::type).toList();
  }

  /** Checks arguments, and widens them as a call would. */
  @Nullable Object[] convert(@Nullable Object[] given) {
    return objects.arguments(method(), given).toArray();
  }

  boolean passesGuard(@Nullable Object[] arguments) {
    return Boolean.TRUE.equals(guard.apply(passed.apply(arguments)));
  }

  /** Runs on a copy of the arguments, which is made before the clock starts. */
  Call call(@Nullable Object[] arguments) {
    @Nullable Object[] copy = RaceArguments.copy(arguments);
    @Nullable Object[] taken = passed.apply(copy);
    long start = System.nanoTime();
    Object result = body.apply(taken);
    long nanos = System.nanoTime() - start;
    return new Call(result, Arrays.asList(copy), nanos);
  }
}
