package passbook.alloc;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import passbook.lir.Allocation;
import passbook.lir.Edge;
import passbook.lir.Interval;
import passbook.lir.Lir;
import passbook.lir.Move;
import passbook.lir.MoveSource;
import passbook.lir.Operand;
import passbook.lir.Phi;
import passbook.lir.Storage;

/**
 * Turns one home for each value into an allocation. {@link OperandPlan} serves each instruction's
 * demands with moves before and after it, and this places those, and the moves of the phis.
 */
final class HomeRewriter {
  private final Homes homes;
  private final Lir lir;
  private final OperandPlan[] plans;
  private final List<List<Interval.Range>> ranges = new ArrayList<>();
  private int spareOffset;

  HomeRewriter(Homes homes) {
    this.homes = homes;
    this.lir = homes.lir();
    this.plans = new OperandPlan[lir.instructions().size()];
    this.spareOffset = homes.spillBytes();
    lir.values().forEach(value -> ranges.add(new ArrayList<>()));
  }

  Allocation rewrite() {
    for (int block = 0; block < lir.blockCount(); block++) {
      homes.liveness().walkBack(block, this::plan);
      addRanges(block);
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
    List<Interval> intervals = intervals();
    return builder
        .account(
            new Allocation.Account() {
              @Override
              public List<Interval> intervals() {
                return intervals;
              }
            })
        .build();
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
      // Two values may wrongly share a home. One then wins, and the verifier misses the other.
      Map<Storage, Move> byTarget = new LinkedHashMap<>();
      group.forEach(move -> byTarget.put(move.to(), move));
      sequence.addAll(
          ParallelMoves.sequence(
              List.copyOf(byTarget.values()), lir.machine(), register -> false, spareOffset));
    }
    return sequence;
  }

  /** In one block a value is live from its definition or the start, to its last use or the end. */
  private void addRanges(int block) {
    Map<Integer, Integer> from = new TreeMap<>();
    Map<Integer, Integer> to = new HashMap<>();
    homes.liveness().liveIn(block).forEach(value -> from.put(value, lir.start(block)));
    lir.phis(block).forEach(phi -> from.put(phi.value(), lir.start(block)));
    for (int index = lir.first(block); index <= lir.last(block); index++) {
      for (Operand operand : lir.instruction(index).operands()) {
        if (operand.role() == Operand.Role.OUTPUT) {
          from.put(operand.value(), 2 * index + 1);
        } else if (operand.isRead()) {
          to.put(operand.value(), 2 * index + (operand.role() == Operand.Role.ALIVE ? 2 : 1));
        }
      }
    }
    homes.liveness().liveOut(block).forEach(value -> to.put(value, lir.end(block)));
    from.forEach(
        (value, start) -> {
          List<Interval.Range> own = ranges.get(value);
          boolean continues = !own.isEmpty() && own.get(own.size() - 1).to() == start;
          own.add(
              new Interval.Range(
                  continues ? own.remove(own.size() - 1).from() : start,
                  to.getOrDefault(value, start + 1)));
        });
  }

  private List<Interval> intervals() {
    Map<Integer, List<Interval.Use>> uses = new HashMap<>();
    for (int index = 0; index < plans.length; index++) {
      for (Operand operand : lir.instruction(index).operands()) {
        uses.computeIfAbsent(operand.value(), unused -> new ArrayList<>())
            .add(
                new Interval.Use(
                    2 * index + (operand.isRead() ? 0 : 1),
                    operand.constraint() == Operand.Constraint.REGISTER));
      }
    }
    return homes.values().stream()
        .filter(value -> !ranges.get(value.id()).isEmpty())
        .map(
            value ->
                new Interval(
                    value.id(),
                    homes.required(value.id()),
                    ranges.get(value.id()),
                    uses.getOrDefault(value.id(), List.of())))
        .toList();
  }
}
