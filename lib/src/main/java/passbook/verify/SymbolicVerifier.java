package passbook.verify;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import passbook.cfg.IntList;
import passbook.cfg.Ints;
import passbook.graph.Kind;
import passbook.lir.Allocation;
import passbook.lir.Edge;
import passbook.lir.Lir;
import passbook.lir.Move;
import passbook.lir.MoveSource;
import passbook.lir.Operand;
import passbook.lir.Phi;
import passbook.lir.Register;
import passbook.lir.RegisterClass;
import passbook.lir.Slot;
import passbook.lir.Storage;
import passbook.source.Interruption;

/**
 * Proves that each operand is in its location on every path, in the manner of regalloc2's checker.
 * It sees the LIR, the locations and the moves, and nothing of how they were chosen.
 *
 * <p>A state maps each register and slot to the set of values that it holds; a set of several lists
 * names for the same bits. States meet by intersection, starting from "everything".
 *
 * <pre>
 * move d &lt;- s     state[d] = the names in state[s] that fit the move's width
 * clobber, temp d state[d] = {}
 * output v in d   state[d] = {v}, but {} on the way to a handler
 * phi p of v      p leaves every set, and joins those that held v; all phis at once
 * </pre>
 *
 * <p>A write also empties the slots that it overlaps. An output need not be erased elsewhere: some
 * path reaches it for the first time, so no set holds it there. Sets only shrink, so the iteration
 * ends. Then each read is checked, with each constraint, class and width.
 *
 * <p>It cannot see that two values happen to be equal, or that a path is never taken, so it may
 * reject an allocation that gives right answers. It requires well-formed LIR.
 */
public final class SymbolicVerifier {
  /** An operand, or a phi's input, and where it is read. */
  record Read(AllocationSite site, Operand operand, Storage storage) {
    static Read of(RegisterFinding.WrongValue finding) {
      return new Read(finding.site(), finding.expected(), finding.storage());
    }
  }

  private final Allocation allocation;
  private final Lir lir;
  private final SymbolicMachine machine;
  private final SymbolicFlow flow;
  private final List<RegisterFinding> findings = new ArrayList<>();

  /** The numbers of those operands of the current instruction that it must leave in place. */
  private final IntList mustSurvive = new IntList();

  private final Set<Read> failedReads = new HashSet<>();

  /** Whether a failed read becomes a finding, which takes a search for where its value was lost. */
  private final boolean explains;

  private @Nullable SymbolicLossFinder losses;

  private SymbolicVerifier(Allocation allocation, boolean explains) {
    this.allocation = allocation;
    this.explains = explains;
    lir = allocation.lir();
    machine = new SymbolicMachine(allocation);
    flow = new SymbolicFlow(machine);
  }

  /** Every finding, not just the first. */
  public static RegisterVerdict verify(Allocation allocation) {
    return new RegisterVerdict(allocation, new SymbolicVerifier(allocation, true).check().findings);
  }

  static Set<Read> failedReads(Allocation allocation) {
    return new SymbolicVerifier(allocation, false).check().failedReads;
  }

  private SymbolicVerifier check() {
    for (int block = 0; block < lir.blockCount(); block++) {
      Interruption.poll();
      checkBlock(block);
    }
    return this;
  }

  private void checkBlock(int block) {
    for (Phi phi : lir.phis(block)) {
      Operand result = Operand.of(Operand.Role.OUTPUT, phi.value(), Operand.Constraint.ANY);
      checkPlace(AllocationSite.of(lir.first(block)), result, allocation.location(phi));
    }
    int[][] state = flow.entry(block);
    for (int index = lir.first(block); index <= lir.last(block); index++) {
      checkMoves(state, allocation.movesBefore(index), index, null);
      checkInstruction(state, index);
    }
    for (Edge edge : lir.edgesFrom(block)) {
      if (!allocation.movesOn(edge).isEmpty() || !lir.phis(edge.to()).isEmpty()) {
        checkEdge(machine.leave(state, edge), edge);
      }
    }
  }

  private void checkEdge(int[][] state, Edge edge) {
    int last = lir.last(edge.from());
    checkMoves(state, allocation.movesOn(edge), last, edge);
    AllocationSite site = new AllocationSite(last, edge, AllocationSite.NO_MOVE);
    for (Phi phi : lir.phis(edge.to())) {
      checkRead(state, site, phi.inputs().get(edge.input()), allocation.location(phi));
    }
  }

