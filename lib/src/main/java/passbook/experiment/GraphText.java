package passbook.experiment;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import passbook.frontend.jvm.JavaProgram;
import passbook.graph.CallTarget;
import passbook.graph.Detail;
import passbook.graph.FieldLayout;
import passbook.graph.Graph;
import passbook.graph.Method;
import passbook.graph.Program;
import passbook.graph.RunningClasses;
import passbook.graph.ValueType;
import passbook.graph.text.GraphParser;
import passbook.source.Internal;
import passbook.source.PassbookException;
import passbook.source.SourceText;
import passbook.verify.GraphVerifier;

/** Graphs read from their text form, and verified. They may call one another. */
public final class GraphText implements Program {
  private final Program surroundings;
  private final List<Graph> graphs;
  private final Map<Method, Graph> byMethod = new HashMap<>();

  private GraphText(SourceText text, Program surroundings) {
    this.surroundings = surroundings;
    this.graphs =
        GraphParser.parse(
            text,
            this,
            graph ->
                GraphVerifier.verify(graph)
                    .map(fault -> Map.entry(fault.node(), fault.toString())));
    graphs.forEach(graph -> byMethod.putIfAbsent(graph.method(), graph));
  }

  /**
   * Reads a text.
   *
   * @param surroundings where the other methods and the classes that it names are found
   */
  public static GraphText parse(SourceText text, Program surroundings) {
    return new GraphText(text, surroundings);
  }

  /** Reads the one graph that a text holds, which may name the JDK's classes. */
  public static Graph parse(String text) {
    return parse(new SourceText("graph", text), JavaProgram.jdk()).only();
  }

  /** The graph of a text that holds just one. */
  public Graph only() {
    if (graphs.size() > 1) {
      throw new PassbookException(
          "this text holds " + graphs.size() + " graphs, where one is wanted");
    }
    return graphs.get(0);
  }

  @Override
  public List<Method> methods() {
    return graphs.stream().map(Graph::method).toList();
  }

  @Override
  public Optional<Graph> graph(Method method) {
    return Optional.ofNullable(byMethod.get(method)).or(() -> surroundings.graph(method));
  }

  @Override
  public FieldLayout layout() {
    return surroundings.layout();
  }

  @Override
  @Internal
  public Optional<CallTarget> inlineTarget(Method caller, Detail.Call call, ValueType receiver) {
    return call.method().owner().isEmpty() && byMethod.containsKey(call.method())
        ? Optional.of(new CallTarget(call.method(), false))
        : surroundings.inlineTarget(caller, call, receiver);
  }

  @Override
  @Internal
  public RunningClasses running() {
    return surroundings.running();
  }
}
