package passbook.alloc.colouring;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import passbook.alloc.intervals.LiveInterval;
import passbook.lir.AllocationDecision.Reason;
import passbook.lir.Register;
import passbook.lir.Value;
import passbook.source.PassbookException;

/** A node of a {@link RangeGraph}: one interval, several that were coalesced, or a register. */
public final class LiveRange {
  List<LiveInterval> intervals = new ArrayList<>(1);
  List<MoveEdge> moves = new ArrayList<>();
  List<LiveRange> formerNeighbours = new ArrayList<>();
  Set<MoveEdge> openMoves = new LinkedHashSet<>();
  List<MoveEdge> postponedMoves = new ArrayList<>();
  List<Register> registers;
  final Set<LiveRange> neighbours = new LinkedHashSet<>();
  boolean inGraph;
  @Nullable LiveRange coalescedInto;

  private boolean significant;
  private int significantNeighbours;
  private @Nullable Register colour;

  LiveRange(LiveInterval interval, List<Register> registers) {
    this.registers = registers;
    intervals.add(interval);
    inGraph = true;
    significant = registers.isEmpty();
  }

  LiveRange(Register precoloured) {
    registers = List.of(precoloured);
    colour = precoloured;
  }

  /** Its intervals. A precoloured node has none. */
  public List<LiveInterval> intervals() {
    return Collections.unmodifiableList(intervals);
  }

  /** Its colours: the registers that no call or fixed operand takes while it is live. */
  public List<Register> registers() {
    return registers;
  }

  /** The registers that both nodes may have. */
  public List<Register> registersSharedWith(LiveRange other) {
    return registers.equals(other.registers)
        ? registers
        : registers.stream().filter(Set.copyOf(other.registers)::contains).toList();
  }

  /** Whether it is neither precoloured, nor removed, nor coalesced into another. */
  public boolean isInGraph() {
    return inGraph;
  }

  /** Its neighbours in the graph; once it is removed, those that it had then. */
  public Set<LiveRange> neighbours() {
    return Collections.unmodifiableSet(neighbours);
  }

  /** Every node that it interferes with, removed or not. One may come more than once. */
  public List<LiveRange> allNeighbours() {
    List<LiveRange> all = new ArrayList<>(formerNeighbours);
    all.addAll(neighbours);
    all.replaceAll(LiveRange::alias);
    return all;
  }

  public int degree() {
    return neighbours.size();
  }

  /** Whether it has as many neighbours as registers, so that they could take them all. */
  public boolean isSignificant() {
    return significant;
  }

  /** How many of its neighbours are significant. */
  public int significantNeighbours() {
    return significantNeighbours;
  }

  /** Every move to or from it. */
  public List<MoveEdge> moves() {
    return Collections.unmodifiableList(moves);
  }

  /** Its moves that may yet be coalesced. */
  public Collection<MoveEdge> openMoves() {
    return Collections.unmodifiableSet(openMoves);
  }

  /** The register that it has been given so far, or null. */
  public @Nullable Register colour() {
    return colour;
  }

  /** Notes a register for it. Its intervals stay as they are, so that one can start over. */
  public void colour(Register register) {
    colour = register;
  }

  /** The register that it has been given. Fails if it has none. */
  public Register register() {
    if (colour == null) {
      throw new PassbookException(this + " has no colour: give it one, or spill it");
    }
    return colour;
  }

  /** Assigns its register to its intervals. Those of a merged node record that as the reason. */
  public void assign(Reason reason) {
    Value first = intervals.get(0).value();
    Value second =
        intervals.stream()
            .map(LiveInterval::value)
            .filter(value -> !value.equals(first))
            .findFirst()
            .orElse(null);
    for (LiveInterval interval : intervals) {
      if (second == null) {
        interval.assign(register(), reason);
      } else {
        interval.assign(
            register(), Reason.COALESCED, interval.value().equals(first) ? second : first);
      }
    }
  }

  LiveRange alias() {
    LiveRange root = this;
    while (root.coalescedInto != null) {
      root = root.coalescedInto;
    }
    for (LiveRange node = this, next; node.coalescedInto != null; node = next) {
      next = node.coalescedInto;
      node.coalescedInto = root;
    }
    return root;
  }

  void requireInGraph(String action) {
    if (!inGraph) {
      throw new PassbookException("cannot " + action + " " + this + ": it is not in the graph");
    }
  }

  void link(LiveRange other) {
    if (neighbours.add(other) && other.significant) {
      significantNeighbours++;
    }
  }

  void unlink(LiveRange other) {
    if (neighbours.remove(other) && other.significant) {
      significantNeighbours--;
    }
  }

  /** Tells the neighbours if its degree has crossed the number of its registers. */
  void updateSignificance() {
    if (significant != degree() >= registers.size()) {
      significant = !significant;
      neighbours.forEach(other -> other.significantNeighbours += significant ? 1 : -1);
    }
  }

  /** As in {@code the live range of v2 (i), v7 (i)}. */
  @Override
  public String toString() {
    return intervals.isEmpty()
        ? "the precoloured " + colour
        : intervals.stream()
            .map(interval -> interval.value().toString())
            .distinct()
            .collect(joining(", ", "the live range of ", ""));
  }
}
