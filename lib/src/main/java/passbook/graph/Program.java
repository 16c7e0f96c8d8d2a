package passbook.graph;

import java.util.Optional;

/** What lies around a graph: the methods that it calls and the classes that it names. */
public interface Program {
  /** Surroundings that know nothing, for a graph that stands alone. */
  Program NONE = method -> Optional.empty();

  /** The graph of a method, if its code is at hand. */
  Optional<Graph> graph(Method method);
}
