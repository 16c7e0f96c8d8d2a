/**
 * The sea of nodes and its schedules, as immutable data with text forms. Start at {@link
 * passbook.graph.Node}, then {@link passbook.graph.Graph} and {@link passbook.graph.Schedule}.
 */
@NullMarked
package passbook.graph;

import org.jspecify.annotations.NullMarked;
