package passbook.graph.build;

import passbook.graph.GraphBuilder;
import passbook.graph.Kind;
import passbook.source.Internal;

/** A local variable of a {@link GraphBuilder}, which makes phis wherever its values meet. */
public final class GraphVariable {
  private final GraphBuilder builder;
  private final String name;
  private final Kind kind;

  @Internal
  public GraphVariable(GraphBuilder builder, String name, Kind kind) {
    this.builder = builder;
    this.name = name;
    this.kind = kind;
  }

  /** Its value at the point that the builder has reached. */
  public GraphValue get() {
    return builder.valueOf(this);
  }

  public GraphBuilder set(GraphValue value) {
    return builder.assign(this, value);
  }

  public GraphBuilder set(int value) {
    return set(builder.constant(value));
  }

  @Internal
  public Kind kind() {
    return kind;
  }

  @Override
  public String toString() {
    return name;
  }
}
