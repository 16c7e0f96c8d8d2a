package passbook.schedule;

import org.jspecify.annotations.Nullable;
import passbook.cfg.Dominators;
import passbook.graph.Blocks;
import passbook.graph.Node;
import passbook.graph.analysis.Kills;
import passbook.graph.analysis.KillsBetween;

/**
 * Lets a read sink until the next step would cross a kill of its location.
 *
 * <p>The read walks down the dominator tree from its earliest block. It may enter a block that
 * kills, since it can go first there, but may not pass one. It may not step to a block if a kill
 * lies on any path from the block above: in an arm of a branch, or anywhere in a loop.
 */
final class OptimalRule implements MemoryRule {
  private static final int SHORT_PATH = 16;

  private final Blocks blocks;
  private final Kills kills;
  private @Nullable KillsBetween between;

  OptimalRule(Blocks blocks, Kills kills) {
    this.blocks = blocks;
    this.kills = kills;
  }

  @Override
  public Limit limit(Node read, int earliest, int latest) {
    int location = kills.numberOf(read);
    if (location == Node.NONE || earliest == latest) {
      return Limit.none(latest);
    }
    int lastKill = kills.position(blocks.graph().node(read.memory()));
    for (int next = earliest; next != latest; ) {
      next = nextToTry(next, latest, location);
      int block = blocks.dominators().immediate(next);
      Node kill = kills.firstAfter(lastKill, block, location);
      if (kill == null
          && blocks.flow().predecessors(next).size() > 1
          && between().contains(next, location)) {
        kill = kills.firstAfter(Node.NONE, between().witness(next, location), location);
      }
      if (kill != null) {
        return Limit.killed(block, kill);
      }
    }
    return Limit.none(latest);
  }

  /** The next block down a short path. Down a long one, the next that is near a kill. */
  private int nextToTry(int reached, int latest, int location) {
    Dominators dominators = blocks.dominators();
    if (dominators.depth(latest) - dominators.depth(reached) > SHORT_PATH) {
      return between().highestNearKill(reached, latest, location);
    }
    int next = latest;
    while (dominators.immediate(next) != reached) {
      next = dominators.immediate(next);
    }
    return next;
  }

  private KillsBetween between() {
    if (between == null) {
      between = new KillsBetween(blocks, kills::killedIn);
    }
    return between;
  }
}
