package passbook.graph;

import java.util.List;
import java.util.Optional;
import passbook.graph.text.MethodQuery;
import passbook.source.Internal;

/** What lies around a graph: the methods that it calls and the classes that it names. */
public interface Program {
  /** Surroundings that know nothing, for a graph that stands alone. */
  Program NONE = method -> Optional.empty();

  /** The graph of a method, if its code is at hand. */
  Optional<Graph> graph(Method method);

  /** The program's own methods, as against those of the libraries that it uses. */
  default List<Method> methods() {
    return List.of();
  }

  /** The methods of one class that have code, whether it is the program's or a library's. */
  default List<Method> methodsOf(String className) {
    return List.of();
  }

  /**
   * The methods that a name such as {@code pick}, {@code Demo.pick}, {@code
   * java.util.HashMap.hash}, {@code abs(int)} or {@code binarySearch0([IIII)I} fits. Fails if it
   * fits none.
   */
  default List<Method> find(String name) {
    return new MethodQuery(name).matches(this);
  }

  /** The methods of a class that is named as for {@link #find}; none if there is no such class. */
  @Internal
  default List<Method> findClass(String name) {
    return MethodQuery.ofClass(this, name.replace('.', '/'));
  }

  /** The imports that {@link #find} follows, as in {@code java.math.*} or {@code static a.B.c}. */
  @Internal
  default List<String> imports() {
    return List.of();
  }

  /** The methods that its libraries have in a package. */
  @Internal
  default List<Method> methodsOfPackage(String name) {
    return List.of();
  }

  /**
   * Of some overloads, the one that was defined last, if they came one at a time as in a notebook.
   */
  @Internal
  default Optional<Method> newest(List<Method> overloads) {
    return Optional.empty();
  }

  /** The graph of the one method that a name means. See {@link #find}. */
  default Graph graph(String name) {
    return graph(new MethodQuery(name).only(this)).orElseThrow();
  }

  /** Where the fields of its classes lie. */
  default FieldLayout layout() {
    return FieldLayout.NONE;
  }

  /** The one method that a call can reach, if that is known and its body may replace the call. */
  @Internal
  default Optional<CallTarget> inlineTarget(Method caller, Detail.Call call, ValueType receiver) {
    return Optional.empty();
  }

  /** The running classes behind its names. */
  @Internal
  default RunningClasses running() {
    return RunningClasses.SYSTEM;
  }
}
