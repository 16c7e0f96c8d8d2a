package passbook.verify;

import java.util.Optional;
import passbook.cfg.Ints;
import passbook.lir.Allocation;
import passbook.lir.Immediate;
import passbook.lir.Lir;
import passbook.lir.Register;
import passbook.source.Interruption;
import passbook.verify.registers.FixedPoint;
import passbook.verify.registers.LocationState;
import passbook.verify.registers.Names;
import passbook.verify.registers.SymbolicAnalysis;

/**
 * What the verifier knows each register to hold on every path, position by position. An even
 * position shows what an instruction finds, after the moves before it; an odd one, what it leaves.
 * The verifier knows nothing of liveness, so a dead value stays until it is overwritten.
 */
public final class RegisterContents {
  /** Any state of the run, which knows what its names mean. */
  private final LocationState start;

  private final Names[][] names;

  RegisterContents(SymbolicAnalysis verifier, Allocation allocation) {
    Lir lir = allocation.lir();
    FixedPoint states = new FixedPoint(verifier, allocation);
    start = states.input(0);
    names = new Names[lir.positionCount()][];
    for (int block = 0; block < lir.blockCount(); block++) {
      Interruption.poll();
      LocationState state = states.input(block);
      for (int index = lir.first(block); index <= lir.last(block); index++) {
        allocation.movesBefore(index).forEach(move -> verifier.move(state, move));
        names[2 * index] = inRegisters(state);
        verifier.execute(state, index);
        names[2 * index + 1] = inRegisters(state);
      }
    }
  }

  private static Names[] inRegisters(LocationState state) {
    return state.lir().machine().registers().stream().map(state::get).toArray(Names[]::new);
  }

  /** The ids, rising, of the values that a register holds. Several are names of one value. */
  public Ints at(int position, Register register) {
    return start.valuesAmong(names[position][register.id()]);
  }

  /** The constant that a register holds, if it is known to hold one. */
  public Optional<Immediate> constantAt(int position, Register register) {
    return start.constantAmong(names[position][register.id()]);
  }
}
