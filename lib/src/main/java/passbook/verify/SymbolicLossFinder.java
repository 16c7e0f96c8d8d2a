package passbook.verify;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import passbook.cfg.IntList;
import passbook.cfg.Ints;
import passbook.graph.Kind;
import passbook.lir.Allocation;
import passbook.lir.Edge;
import passbook.lir.Instruction;
import passbook.lir.Lir;
import passbook.lir.Move;
import passbook.lir.Operand;
import passbook.lir.Phi;
import passbook.lir.Register;
import passbook.lir.Slot;
import passbook.lir.Storage;
import passbook.source.Interruption;
import passbook.verify.RegisterFinding.Loss;
import passbook.verify.RegisterFinding.Loss.Cause;

/**
 * Explains a missing value. It searches backwards from the use, breadth first, along edges that
 * lack the value, through the moves that copied the lack and the phis that renamed the value.
 */
final class SymbolicLossFinder {
  private static final int NO_MOVE = AllocationSite.NO_MOVE;

  /** The question "why is this name not in this place?". */
  record Lack(Storage storage, int name) {}

  /** A lack just before a site, and the search step nearer to the use that led there. */
  private record Step(AllocationSite site, Lack lack, @Nullable Step later) {}

  private record Visit(Edge edge, Lack lack) {}

  private final SymbolicMachine machine;
  private final SymbolicFlow flow;
  private final SymbolicFlow firstRound;
  private final Allocation allocation;
  private final Lir lir;
  private final Deque<Step> pending = new ArrayDeque<>();
  private final Set<Visit> visited = new HashSet<>();

  SymbolicLossFinder(SymbolicMachine machine, SymbolicFlow flow) {
    this.machine = machine;
    this.flow = flow;
    firstRound = SymbolicFlow.firstRound(machine);
    allocation = machine.allocation();
    lir = allocation.lir();
  }

  /** Requires that the fixed point lacks the name there, so that some path does. */
  Loss find(AllocationSite use, Storage storage, int name) {
    pending.clear();
    visited.clear();
    pending.add(new Step(use, new Lack(storage, name), null));
    while (true) {
      Interruption.poll();
      Loss loss = search(pending.remove());
      if (loss != null) {
        return loss;
      }
    }
  }

  /** Searches one block, with the edge out of it if the step is on one. */
  private @Nullable Loss search(Step step) {
    int block = lir.blockOf(step.site().instruction());
    List<AllocationSite> sites = sitesBefore(step.site());
    Lack lack = step.lack();
    for (int index = sites.size() - 1; index >= 0; index--) {
      AllocationSite site = sites.get(index);
      Move move = site.moveIn(allocation);
      Cause cause = move == null ? effectOf(site.instruction(), lack) : null;
      if (move != null && overlaps(move.to(), move.kind(), lack)) {
        int[][] before = replay(flow.entry(block), sites.subList(0, index));
        int[][] atFirst = replay(firstRound.entry(block), sites.subList(0, index));
        if (machine.holds(before, lack.storage(), lack.name())
            || destroys(move, lack, atFirst)
            || machine.cell(move.to()) != machine.cell(lack.storage())
            || !(move.from() instanceof Storage source)) {
          cause = Cause.OVERWRITTEN;
        } else if (machine.holds(before, source, lack.name())) {
          cause = Cause.TRUNCATED;
        } else {
          lack = new Lack(source, lack.name());
        }
      }
      if (cause != null) {
        return new Loss(cause, site, lack.storage(), path(step));
      }
    }
    if (block == 0) {
      return new Loss(Cause.NEVER_PUT, AllocationSite.of(0), lack.storage(), path(step));
    }
    queuePredecessors(block, lack, step);
    return null;
  }

  private boolean destroys(Move move, Lack lack, int[][] state) {
    boolean held = machine.holds(state, lack.storage(), lack.name());
    machine.move(state, move);
    return held && !machine.holds(state, lack.storage(), lack.name());
  }

