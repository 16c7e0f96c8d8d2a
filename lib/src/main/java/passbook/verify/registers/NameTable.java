package passbook.verify.registers;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import passbook.lir.Edge;
import passbook.lir.Immediate;
import passbook.lir.Lir;
import passbook.lir.Operand;
import passbook.source.PassbookException;

/** The names of one run: each value's id, and then a number for each constant as it turns up. */
final class NameTable {
  private final Lir lir;
  private final int valueCount;
  private final Map<Immediate, Integer> constantNames = new HashMap<>();
  private final List<Immediate> constants = new ArrayList<>();

  /** By edge, as they are asked for. */
  private final @Nullable PhiInputs[] phis;

  NameTable(Lir lir) {
    this.lir = lir;
    valueCount = lir.values().size();
    phis = new PhiInputs[lir.edges().size()];
  }

  PhiInputs phisOn(Edge edge) {
    PhiInputs found = phis[edge.id()];
    if (found == null) {
      found = new PhiInputs(lir.phis(edge.to()), edge.input(), this);
      phis[edge.id()] = found;
    }
    return found;
  }

  int name(Operand operand) {
    Immediate immediate = operand.immediate();
    return immediate == null ? operand.value() : name(immediate);
  }

  int name(Immediate immediate) {
    Integer name = constantNames.putIfAbsent(immediate, valueCount + constants.size());
    if (name != null) {
      return name;
    }
    constants.add(immediate);
    return valueCount + constants.size() - 1;
  }

  boolean isValue(int name) {
    return name >= 0 && name < valueCount;
  }

  Immediate constant(int name) {
    if (name < valueCount || name - valueCount >= constants.size()) {
      throw new PassbookException(name + " names no value or constant of " + lir.method());
    }
    return constants.get(name - valueCount);
  }

  int bytes(int name) {
    return (isValue(name) ? lir.value(name).kind() : constant(name).constant().kind()).bytes();
  }

  String spell(int name) {
    return isValue(name) ? lir.value(name).name() : constant(name).toString();
  }
}
