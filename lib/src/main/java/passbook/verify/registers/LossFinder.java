package passbook.verify.registers;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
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
import passbook.verify.AllocationSite;
import passbook.verify.RegisterFinding.Loss;
import passbook.verify.RegisterFinding.Loss.Cause;
import passbook.verify.registers.Findings.Read;

/**
 * Explains a missing value. It searches backwards from the use, breadth first, along edges that
 * lack the value, through the moves that copied the lack and the phis that renamed the value.
 */
final class LossFinder {

  /** The question "why is this name not in this place?". */
  record Lack(Storage storage, int name) {
    boolean isMetIn(LocationState state) {
      return state.get(storage).contains(name);
    }
  }

  /** A lack just before a site, and the search step nearer to the use that led there. */
  private record Step(AllocationSite site, Lack lack, @Nullable Step later) {}

  private record Visit(Edge edge, Lack lack) {}

  private final FixedPoint states;

  /** Any state of the run, which knows what its names and places mean. */
  private final LocationState start;

  private final Allocation allocation;
  private final Lir lir;
  private final Deque<Step> pending = new ArrayDeque<>();
  private final Set<Visit> visited = new HashSet<>();

  LossFinder(FixedPoint states) {
    this.states = states;
    start = states.input(0);
    allocation = start.allocation();
    lir = allocation.lir();
  }

  /** Why a read does not find its operand at the fixed point. */
  Loss before(Read read) {
    pending.clear();
    visited.clear();
    pending.add(new Step(read.site(), lackOf(read), null));
    while (true) {
      Interruption.poll();
      Loss loss = search(pending.remove());
      if (loss != null) {
        return loss;
      }
    }
  }

  private Lack lackOf(Read read) {
    return new Lack(read.storage(), start.name(read.operand()));
  }

  /** Searches one block, with the edge out of it if the step is on one. */
  private @Nullable Loss search(Step step) {
    int block = lir.blockOf(step.site().instruction());
    List<AllocationSite> sites = sitesBefore(step.site());
    Lack lack = step.lack();
    int lastHeld = lastHeld(states.input(block), sites, lack);
    for (int index = sites.size() - 1; index >= 0; index--) {
      AllocationSite site = sites.get(index);
      Move move = site.moveIn(allocation);
      Cause cause = move == null ? effectOf(site.instruction(), lack) : null;
      if (move != null && overlaps(move.to(), move.kind(), lack)) {
        List<AllocationSite> earlier = sites.subList(0, index + 1);
        if (lastHeld >= index
            || isDestroyedAtFirst(block, earlier, lack)
            || !start.coincide(move.to(), lack.storage())
            || !(move.from() instanceof Storage source)) {
          cause = Cause.OVERWRITTEN;
        } else {
          Lack atSource = new Lack(source, lack.name());
          lastHeld = lastHeld(states.input(block), earlier, atSource);
          if (lastHeld < index) {
            lack = atSource;
          } else {
            cause =
                start.bytes(lack.name()) > move.kind().bytes() ? Cause.TRUNCATED : Cause.FORGOTTEN;
          }
        }
      } else if (cause == null && lastHeld >= index) {
        cause = Cause.FORGOTTEN;
        site = lastHeld > index ? step.site() : site;
      }
      if (cause != null) {
        return new Loss(cause, site, lack.storage(), path(step));
      }
    }
    if (block == 0) {
      return new Loss(Cause.NEVER_PUT, AllocationSite.of(0), lack.storage(), path(step));
    }
    return queuePredecessors(block, lack, step) && !pending.isEmpty()
        ? null
        : new Loss(
            Cause.FORGOTTEN, AllocationSite.of(lir.first(block)), lack.storage(), path(step));
  }

  /** Whether the last of some sites takes the name from its place on the block's first visit. */
  private boolean isDestroyedAtFirst(int block, List<AllocationSite> sites, Lack lack) {
    return lastHeld(states.firstInput(block), sites, lack) == sites.size() - 1;
  }

  /**
   * Runs some sites on a state. Returns the index of the last one before which the name is in its
   * place: their number if it is there after them all, and -1 if it never is.
   */
  private int lastHeld(LocationState state, List<AllocationSite> sites, Lack lack) {
    int last = -1;
    for (int index = 0; index < sites.size(); index++) {
      AllocationSite site = sites.get(index);
      Edge edge = site.edge();
      if (edge != null && site.move() == 0) {
        states.rules.leave(state, edge);
      }
      last = lack.isMetIn(state) ? index : last;
      Move move = site.moveIn(allocation);
      if (move == null) {
        states.rules.execute(state, site.instruction());
      } else {
        states.rules.move(state, move);
      }
    }
    return lack.isMetIn(state) ? sites.size() : last;
  }

  /** Returns false if every edge brings the name, so that it is the meet that drops it. */
  private boolean queuePredecessors(int block, Lack lack, Step step) {
    boolean mayLack = false;
    for (int predecessor : lir.flow().predecessors(block)) {
      Edge edge = lir.edge(predecessor, block);
      boolean isNew = visited.add(new Visit(edge, lack));
      Lack earlier = isNew ? across(edge, lack) : null;
      if (earlier != null) {
        pending.add(new Step(AllocationSite.endOf(edge, lir), earlier, step));
      }
      mayLack |= !isNew || earlier != null;
    }
    return mayLack;
  }

  /** A lack as it is before the phis of an edge; null if the edge does bring the value. */
  @Nullable Lack across(Edge edge, Lack lack) {
    if (lack.isMetIn(states.arriving(edge))) {
      return null;
    }
    int name = lack.name();
    for (Phi phi : lir.phis(edge.to())) {
      name = phi.value() == lack.name() ? start.name(phi.inputs().get(edge.input())) : name;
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
          && slot.offset() < wanted.offset() + start.bytes(lack.name())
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
  Loss within(Read read) {
    int index = read.site().instruction();
    Cause cause = Objects.requireNonNullElse(effectOf(index, lackOf(read)), Cause.FORGOTTEN);
    return new Loss(cause, read.site(), read.storage(), Ints.of(lir.blockOf(index)));
  }
}
