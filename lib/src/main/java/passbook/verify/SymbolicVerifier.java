package passbook.verify;

import java.util.List;
import org.jspecify.annotations.Nullable;
import passbook.graph.Kind;
import passbook.lir.Allocation;
import passbook.lir.Edge;
import passbook.lir.Immediate;
import passbook.lir.Instruction;
import passbook.lir.Lir;
import passbook.lir.Move;
import passbook.lir.MoveSource;
import passbook.lir.Operand;
import passbook.lir.Phi;
import passbook.lir.Register;
import passbook.lir.RegisterClass;
import passbook.lir.Slot;
import passbook.lir.Storage;
import passbook.verify.registers.DeepLoops;
import passbook.verify.registers.Findings;
import passbook.verify.registers.LocationState;
import passbook.verify.registers.Names;
import passbook.verify.registers.PhiInputs;
import passbook.verify.registers.SymbolicAnalysis;
import passbook.verify.registers.VerifierListener;
import passbook.verify.registers.WorkList;

/**
 * Proves that each operand is in its location on every path, in the manner of regalloc2's checker.
 * It sees the LIR, the locations and the moves, and nothing of how they were chosen.
 *
 * <p><b>Lattice.</b> A state maps each register and slot to a set of names, of values and
 * constants: all names for the bits that it holds. A block that no path has reached has no state,
 * which stands for the top, "everything". The method starts with every set empty.
 *
 * <p><b>Meet.</b> Where paths join, each place keeps the intersection of its sets.
 *
 * <p><b>Transfer.</b> A write also erases what it overlaps in the frame.
 *
 * <pre>
 * move d from s    state[d] = the names in state[s] that fit the move's width
 * clobber, temp d  state[d] = {}; a call also clobbers its stack arguments
 * output v in d    state[d] = {v}, but {} on the way to a handler
 * phi p of v       p leaves every set, and joins those that held v; all phis at once
 * </pre>
 *
 * <p>Sets only shrink, so the work list empties. A block's last visit starts from the fixed point,
 * and what it finds is the verdict: each read that lacks its name, and each place that breaks a
 * constraint, a register class or a width.
 *
 * <p>Requires well-formed LIR. It cannot see that two values happen to be equal, or that a path is
 * never taken, so it may reject an allocation that gives right answers.
 */
public final class SymbolicVerifier implements SymbolicAnalysis {
  /** Every finding, not just the first. */
  public static RegisterVerdict verify(Allocation allocation) {
    return RegisterVerdict.of(new SymbolicVerifier(), allocation);
  }

  @Override
  public Findings run(Allocation allocation, VerifierListener<LocationState> listener) {
    Lir lir = allocation.lir();
    Findings findings = new Findings();
    DeepLoops deepLoops = new DeepLoops(this);
    LocationState[] inputs = new LocationState[lir.blockCount()];
    WorkList workList = WorkList.inSweeps(lir.loops(), lir.blockCount());
    inputs[0] = LocationState.empty(allocation);
    workList.add(0);

    while (!workList.isEmpty()) {
      int block = workList.take();
      findings.startOver(block);
      LocationState input = inputs[block];
      LocationState output = throughBlock(input.copy(), block, findings);
      for (Edge edge : lir.edgesFrom(block)) {
        LocationState arriving = alongEdge(output.copy(), edge, findings);
        LocationState known = inputs[edge.to()];
        LocationState met =
            known == null
                ? deepLoops.headStart(arriving, edge.to()) // Under another meet, use `arriving`.
                : known.combine(arriving, this::meet);
        if (!met.equals(known)) {
          inputs[edge.to()] = met;
          workList.add(edge.to());
        }
        listener.met(edge.to(), known, arriving, met);
      }
      listener.visited(block, input, output, workList);
    }
    return findings;
  }

  /** Where paths join, a place holds only what it holds on both. */
  private Names meet(Names known, Names arriving) {
    return known.intersect(arriving);
  }

  // The transfer rules.

  @Override
  public void move(LocationState state, Move move) {
    Names source =
        move.from() instanceof Storage place
            ? state.get(place)
            : Names.of(state.name((Immediate) move.from()));
    Names whole = source.filter(name -> state.bytes(name) <= move.kind().bytes());
    write(state, move.to(), move.kind(), whole);
  }

  @Override
  public void execute(LocationState state, int index) {
    Instruction instruction = state.lir().instruction(index);
    state.erase(instruction.clobbers());
    if (instruction.isCall()) {
      state.eraseStackArguments();
    }
    writeResults(state, index, true);
  }

  /** An instruction that throws has no outputs, but may have written to their places. */
  @Override
  public void leave(LocationState state, Edge edge) {
    if (edge.exceptional()) {
      writeResults(state, state.lir().last(edge.from()), false);
    }
  }

  /** A phi leaves every set first, since there it means its value on the loop's last round. */
  @Override
  public void definePhis(LocationState state, Edge edge) {
    if (!state.lir().phis(edge.to()).isEmpty()) {
      PhiInputs phis = state.phisOn(edge);
      state.replaceAll(held -> held.minus(phis.names()).union(phis.takingAnyOf(held)));
    }
  }

