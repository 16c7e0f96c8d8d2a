package passbook.verify;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import passbook.cfg.Ints;
import passbook.lir.Allocation;
import passbook.lir.Immediate;
import passbook.lir.Lir;
import passbook.lir.Register;
import passbook.source.Interruption;

/**
 * What the verifier knows each register to hold on every path, position by position. An even
 * position shows what an instruction finds, after the moves before it; an odd one, what it leaves.
 * The verifier knows nothing of liveness, so a dead value stays until it is overwritten.
 */
public final class RegisterContents {
  private final List<Register> registers;
  private final SymbolicMachine machine;
  private final int[][][] names;

  RegisterContents(Allocation allocation) {
    Lir lir = allocation.lir();
    registers = lir.machine().registers();
    machine = new SymbolicMachine(allocation);
    names = new int[lir.positionCount()][][];
    SymbolicFlow flow = new SymbolicFlow(machine);
    for (int block = 0; block < lir.blockCount(); block++) {
      Interruption.poll();
      int[][] state = flow.entry(block);
      for (int index = lir.first(block); index <= lir.last(block); index++) {
        machine.move(state, allocation.movesBefore(index));
        names[2 * index] = Arrays.copyOf(state, registers.size());
        machine.execute(state, index);
        names[2 * index + 1] = Arrays.copyOf(state, registers.size());
      }
    }
  }

  /** The ids, rising, of the values that a register holds. Several are names of one value. */
  public Ints at(int position, Register register) {
    return machine.valuesAmong(names[position][register.id()]);
  }

  /** The constant that a register holds, if it is known to hold one. */
  public Optional<Immediate> constantAt(int position, Register register) {
    return machine.constantAmong(names[position][register.id()]);
  }
}
