package passbook.experiment;

import java.lang.reflect.InvocationTargetException;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import passbook.frontend.jvm.JavaProgram;
import passbook.graph.Graph;

/** A compiled specimen: its graph for a pass, and its class for the JVM. */
record Subject(Specimen specimen, JavaProgram program, String className) {
  /** Compiles specimens in one call of javac, which costs far more than any one of them. */
  static List<Subject> compile(List<Specimen> specimens) {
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
        .mapToObj(index -> new Subject(specimens.get(index), program, names.get(index)))
        .toList();
  }

  Graph graph() {
    return program.graph(className + ".run");
  }

  /** Makes the arguments and statics of a numbered set afresh. */
  Heap heap(int set) {
    try {
      return new Heap(load("Cell"), (Object[]) call("Cell", "arguments", set));
    } catch (InvocationTargetException e) {
      throw new IllegalStateException(e);
    }
  }

  /** How the method ends on the JVM. */
  String runOnJvm(Object[] arguments) {
    try {
      return ending(call(className, "run", arguments), null);
    } catch (InvocationTargetException e) {
      return ending(null, e.getCause());
    }
  }

  /** An exception goes by its class, since the interpreter words its messages differently. */
  static String ending(@Nullable Object value, @Nullable Throwable thrown) {
    return thrown == null ? "returns " + value : "throws " + thrown.getClass().getSimpleName();
  }

  private Object call(String owner, String name, Object... arguments)
      throws InvocationTargetException {
    java.lang.reflect.Method method =
        Arrays.stream(load(owner).getDeclaredMethods())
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

  private Class<?> load(String name) {
    try {
      return program.running().load(name);
    } catch (ClassNotFoundException e) {
      throw new IllegalStateException(e);
    }
  }
}
