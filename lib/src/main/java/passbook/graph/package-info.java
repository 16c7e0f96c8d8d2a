/**
 * The sea of nodes and its schedules, as immutable data with text forms. Start at {@link
 * passbook.graph.Node}, then {@link passbook.graph.Graph} and {@link passbook.graph.Schedule}. A
 * person makes a graph with a {@link passbook.graph.GraphBuilder}, and a pass changes one with a
 * {@link passbook.graph.GraphEditor}.
 */
@NullMarked
package passbook.graph;

import org.jspecify.annotations.NullMarked;
