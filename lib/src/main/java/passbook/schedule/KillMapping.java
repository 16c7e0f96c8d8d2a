package passbook.schedule;

import java.util.Map;
import java.util.function.Consumer;
import passbook.graph.Blocks;
import passbook.graph.Location;
import passbook.graph.Node;
import passbook.option.Option;

/**
 * The role of {@link KillMaps}. As an option, one takes the shipped pass's place under {@link
 * MemoryMode#KILL_MAPS}.
 */
public interface KillMapping extends Option {
  /**
   * One change to one block's map: the visit to the block or, for a header, the closing of its
   * loop.
   *
   * @param before the map on entry to a visited block, or the header's map until now
   */
  record Update(
      int block, boolean closesLoop, Map<Location, Node> before, Map<Location, Node> after) {}

  /** Gives each block its maps, and tells the listener of each change. */
  BlockMaps spread(Blocks blocks, Consumer<Update> listener);

  /** Takes a read up the dominator tree from its latest block, no higher than its earliest. */
  Climb climb(BlockMaps maps, Node read, int earliest, int latest);
}