  private void queuePredecessors(int block, Lack lack, Step step) {
    for (int predecessor : lir.flow().predecessors(block)) {
      Edge edge = lir.edge(predecessor, block);
      Lack earlier = visited.add(new Visit(edge, lack)) ? across(edge, lack) : null;
      if (earlier != null) {
        pending.add(
            new Step(new AllocationSite(lir.last(predecessor), edge, NO_MOVE), earlier, step));
      }
    }
  }

  /** A lack as it is before the phis of an edge; null if the edge does bring the value. */
  @Nullable Lack across(Edge edge, Lack lack) {
    if (machine.holds(machine.cross(flow.exit(edge.from()), edge), lack.storage(), lack.name())) {
      return null;
    }
    int name = lack.name();
    for (Phi phi : lir.phis(edge.to())) {
      name = phi.value() == lack.name() ? machine.name(phi.inputs().get(edge.input())) : name;
    }
    return new Lack(lack.storage(), name);
  }

  @Nullable Cause effectOf(int index, Lack lack) {
    Instruction instruction = lir.instruction(index);
    Cause cause = null;
    if (lack.storage() instanceof Slot slot
        ? instruction.isCall() && slot.area() == Slot.Area.OUT
        : instruction.clobbers().contains((Register) lack.storage())) {
      cause = Cause.CLOBBERED;
    }
    for (int number = 0; number < instruction.operands().size(); number++) {
      Operand operand = instruction.operands().get(number);
      Storage storage = allocation.location(index, number);
      if (operand.isRead()) {
        continue;
      }
      if (operand.value() == lack.name()) {
        return Cause.NEVER_PUT;
      } else if (storage != null && overlaps(storage, lir.kind(operand), lack)) {
        cause = Cause.OVERWRITTEN;
      }
    }
    return cause;
  }

  boolean overlaps(Storage written, Kind kind, Lack lack) {
    if (written instanceof Slot slot && lack.storage() instanceof Slot wanted) {
      return slot.area() == wanted.area()
          && slot.offset() < wanted.offset() + machine.bytes(lack.name())
          && wanted.offset() < slot.offset() + kind.bytes();
    }
    return written.equals(lack.storage());
  }

  /** What runs from the start of a site's block up to the site, an instruction or an edge's end. */
  private List<AllocationSite> sitesBefore(AllocationSite end) {
    List<AllocationSite> sites = new ArrayList<>();
    for (int index = lir.first(lir.blockOf(end.instruction()));
        index <= end.instruction();
        index++) {
      for (int move = 0; move < allocation.movesBefore(index).size(); move++) {
        sites.add(new AllocationSite(index, null, move));
      }
      sites.add(AllocationSite.of(index));
    }
    Edge edge = end.edge();
    if (edge == null) {
      return sites.subList(0, sites.size() - 1);
    }
    for (int move = 0; move < allocation.movesOn(edge).size(); move++) {
      sites.add(new AllocationSite(end.instruction(), edge, move));
    }
    return sites;
  }

  private int[][] replay(int[][] state, List<AllocationSite> sites) {
    for (AllocationSite site : sites) {
      Move move = site.moveIn(allocation);
      if (move == null) {
        machine.execute(state, site.instruction());
      } else {
        machine.move(state, move);
      }
    }
    return state;
  }

  private Ints path(Step first) {
    IntList blocks = new IntList();
    for (Step step = first; step != null; step = step.later()) {
      blocks.add(lir.blockOf(step.site().instruction()));
      Edge edge = step.site().edge();
      if (edge != null && step.later() == null) {
        blocks.add(edge.to());
      }
    }
    return blocks.toInts();
  }

  /** The loss of an operand that was in place as its instruction began, and had to stay. */
  Loss within(int index, Storage storage, int name) {
    Cause cause = requireNonNull(effectOf(index, new Lack(storage, name)));
    return new Loss(cause, AllocationSite.of(index), storage, Ints.of(lir.blockOf(index)));
  }
}
