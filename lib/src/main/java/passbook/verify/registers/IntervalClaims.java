package passbook.verify.registers;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import passbook.lir.Allocation;
import passbook.lir.Interval;
import passbook.lir.Lir;
import passbook.lir.Operand;
import passbook.lir.Register;
import passbook.lir.Storage;
import passbook.lir.Value;
import passbook.source.PassbookException;
import passbook.verify.AllocationSite;

/** What an allocator's intervals say of where values are, and of what its moves carry. */
public final class IntervalClaims {
  private final Lir lir;
  private final List<IntervalIndex> byValue;
  private final List<IntervalIndex> byRegister;

  /** Fails if the allocation has no intervals. */
  public IntervalClaims(Allocation allocation) {
    lir = allocation.lir();
    List<Interval> intervals = allocation.intervals();
    if (intervals.isEmpty() && !lir.values().isEmpty()) {
      throw new PassbookException(
          ("the allocation of " + lir.method() + " has no intervals, which the interval verifier")
              + " needs; the symbolic verifier can judge it");
    }
    List<List<Interval>> ofValue = new ArrayList<>();
    List<List<Interval>> ofRegister = new ArrayList<>();
    lir.values().forEach(value -> ofValue.add(new ArrayList<>()));
    lir.machine().registers().forEach(register -> ofRegister.add(new ArrayList<>()));
    for (Interval interval : intervals) {
      ofValue.get(interval.value()).add(interval);
      if (interval.storage() instanceof Register register) {
        ofRegister.get(register.id()).add(interval);
      }
    }
    byValue = ofValue.stream().map(IntervalIndex::new).toList();
    byRegister = ofRegister.stream().map(IntervalIndex::new).toList();
  }

  /** The place of an operand: its fixed one, or that of its value's split child. */
  public @Nullable Storage place(int instruction, Operand operand) {
    if (operand.fixed() != null || operand.value() == Value.NONE) {
      return operand.fixed();
    }
    return place(operand.value(), 2 * instruction + (operand.role() == Operand.Role.INPUT ? 0 : 1));
  }

  /** The place of the split child of a value that covers a position, or null if none does. */
  public @Nullable Storage place(int value, int position) {
    List<Interval> children = byValue.get(value).covering(position);
    return children.isEmpty() ? null : children.get(0).storage();
  }

  /** The values that are said to be in a register. A sound allocator names at most one. */
  public List<Integer> owners(Register register, int position) {
    return byRegister.get(register.id()).covering(position).stream().map(Interval::value).toList();
  }

  /** The value that the move at a site claims to put in a register, or {@link Value#NONE}. */
  public int arrivingIn(Register target, AllocationSite site) {
    if (site.edge() == null) {
      for (Operand operand : lir.instruction(site.instruction()).operands()) {
        if (operand.isRead() && target.equals(operand.fixed())) {
          return operand.value();
        }
      }
    }
    List<Integer> owners = owners(target, site.arrival(lir));
    // Of rival owners, one that is in the register already needs no move.
    return owners.stream()
        .filter(value -> !target.equals(place(value, site.departure(lir))))
        .findFirst()
        .orElse(owners.isEmpty() ? Value.NONE : owners.get(0));
  }
}
