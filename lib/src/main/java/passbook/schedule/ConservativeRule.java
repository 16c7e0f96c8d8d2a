package passbook.schedule;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import passbook.graph.Blocks;
import passbook.graph.Node;
import passbook.graph.Opcode;
import passbook.graph.analysis.DependencyOrder;
import passbook.graph.analysis.Kills;
import passbook.graph.analysis.KillsBetween;
import passbook.source.Interruption;

/**
 * Graal's default of 2013. It walks forwards with the set of reads that no kill has reached yet. A
 * kill of such a read's location becomes a <em>phantom user</em> of the read, and takes it out of
 * the set; merges intersect their sets. The read must then dominate its phantom users as it does
 * its real ones. That is safe, but may be higher than needed, since a kill counts even if no use
 * follows.
 *
 * <p>The original could sink a read into a loop that kills it. Here such a loop is a phantom user
 * too.
 */
public final class ConservativeRule implements MemoryRule {
  /** A kill, and the block that a read must dominate in order to run before it. */
  private record Phantom(Node kill, int block) {}

  private final Blocks blocks;
  private final Kills kills;
  private final KillsBetween between;
  private final List<Node> reads;
  private final BitSet[] readsOfLocation;
  private final Map<Integer, List<Phantom>> phantoms = new HashMap<>();

  /**
   * Finds the phantom users.
   *
   * @param earliest by id, each node's earliest block
   */
  public ConservativeRule(Blocks blocks, Kills kills, int[] earliest) {
    this.blocks = blocks;
    this.kills = kills;
    this.between = new KillsBetween(blocks, kills::killedIn);
    this.reads =
        DependencyOrder.of(blocks).stream()
            .mapToObj(blocks.graph()::node)
            .filter(node -> node.is(Opcode.READ))
            .toList();
    this.readsOfLocation = new BitSet[kills.count()];
    Arrays.setAll(readsOfLocation, location -> new BitSet());
    BitSet[] pendingAtEnd = new BitSet[blocks.size()];
    Arrays.setAll(pendingAtEnd, block -> new BitSet());
    for (int index = 0; index < reads.size(); index++) {
      int location = kills.numberOf(reads.get(index));
      if (location != Node.NONE) {
        readsOfLocation[location].set(index);
        pendingAtEnd[earliest[reads.get(index).id()]].set(index);
      }
    }
    for (int block = 0; block < blocks.size(); block++) {
      Interruption.poll();
      pendingAtEnd[block].or(pendingOnEntry(block, pendingAtEnd, earliest));
      meetKills(block, pendingAtEnd[block]);
    }
  }

  private BitSet pendingOnEntry(int block, BitSet[] pendingAtEnd, int[] earliest) {
    BitSet pending = new BitSet();
    pending.set(0, block == 0 ? 0 : reads.size());
    boolean startsCycle = false;
    for (int predecessor : blocks.flow().predecessors(block)) {
      if (predecessor < block) {
        pending.and(pendingAtEnd[predecessor]);
      } else {
        startsCycle = true;
      }
    }
    if (startsCycle) {
      // In a cycle with several entries, an edge not yet walked may come round the read's inputs.
      for (int read : pending.stream().toArray()) {
        pending.set(read, blocks.dominators().dominates(earliest[reads.get(read).id()], block));
      }
    }
    for (int location = 0; startsCycle && location < kills.count(); location++) {
      if (between.contains(block, location) && pending.intersects(readsOfLocation[location])) {
        Node kill =
            requireNonNull(kills.firstAfter(Node.NONE, between.witness(block, location), location));
        Phantom loop = new Phantom(kill, blocks.dominators().immediate(block));
        among(pending, location).forEach(read -> stop(read, loop, pending));
      }
    }
    return pending;
  }

  private void meetKills(int block, BitSet pending) {
    for (int location : kills.killedIn(block).stream().toArray()) {
      for (int read : among(pending, location).toArray()) {
        int lastKill = kills.position(blocks.graph().node(reads.get(read).memory()));
        Node kill = kills.firstAfter(lastKill, block, location);
        if (kill != null) {
          stop(read, new Phantom(kill, block), pending);
        }
      }
    }
  }

  private IntStream among(BitSet pending, int location) {
    BitSet reading = readsOfLocation[location];
    IntStream.Builder both = IntStream.builder();
    // Either set may be the large one, so each skips ahead to the other's next member.
    for (int read = reading.nextSetBit(0); read >= 0; ) {
      int next = pending.nextSetBit(read);
      if (next == read) {
        both.add(next++);
      }
      read = next < 0 ? next : reading.nextSetBit(next);
    }
    return both.build();
  }

  private void stop(int read, Phantom phantom, BitSet pending) {
    pending.clear(read);
    phantoms.computeIfAbsent(reads.get(read).id(), unused -> new ArrayList<>()).add(phantom);
  }

  @Override
  public Limit limit(Node read, int earliest, int latest) {
    Limit limit = Limit.none(latest);
    for (Phantom phantom : phantoms.getOrDefault(read.id(), List.of())) {
      if (!blocks.dominators().dominates(limit.block(), phantom.block())) {
        limit =
            Limit.killed(
                blocks.dominators().common(limit.block(), phantom.block()), phantom.kill());
      }
    }
    return limit;
  }
}
