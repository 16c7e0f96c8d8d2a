/**
 * What a pass can ask about a graph. Nothing here changes a graph or chooses anything. Start at
 * {@link passbook.graph.analysis.DependencyOrder} and {@link passbook.graph.analysis.Kills}.
 */
@NullMarked
package passbook.graph.analysis;

import org.jspecify.annotations.NullMarked;
