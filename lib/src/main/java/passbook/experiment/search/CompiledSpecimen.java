package passbook.experiment.search;

import java.lang.reflect.InvocationTargetException;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import passbook.experiment.Counterexample;
import passbook.experiment.programs.RandomPrograms;
import passbook.experiment.programs.Specimen;
import passbook.frontend.jvm.JavaProgram;
import passbook.graph.Graph;

/** A compiled specimen: its graph for a pass, and its class for the JVM. */
public record CompiledSpecimen(Specimen specimen, JavaProgram program, String className)
    implements Sample {
  private static final int ARGUMENT_SETS = 6;

  /** Compiles specimens in one call of javac, which costs far more than any one of them. */
  public static List<CompiledSpecimen> compile(List<Specimen> specimens) {
    List<String> names =
        IntStream.range(0, specimens.size())
            .mapToObj(index -> "Example" + (index == 0 ? "" : index))
            .toList();
    JavaProgram program =
        RandomPrograms.compile(
            IntStream.range(0, names.size())
                .mapToObj(index -> specimens.get(index).source(names.get(index)))
                .collect(Collectors.joining("\n")));
    return IntStream.range(0, names.size())
        .mapToObj(index -> new CompiledSpecimen(specimens.get(index), program, names.get(index)))
        .toList();
  }

  @Override
  public Graph graph() {
    return program.graph(className + ".run");
  }

  @Override
  public String source() {
    return specimen.toString();
  }

  @Override
  public int statements() {
    return specimen.statementCount();
  }

  @Override
  public int argumentSets() {
    return ARGUMENT_SETS;
  }

  @Override
  public String describe(int set) {
    return heap(set).describe(specimen);
  }

  @Override
  public Result expected(int set) {
    return run(set, arguments -> runOnJvm(program, className, "run", arguments));
  }

  @Override
  public Result run(int set, Function<Object[], String> code) {
    SpecimenHeap heap = heap(set);
    List<String> parameters = specimen.parameters();
    return new Result(code.apply(heap.arguments(parameters)), heap.contents(parameters));
  }

  @Override
  public Counterexample shrink(
      Counterexample fault, Function<Sample, Optional<Counterexample>> judge) {
    return new Shrinker(specimen, fault, judge).shrink();
  }

  /** Makes the arguments and statics of a numbered set afresh. */
  private SpecimenHeap heap(int set) {
    try {
      return new SpecimenHeap(
          load(program, "Cell"), (Object[]) call(program, "Cell", "arguments", set));
    } catch (InvocationTargetException e) {
      throw new IllegalStateException(e);
    }
  }

  /** How a static method ends on the JVM. */
  static String runOnJvm(JavaProgram program, String owner, String name, Object[] arguments) {
    try {
      return ending(call(program, owner, name, arguments), null);
    } catch (InvocationTargetException e) {
      return ending(null, e.getCause());
    }
  }

  /** An exception goes by its class, since the interpreter words its messages differently. */
  static String ending(@Nullable Object value, @Nullable Throwable thrown) {
    return thrown == null ? "returns " + value : "throws " + thrown.getClass().getSimpleName();
  }

  private static Object call(JavaProgram program, String owner, String name, Object... arguments)
      throws InvocationTargetException {
    java.lang.reflect.Method method =
        Arrays.stream(load(program, owner).getDeclaredMethods())
            .filter(declared -> declared.getName().equals(name))
            .findAny()
            .orElseThrow();
    method.setAccessible(true);
    try {
      return method.invoke(null, arguments);
    } catch (IllegalAccessException e) {
      throw new IllegalStateException(e);
    }
  }

  private static Class<?> load(JavaProgram program, String name) {
    try {
      return program.running().load(name);
    } catch (ClassNotFoundException e) {
      throw new IllegalStateException(e);
    }
  }
}
