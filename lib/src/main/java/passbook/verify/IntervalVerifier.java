package passbook.verify;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import passbook.lir.Allocation;
import passbook.lir.Edge;
import passbook.lir.Instruction;
import passbook.lir.Lir;
import passbook.lir.Move;
import passbook.lir.Operand;
import passbook.lir.Phi;
import passbook.lir.Register;
import passbook.lir.Storage;
import passbook.lir.Value;
import passbook.verify.IntervalVerdict.Mismatch;
import passbook.verify.registers.IntervalAnalysis;
import passbook.verify.registers.IntervalClaims;
import passbook.verify.registers.IntervalState;
import passbook.verify.registers.VerifierListener;
import passbook.verify.registers.WorkList;

/**
 * Graal's register verifier of 2015. It checks an allocator against its own intervals.
 *
 * <p><b>Lattice.</b> A state gives each register one value, which stands for all the pieces of its
 * interval, or a blank, which is the bottom. A block that no path has reached has no state, which
 * stands for the top. The method starts with every register blank.
 *
 * <p><b>Meet.</b> Where paths join, a register on which they disagree becomes blank.
 *
 * <p><b>Transfer.</b> The intervals say which register r is.
 *
 * <pre>
 * phi p in r           state[r] = p, at its block's label
 * move to r            state[r] = the interval that is meant to arrive in r
 * call                 state[r] = blank, for each caller-saved r
 * temp, output v in r  state[r] = v
 * </pre>
 *
 * <p>Blocks are taken first in, first out. Registers only become blank, so the work list empties,
 * and a read that fails once would fail at the fixed point too: the first one ends the run.
 *
 * <p>Requires the allocator's intervals, and trusts them. Its blind spots are kept, to be set
 * against the symbolic verifier:
 *
 * <ul>
 *   <li>It tracks no slots, so a missing spill or a shared slot passes.
 *   <li>A move's target gets the label that the move claims, whatever the source held.
 *   <li>A block's label defines its phis, so a wrong or missing move for a phi passes.
 *   <li>Only a call destroys registers, and an alive operand is checked before results are written.
 *   <li>It checks no constraint and no width.
 * </ul>
 */
public final class IntervalVerifier implements IntervalAnalysis {
  private static final int BLANK = Value.NONE;

  /** Runs to the first error. Fails if the allocation has no intervals. */
  public static IntervalVerdict verify(Allocation allocation) {
    return IntervalVerdict.of(new IntervalVerifier(), allocation);
  }

  @Override
  public Optional<Mismatch> run(Allocation allocation, VerifierListener<IntervalState> listener) {
    return new Run(allocation, listener).toFixedPoint();
  }

  /** One allocation's states and work list. */
  private static final class Run {
    private final Allocation allocation;
    private final Lir lir;
    private final IntervalClaims claims;
    private final VerifierListener<IntervalState> listener;
    private final IntervalState[] inputs;
    private final WorkList workList = WorkList.firstInFirstOut();

    Run(Allocation allocation, VerifierListener<IntervalState> listener) {
      this.allocation = allocation;
      this.listener = listener;
      lir = allocation.lir();
      claims = new IntervalClaims(allocation);
      inputs = new IntervalState[lir.blockCount()];
    }

    Optional<Mismatch> toFixedPoint() {
      inputs[0] = IntervalState.blank(lir);
      workList.add(0);
      while (!workList.isEmpty()) {
        int block = workList.take();
        IntervalState input = inputs[block];
        IntervalState state = input.copy();
        try {
          throughBlock(state, block);
          for (Edge edge : lir.edgesFrom(block)) {
            IntervalState arriving = state.copy();
            throughMoves(arriving, AllocationSite.endOf(edge, lir));
            arrive(edge.to(), arriving);
          }
        } catch (BadRead bad) {
          return Optional.of(bad.mismatch);
        } finally {
          listener.visited(block, input, state, workList);
        }
      }
      return Optional.empty();
    }

    /** A block joins the work list when its input is new or has changed. */
    private void arrive(int block, IntervalState arriving) {
      IntervalState known = inputs[block];
      IntervalState met = known == null ? arriving : known.combine(arriving, this::meet);
      if (!met.equals(known)) {
        inputs[block] = met;
        workList.add(block);
      }
      listener.met(block, known, arriving, met);
    }

    private int meet(int known, int arriving) {
      return known == arriving ? known : BLANK;
    }

    private void throughBlock(IntervalState state, int block) {
      for (Phi phi : lir.phis(block)) {
        define(state, claims.place(phi.value(), lir.start(block)), phi.value());
      }
      for (int index = lir.first(block); index <= lir.last(block); index++) {
        throughMoves(state, AllocationSite.of(index));
        execute(state, index);
      }
    }

    private void throughMoves(IntervalState state, AllocationSite before) {
      List<Move> moves = before.moves(allocation);
      for (int number = 0; number < moves.size(); number++) {
        Move move = moves.get(number);
        AllocationSite site = before.atMove(number);
        if (move.from() instanceof Register source
            && !isTemporary(source, moves.subList(0, number))) {
          checkSource(state, site, source);
        }
        if (move.to() instanceof Register target) {
          state.put(target, claims.arrivingIn(target, site));
        }
      }
    }

    /** A register that an earlier move of the same group wrote names no interval. */
    private boolean isTemporary(Register source, List<Move> earlier) {
      return earlier.stream().anyMatch(move -> move.to().equals(source));
    }

    private void execute(IntervalState state, int index) {
      Instruction instruction = lir.instruction(index);
      checkOperands(state, index, Operand.Role.INPUT);
      if (instruction.isCall()) {
        for (Register register : lir.machine().callerSaved()) {
          state.put(register, BLANK);
        }
      }
      checkOperands(state, index, Operand.Role.ALIVE);
      for (Operand operand : instruction.operands()) {
        if (!operand.isRead()) {
          define(state, claims.place(index, operand), operand.value());
        }
      }
    }

    /** A value in a slot is not followed. */
    private void define(IntervalState state, @Nullable Storage place, int value) {
      if (place instanceof Register register) {
        state.put(register, value);
      }
    }

    /** An operand's register must hold its interval. */
    private void checkOperands(IntervalState state, int index, Operand.Role role) {
      List<Operand> operands = lir.instruction(index).operands();
      for (int number = 0; number < operands.size(); number++) {
        Operand operand = operands.get(number);
        if (operand.role() == role
            && operand.immediate() == null
            && claims.place(index, operand) instanceof Register register
            && state.get(register) != operand.value()) {
          throw badRead(state, AllocationSite.of(index), register, number, operand.value());
        }
      }
    }

    /** A move's source must hold an interval that is said to be there, if any is. */
    private void checkSource(IntervalState state, AllocationSite site, Register source) {
      List<Integer> owners = claims.owners(source, site.departure(lir));
      if (!owners.isEmpty() && !owners.contains(state.get(source))) {
        throw badRead(state, site, source, 0, owners.get(0));
      }
    }

    private BadRead badRead(
        IntervalState state, AllocationSite site, Register register, int operand, int expected) {
      int block = lir.blockOf(site.instruction());
      return new BadRead(
          new Mismatch(site, block, register, operand, lir.value(expected), state.in(register)));
    }
  }

  /** Ends the run, and leaves the state as the read found it. */
  private static final class BadRead extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient Mismatch mismatch;

    BadRead(Mismatch mismatch) {
      this.mismatch = mismatch;
    }
  }
}
