package passbook.alloc.homes;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import passbook.alloc.resolve.ParallelMoves;
import passbook.lir.Allocation;
import passbook.lir.Edge;
import passbook.lir.Lir;
import passbook.lir.Move;
import passbook.lir.MoveSource;
import passbook.lir.Operand;
import passbook.lir.Phi;

/**
 * Turns one home for each value into an allocation. {@link OperandPlan} serves each instruction's
 * demands with moves before and after it, and this places those, and the moves of the phis.
 */
final class HomeRewriter {
  private final Homes homes;
  private final Lir lir;
  private final OperandPlan[] plans;

  private int spareOffset;

  HomeRewriter(Homes homes) {
    this.homes = homes;
    this.lir = homes.lir();
    this.plans = new OperandPlan[lir.instructions().size()];
    this.spareOffset = homes.spillBytes();
  }

  Allocation rewrite() {
    for (int block = 0; block < lir.blockCount(); block++) {
      homes.liveness().walkBack(block, this::plan);
    }
    Allocation.Builder builder = Allocation.builder(lir);
    for (int block = 0; block < lir.blockCount(); block++) {
      lir.phis(block).forEach(phi -> builder.place(phi, homes.required(phi.value())));
      for (int index = lir.first(block); index <= lir.last(block); index++) {
        int instruction = index;
        plans[index]
            .locations()
            .forEach((operand, storage) -> builder.place(instruction, operand, storage));
        builder.movesBefore(
            index,
            inTurn(
                index == lir.first(block) ? List.of() : plans[index - 1].after(true),
                plans[index].before()));
      }
      for (Edge edge : lir.edgesFrom(block)) {
        builder.movesOn(
            edge, inTurn(plans[lir.last(block)].after(!edge.exceptional()), phiMoves(edge)));
      }
    }
    return builder.account(HomeIntervals.of(homes)).build();
  }

  private void plan(int index, BitSet liveAcross) {
    plans[index] = new OperandPlan(homes, lir.instruction(index), liveAcross);
    spareOffset = Math.max(spareOffset, plans[index].nextOffset());
  }

  private List<Move> phiMoves(Edge edge) {
    List<Move> moves = new ArrayList<>();
    for (Phi phi : lir.phis(edge.to())) {
      Operand input = phi.inputs().get(edge.input());
      MoveSource from =
          input.immediate() != null ? input.immediate() : homes.required(input.value());
      moves.add(new Move(from, homes.required(phi.value()), lir.kind(input)));
    }
    return moves;
  }

  /** Two groups of moves, one after the other. Within each, the moves happen at once. */
  private List<Move> inTurn(List<Move> first, List<Move> second) {
    List<Move> sequence = new ArrayList<>();
    for (List<Move> group : List.of(first, second)) {
      sequence.addAll(ParallelMoves.sequence(group, lir.machine(), register -> false, spareOffset));
    }
    return sequence;
  }
}