  private void checkMoves(int[][] state, List<Move> moves, int instruction, @Nullable Edge edge) {
    for (int index = 0; index < moves.size(); index++) {
      Move move = moves.get(index);
      AllocationSite site = new AllocationSite(instruction, edge, index);
      if (move.from() instanceof Slot && move.to() instanceof Slot) {
        findings.add(new RegisterFinding.StackToStack(site));
      }
      checkFit(site, move.kind(), move.from());
      checkFit(site, move.kind(), move.to());
      machine.move(state, move);
    }
  }

  private void checkInstruction(int[][] state, int index) {
    AllocationSite site = AllocationSite.of(index);
    List<Operand> operands = lir.instruction(index).operands();
    mustSurvive.clear();
    for (int number = 0; number < operands.size(); number++) {
      Operand operand = operands.get(number);
      Storage storage = allocation.location(index, number);
      checkPlace(site, operand, storage);
      if (!operand.isRead()) {
        checkDistinct(site, operands, number);
      } else if (checkRead(state, site, operand, storage) && operand.role() == Operand.Role.ALIVE) {
        mustSurvive.add(number);
      }
    }
    machine.execute(state, index);
    for (int survivor = 0; survivor < mustSurvive.size(); survivor++) {
      int number = mustSurvive.get(survivor);
      Operand operand = operands.get(number);
      Storage storage = requireNonNull(allocation.location(index, number));
      int name = machine.name(operand);
      if (!machine.holds(state, storage, name)) {
        report(state, site, operand, storage, () -> losses().within(index, storage, name));
      }
    }
  }

  /** Returns whether the operand has a location and is in it. */
  private boolean checkRead(
      int[][] state, AllocationSite site, Operand operand, @Nullable Storage storage) {
    if (storage == null) {
      return false;
    }
    int name = machine.name(operand);
    boolean present = machine.holds(state, storage, name);
    if (!present) {
      report(state, site, operand, storage, () -> losses().find(site, storage, name));
    }
    return present;
  }

  private SymbolicLossFinder losses() {
    if (losses == null) {
      losses = new SymbolicLossFinder(machine, flow);
    }
    return losses;
  }

  private void report(
      int[][] state,
      AllocationSite site,
      Operand operand,
      Storage storage,
      Supplier<RegisterFinding.Loss> loss) {
    failedReads.add(new Read(site, operand, storage));
    if (explains) {
      Ints found = machine.valuesAmong(state[machine.cell(storage)]);
      findings.add(new RegisterFinding.WrongValue(site, operand, storage, found, loss.get()));
    }
  }

  private void checkPlace(AllocationSite site, Operand operand, @Nullable Storage storage) {
    if (storage == null) {
      if (operand.needsLocation()) {
        findings.add(new RegisterFinding.Unplaced(site, operand));
      }
      return;
    }
    boolean allowed =
        switch (operand.constraint()) {
          case REGISTER -> storage instanceof Register;
          case STACK -> storage instanceof Slot;
          case FIXED -> storage.equals(operand.fixed());
          case ANY -> operand.needsLocation();
        };
    if (!allowed) {
      findings.add(new RegisterFinding.BrokenConstraint(site, operand, storage));
    }
    checkFit(site, lir.kind(operand), storage);
  }

  private void checkFit(AllocationSite site, Kind kind, MoveSource place) {
    if (place instanceof Register register && register.registerClass() != RegisterClass.of(kind)) {
      findings.add(new RegisterFinding.WrongClass(site, kind, register));
    } else if (place instanceof Slot slot && slot.bytes() < kind.bytes()) {
      findings.add(new RegisterFinding.NarrowSlot(site, kind, slot));
    }
  }

  private void checkDistinct(AllocationSite site, List<Operand> operands, int number) {
    Storage storage = allocation.location(site.instruction(), number);
    for (int earlier = 0; earlier < number && storage != null; earlier++) {
      Storage other = allocation.location(site.instruction(), earlier);
      if (!operands.get(earlier).isRead() && other != null && overlap(storage, other)) {
        findings.add(
            new RegisterFinding.SharedPlace(
                site, operands.get(earlier), operands.get(number), storage));
      }
    }
  }

  private static boolean overlap(Storage first, Storage second) {
    if (first instanceof Slot left && second instanceof Slot right) {
      return left.area() == right.area()
          && left.offset() < right.offset() + right.bytes()
          && right.offset() < left.offset() + left.bytes();
    }
    return first.equals(second);
  }
}
