package passbook.opt;

import passbook.graph.Graph;
import passbook.option.Option;

/**
 * A function from graph to graph, with a name. As an option it takes the place of the pipeline's
 * pass of that name. If there is none, it is added before the reads float.
 */
public interface GraphPass extends Option {
  /** What the pipeline calls it, as in {@code canonicalise}. */
  String name();

  /** Gets a verified graph, and returns the very same one if it has nothing to do. */
  Graph run(Graph graph);
}