  /**
   * An output need not be erased from other places: some path reaches it for the first time, so at
   * the fixed point no set holds it there.
   */
  private void writeResults(LocationState state, int index, boolean completed) {
    List<Operand> operands = state.lir().instruction(index).operands();
    for (int number = 0; number < operands.size(); number++) {
      Operand operand = operands.get(number);
      Storage place = operand.isRead() ? null : state.allocation().location(index, number);
      if (place != null) {
        boolean isDefined = completed && operand.role() == Operand.Role.OUTPUT;
        Names names = isDefined ? Names.of(operand.value()) : Names.NONE;
        write(state, place, state.lir().kind(operand), names);
      }
    }
  }

  private void write(LocationState state, Storage place, Kind kind, Names names) {
    if (place instanceof Slot slot) {
      state.eraseOverlapping(slot, kind.bytes());
    }
    state.put(place, names);
  }

  // The walk through the code, which applies the rules and checks each step.

  private LocationState throughBlock(LocationState state, int block, Findings findings) {
    Allocation allocation = state.allocation();
    Lir lir = allocation.lir();
    for (Phi phi : lir.phis(block)) {
      Operand result =
          new Operand(Operand.Role.OUTPUT, phi.value(), Operand.Constraint.ANY, null, null);
      checkPlace(
          lir, AllocationSite.of(lir.first(block)), result, allocation.location(phi), findings);
    }
    for (int index = lir.first(block); index <= lir.last(block); index++) {
      AllocationSite site = AllocationSite.of(index);
      throughMoves(state, site, findings);
      throughInstruction(state, site, findings);
    }
    return state;
  }

  private LocationState alongEdge(LocationState state, Edge edge, Findings findings) {
    AllocationSite end = AllocationSite.endOf(edge, state.lir());
    leave(state, edge);
    throughMoves(state, end, findings);
    for (Phi phi : state.lir().phis(edge.to())) {
      Operand input = phi.inputs().get(edge.input());
      Storage place = state.allocation().location(phi);
      if (place != null && !state.holds(place, input)) {
        findings.missing(end, input, place, state);
      }
    }
    definePhis(state, edge);
    return state;
  }

  private void throughMoves(LocationState state, AllocationSite before, Findings findings) {
    List<Move> moves = before.moves(state.allocation());
    for (int number = 0; number < moves.size(); number++) {
      Move move = moves.get(number);
      AllocationSite site = before.atMove(number);
      if (move.from() instanceof Slot && move.to() instanceof Slot) {
        findings.add(new RegisterFinding.StackToStack(site));
      }
      checkFit(site, move.kind(), move.from(), findings);
      checkFit(site, move.kind(), move.to(), findings);
      move(state, move);
    }
  }

  /** Every read operand must be in place before it, and an alive one after it too. */
  private void throughInstruction(LocationState state, AllocationSite site, Findings findings) {
    int index = site.instruction();
    List<Operand> operands = state.lir().instruction(index).operands();
    for (int number = 0; number < operands.size(); number++) {
      Operand operand = operands.get(number);
      Storage place = state.allocation().location(index, number);
      checkPlace(state.lir(), site, operand, place, findings);
      if (place != null && !operand.isRead()) {
        checkUnshared(state.allocation(), site, number, place, findings);
      } else if (place != null && !state.holds(place, operand)) {
        findings.missing(site, operand, place, state);
      }
    }
    execute(state, index);
    for (int number = 0; number < operands.size(); number++) {
      Operand operand = operands.get(number);
      if (operand.role() == Operand.Role.ALIVE) {
        Storage place = state.allocation().location(index, number);
        if (place != null && !state.holds(place, operand)) {
          findings.destroyed(site, operand, place, state);
        }
      }
    }
  }

  // The checks that need no state.

  private void checkPlace(
      Lir lir, AllocationSite site, Operand operand, @Nullable Storage place, Findings findings) {
    if (place == null) {
      if (operand.needsLocation()) {
        findings.add(new RegisterFinding.Unplaced(site, operand));
      }
      return;
    }
    boolean isAllowed =
        switch (operand.constraint()) {
          case REGISTER -> place instanceof Register;
          case STACK -> place instanceof Slot;
          case FIXED -> place.equals(operand.fixed());
          case ANY -> operand.needsLocation();
        };
    if (!isAllowed) {
      findings.add(new RegisterFinding.BrokenConstraint(site, operand, place));
    }
    checkFit(site, lir.kind(operand), place, findings);
  }

  private void checkFit(AllocationSite site, Kind kind, MoveSource place, Findings findings) {
    if (place instanceof Register register && register.registerClass() != RegisterClass.of(kind)) {
      findings.add(new RegisterFinding.WrongClass(site, kind, register));
    } else if (place instanceof Slot slot && slot.bytes() < kind.bytes()) {
      findings.add(new RegisterFinding.NarrowSlot(site, kind, slot));
    }
  }

  /** No two temps or outputs of an instruction may share a place. */
  private void checkUnshared(
      Allocation allocation, AllocationSite site, int number, Storage place, Findings findings) {
    List<Operand> operands = allocation.lir().instruction(site.instruction()).operands();
    for (int earlier = 0; earlier < number; earlier++) {
      Operand rival = operands.get(earlier);
      Storage other = rival.isRead() ? null : allocation.location(site.instruction(), earlier);
      if (other != null && overlap(place, other)) {
        findings.add(new RegisterFinding.SharedPlace(site, rival, operands.get(number), place));
      }
    }
  }

  private boolean overlap(Storage first, Storage second) {
    if (first instanceof Slot left && second instanceof Slot right) {
      return left.area() == right.area()
          && left.offset() < right.offset() + right.bytes()
          && right.offset() < left.offset() + left.bytes();
    }
    return first.equals(second);
  }
}
