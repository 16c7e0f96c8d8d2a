package passbook.schedule;

import static java.util.stream.Collectors.joining;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import passbook.graph.Blocks;
import passbook.graph.Location;
import passbook.graph.Node;
import passbook.graph.ReadDecision;
import passbook.source.Interruption;
import passbook.source.PassbookException;

/** The kill maps of every block of a graph, with the pass that made them and climbs them. */
public final class BlockMaps implements MemoryRule {
  private final KillMapping pass;
  private final Blocks blocks;
  private final List<Map<Location, Node>> onEntry;
  private final List<Map<Location, Node>> atEnd;

  /** Takes, for each block, its map as it begins and as it ends. */
  public BlockMaps(KillMapping pass, Blocks blocks, KillMap[] onEntry, KillMap[] atEnd) {
    this.pass = pass;
    this.blocks = blocks;
    this.onEntry = frozen(blocks, onEntry);
    this.atEnd = frozen(blocks, atEnd);
  }

  private static List<Map<Location, Node>> frozen(Blocks blocks, KillMap[] maps) {
    return IntStream.range(0, blocks.size())
        .mapToObj(
            block -> {
              if (block >= maps.length || maps[block] == null) {
                throw new PassbookException(Blocks.name(block) + " has been given no kill map");
              }
              return Collections.unmodifiableMap(maps[block].copy());
            })
        .toList();
  }

  public Blocks blocks() {
    return blocks;
  }

  /** Each location's last killer as a block begins. */
  public Map<Location, Node> onEntry(int block) {
    return onEntry.get(blocks.existing(block));
  }

  /** Each location's last killer at a block's end: the block's kill map. */
  public Map<Location, Node> atEnd(int block) {
    return atEnd.get(blocks.existing(block));
  }

  /** How these maps place the read of a decision. */
  public Climb climb(ReadDecision decision) {
    return pass.climb(this, decision.read(), decision.earliest(), decision.latest());
  }

  /** The climb's end, with the killer in the last map that sent the read higher. */
  @Override
  public Limit limit(Node read, int earliest, int latest) {
    Interruption.poll();
    Climb climb = pass.climb(this, read, earliest, latest);
    List<Integer> visited = climb.visited();
    boolean rose = climb.block() != visited.get(0);
    Node killer = rose ? atEnd(visited.get(visited.size() - 2)).get(read.location()) : null;
    return new Limit(climb.block(), climb.reason(), killer);
  }

  @Override
  public String toString() {
    String maker = pass instanceof KillMaps ? "2013, unsound" : pass.getClass().getSimpleName();
    return IntStream.range(0, blocks.size())
        .mapToObj(block -> Blocks.name(block) + "  " + atEnd(block) + "\n")
        .collect(joining("", "kill maps of " + blocks.graph().method() + " (" + maker + ")\n", ""));
  }
}
