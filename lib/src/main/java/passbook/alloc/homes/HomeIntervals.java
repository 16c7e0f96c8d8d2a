package passbook.alloc.homes;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import passbook.lir.Allocation;
import passbook.lir.Interval;
import passbook.lir.Lir;
import passbook.lir.Operand;

/** The intervals of values that have one home each, for charts and the interval verifier. */
final class HomeIntervals {
  private final Homes homes;
  private final Lir lir;
  private final List<List<Interval.Range>> ranges = new ArrayList<>();

  private record Account(List<Interval> intervals) implements Allocation.Account {}

  private HomeIntervals(Homes homes) {
    this.homes = homes;
    this.lir = homes.lir();
    lir.values().forEach(value -> ranges.add(new ArrayList<>()));
    for (int block = 0; block < lir.blockCount(); block++) {
      addRanges(block);
    }
  }

  static Allocation.Account of(Homes homes) {
    return new Account(new HomeIntervals(homes).intervals());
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
    for (int index = 0; index < lir.instructions().size(); index++) {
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
