package passbook.verify.registers;

import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BinaryOperator;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import passbook.cfg.Ints;
import passbook.lir.Allocation;
import passbook.lir.Edge;
import passbook.lir.Immediate;
import passbook.lir.Lir;
import passbook.lir.Operand;
import passbook.lir.Register;
import passbook.lir.Slot;
import passbook.lir.Storage;
import passbook.source.Internal;
import passbook.source.PassbookException;

/**
 * The symbolic verifier's state: the {@link Names} that each register and slot of an allocation is
 * known to hold. A slot stands for whatever starts at its offset, so its width plays no part.
 */
public final class LocationState {
  private final Allocation allocation;
  private final StateCells cells;
  private final NameTable table;
  private final Names[] held;

  private LocationState(Allocation allocation, StateCells cells, NameTable table, Names[] held) {
    this.allocation = allocation;
    this.cells = cells;
    this.table = table;
    this.held = held;
  }

  /** A state in which nothing is known. All the states of one run are copies of one such. */
  public static LocationState empty(Allocation allocation) {
    StateCells cells = new StateCells(allocation);
    Names[] held = new Names[cells.count()];
    Arrays.fill(held, Names.NONE);
    return new LocationState(allocation, cells, new NameTable(allocation.lir()), held);
  }

  /** A state that says the same, and changes independently of this one. */
  public LocationState copy() {
    return new LocationState(allocation, cells, table, held.clone());
  }

  public Allocation allocation() {
    return allocation;
  }

  public Lir lir() {
    return allocation.lir();
  }

  /** The name of an operand's value or constant. */
  public int name(Operand operand) {
    return table.name(operand);
  }

  /** The name of a constant. */
  public int name(Immediate constant) {
    return table.name(constant);
  }

  /** The width of the value or constant of a name. */
  public int bytes(int name) {
    return table.bytes(name);
  }

  /** The phis of an edge's target, with the names of their inputs on that edge. */
  public PhiInputs phisOn(Edge edge) {
    return table.phisOn(edge);
  }

  /** What a place holds. It must be a register, or a slot that the allocation uses. */
  public Names get(Storage place) {
    return held[cells.of(place)];
  }

  /** Whether a place holds an operand's value or constant. */
  public boolean holds(Storage place, Operand operand) {
    return get(place).contains(name(operand));
  }

  /** Makes a place hold these names and no others. No other place changes. */
  public void put(Storage place, Names names) {
    held[cells.of(place)] = given(names);
  }

  /** Empties some registers. */
  public void erase(List<Register> registers) {
    for (int index = 0; index < registers.size(); index++) {
      held[cells.of(registers.get(index))] = Names.NONE;
    }
  }

  /** Erases each name that has a byte among so many from a slot's offset. */
  public void eraseOverlapping(Slot slot, int bytes) {
    if (bytes != Integer.BYTES && bytes != Long.BYTES) {
      throw new PassbookException("a write is 4 or 8 bytes wide, not " + bytes);
    }
    int cell = cells.of(slot);
    Arrays.fill(held, cell, cell + bytes / Slot.ALIGNMENT, Names.NONE);
    if (slot.offset() > 0) {
      held[cell - 1] = held[cell - 1].filter(name -> bytes(name) <= Slot.ALIGNMENT);
    }
  }

  /** Empties the slots in which this method passes arguments to others. */
  public void eraseStackArguments() {
    Arrays.fill(held, cells.firstOutgoing(), held.length, Names.NONE);
  }

  /** Applies a function to the names of each place that holds any. */
  public void replaceAll(UnaryOperator<Names> function) {
    for (int cell = 0; cell < held.length; cell++) {
      if (!held[cell].isEmpty()) {
        held[cell] = given(function.apply(held[cell]));
      }
    }
  }

  /**
   * A new state, in which each place holds what a function makes of its names here and in another
   * state. It is this very state if no place would change.
   */
  public LocationState combine(LocationState other, BinaryOperator<Names> function) {
    if (other.cells != cells) {
      throw new PassbookException("only states that are copies of one empty state can be combined");
    }
    Names[] changed = null;
    for (int cell = 0; cell < held.length; cell++) {
      Names names = given(function.apply(held[cell], other.held[cell]));
      if (!names.equals(held[cell])) {
        changed = changed == null ? held.clone() : changed;
        changed[cell] = names;
      }
    }
    return changed == null ? this : new LocationState(allocation, cells, table, changed);
  }

  private static Names given(@Nullable Names names) {
    if (names == null) {
      throw new PassbookException("a place cannot hold null; Names.NONE is the empty set");
    }
    return names;
  }

  /** The ids, rising, of the values among some names. */
  @Internal
  public Ints valuesAmong(Names names) {
    return names.filter(table::isValue).toInts();
  }

  /** The constant among some names, if there is one. */
  @Internal
  public Optional<Immediate> constantAmong(Names names) {
    Names constants = names.filter(name -> !table.isValue(name));
    return constants.isEmpty()
        ? Optional.empty()
        : Optional.of(table.constant(constants.get(constants.size() - 1)));
  }

  /** Whether two places start at the same byte. */
  boolean coincide(Storage first, Storage second) {
    return cells.of(first) == cells.of(second);
  }

  /** An empty state whose sets are distinct objects, so that {@link #replacedIn} sees any write. */
  LocationState marked() {
    LocationState marks = copy();
    Arrays.setAll(marks.held, cell -> new Names(new int[0]));
    return marks;
  }

  /** Notes the cells that hold another object in a later state. */
  @SuppressWarnings("ReferenceEquality") // Equal sets would hide the write.
  void replacedIn(LocationState later, BitSet replaced) {
    for (int cell = 0; cell < held.length; cell++) {
      if (later.held[cell] != held[cell]) {
        replaced.set(cell);
      }
    }
  }

  void replaceAllBut(BitSet spared, UnaryOperator<Names> function) {
    for (int cell = spared.nextClearBit(0);
        cell < held.length;
        cell = spared.nextClearBit(cell + 1)) {
      held[cell] = function.apply(held[cell]);
    }
  }

  /** This state with its places and names spelled out. */
  @Internal
  public VerifierStep.State describe() {
    Map<Storage, List<String>> contents = new LinkedHashMap<>();
    for (int cell = 0; cell < held.length; cell++) {
      if (!held[cell].isEmpty()) {
        contents.put(
            cells.place(cell), held[cell].toInts().stream().mapToObj(table::spell).toList());
      }
    }
    return new VerifierStep.State(contents);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof LocationState state && Arrays.equals(held, state.held);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(held);
  }

  /** As in {@code {r0=[a, x], r1=[b]}}. */
  @Override
  public String toString() {
    return describe().contents().toString();
  }
}
