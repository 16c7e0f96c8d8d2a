package passbook.verify.registers;

import java.util.Arrays;
import java.util.List;
import passbook.cfg.IntList;
import passbook.lir.Phi;

/** The phis of a block, with the input that each takes on one edge. */
public final class PhiInputs {
  private final Names names;

  /** Each entry is an input's name above its phi's, so a binary search finds the phis of a name. */
  private final long[] byInput;

  PhiInputs(List<Phi> phis, int input, NameTable table) {
    IntList values = new IntList(phis.size());
    byInput = new long[phis.size()];
    for (int index = 0; index < byInput.length; index++) {
      Phi phi = phis.get(index);
      values.add(phi.value());
      byInput[index] = ((long) table.name(phi.inputs().get(input)) << Integer.SIZE) | phi.value();
    }
    Arrays.sort(byInput);
    names = Names.ofDistinct(values);
  }

  /** The names of all the phis. */
  public Names names() {
    return names;
  }

  /** The names of the phis whose input is among some names. */
  public Names takingAnyOf(Names inputs) {
    IntList found = null;
    for (int each = 0; each < inputs.size(); each++) {
      int name = inputs.get(each);
      int index = -1 - Arrays.binarySearch(byInput, ((long) name << Integer.SIZE) - 1);
      for (; index < byInput.length && byInput[index] >> Integer.SIZE == name; index++) {
        found = found == null ? new IntList(2) : found;
        found.add((int) byInput[index]);
      }
    }
    return found == null ? Names.NONE : Names.ofDistinct(found);
  }
}
