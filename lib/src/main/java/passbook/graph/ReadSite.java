package passbook.graph;

import passbook.source.Internal;

/**
 * Where a read stood before it floated. Its edges no longer tell, yet only that shows whether it
 * has crossed a dropped fence. Two reads that have merged into one node keep a site each.
 *
 * @param read the node that now gives its value. After a merge it may have left the graph, as in
 *     {@code data - data}
 * @param after the fixed node that it followed
 * @param merged whether that node was first made for another read
 */
@Internal
public record ReadSite(Node read, int after, Origin origin, boolean merged) {}
