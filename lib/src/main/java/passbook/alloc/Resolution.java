package passbook.alloc;

import static java.util.Objects.requireNonNull;

import java.util.List;
import passbook.cfg.Ints;
import passbook.lir.Allocation;
import passbook.lir.AllocationDecision;
import passbook.lir.Edge;
import passbook.lir.Immediate;
import passbook.lir.Lir;
import passbook.lir.MoveSource;
import passbook.lir.Operand;
import passbook.lir.Phi;
import passbook.lir.Register;
import passbook.lir.Storage;
import passbook.source.Interruption;

/**
 * Turns the scan's pieces into an allocation: a location for each operand, and the moves that join
 * the pieces of a value within blocks and across edges, feed phis, and load fixed operands.
 */
final class Resolution {
  private final Lir lir;
  private final Lifetimes lifetimes;
  private final Allocation.Builder builder;
  private final PendingMoves moves;
  private final SpillStores stores;

  Resolution(Lir lir, Lifetimes lifetimes, LoopLayout layout) {
    this.lir = lir;
    this.lifetimes = lifetimes;
    builder = Allocation.builder(lir);
    moves = new PendingMoves(lir, lifetimes);
    stores = new SpillStores(lir, lifetimes, layout, moves);
  }

  /** Adds its decisions about stores to those given. */
  Allocation.Builder resolve(List<AllocationDecision> decisions) {
    int frameBytes = SpillSlots.assign(lifetimes.inOrder);
    for (int index = 0; index < lir.instructions().size(); index++) {
      placeOperands(index);
    }
    for (Lifetime lifetime : lifetimes.inOrder) {
      joinPieces(lifetime);
    }
    for (Edge edge : lir.edges()) {
      Interruption.poll();
      joinAcross(edge);
      feedPhis(edge);
    }
    stores.place(decisions);
    moves.emit(builder, frameBytes);
    return builder;
  }

  private void placeOperands(int index) {
    List<Operand> operands = lir.instruction(index).operands();
    for (int number = 0; number < operands.size(); number++) {
      Operand operand = operands.get(number);
      if (operand.needsLocation()) {
        builder.place(index, number, locate(index, operand));
      }
    }
  }

  private Storage locate(int index, Operand operand) {
    Storage fixed = operand.fixed();
    if (fixed != null) {
      if (operand.isRead()) {
        moves.add(index, source(operand, 2 * index - 1), fixed, lir.kind(operand));
      }
      return fixed;
    }
    Lifetime lifetime = lifetimes.of(operand.value());
    if (operand.isRead() && operand.constraint() == Operand.Constraint.STACK) {
      storeBefore(index, lifetime);
      return requireNonNull(lifetime.slot);
    }
    return lifetime.storageAt(operand.role() == Operand.Role.INPUT ? 2 * index : 2 * index + 1);
  }

  private MoveSource source(Operand operand, int position) {
    Immediate immediate = operand.immediate();
    return immediate == null ? lifetimes.of(operand.value()).storageAt(position) : immediate;
  }

  /** Where a value is as the moves before an instruction begin. */
  private Storage before(int instruction, Lifetime lifetime) {
    return lifetime.storageAt(Math.max(2 * instruction - 1, lir.start(lir.blockOf(instruction))));
  }

  private void storeBefore(int instruction, Lifetime lifetime) {
    if (before(instruction, lifetime) instanceof Register register) {
      stores.needBefore(instruction, lifetime, register);
    }
  }

  private void joinPieces(Lifetime lifetime) {
    for (int index = 1; index < lifetime.pieces.size(); index++) {
      Piece piece = lifetime.pieces.get(index);
      int instruction = piece.from / 2;
      if (piece.from == lir.start(lir.blockOf(instruction))) {
        continue;
      }
      if (piece.onStack) {
        storeBefore(instruction, lifetime);
      } else {
        moves.add(
            instruction, before(instruction, lifetime), piece.storage(), lifetime.value.kind());
      }
    }
  }

  private void joinAcross(Edge edge) {
    Ints live = lifetimes.liveness.liveIn(edge.to());
    int exit = lir.end(edge.from()) - 1;
    int entry = lir.start(edge.to());
    for (int index = 0; index < live.size(); index++) {
      Lifetime lifetime = lifetimes.of(live.get(index));
      Piece arriving = lifetime.pieceAt(entry);
      if (arriving.from <= exit && exit < arriving.to) {
        continue;
      }
      Piece leaving = lifetime.pieceAt(exit);
      if (!arriving.onStack) {
        moves.add(moves.point(edge), leaving.storage(), arriving.storage(), lifetime.value.kind());
      } else if (leaving.storage() instanceof Register register) {
        stores.needOn(edge, lifetime, register);
      }
    }
  }

  private void feedPhis(Edge edge) {
    for (Phi phi : lir.phis(edge.to())) {
      Lifetime result = lifetimes.of(phi.value());
      Storage place = result.storageAt(result.from());
      MoveSource input = source(phi.inputs().get(edge.input()), lir.end(edge.from()) - 1);
      builder.place(phi, place);
      moves.add(moves.point(edge), input, place, result.value.kind());
    }
  }
}
