package passbook.verify;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import passbook.cfg.IntList;
import passbook.graph.Node;
import passbook.lir.Allocation;
import passbook.lir.Lir;
import passbook.lir.Move;
import passbook.lir.MoveSource;
import passbook.lir.Register;
import passbook.lir.Slot;
import passbook.lir.Storage;

/**
 * Numbers the cells of a state: the registers, then the four-byte words of the frame that the code
 * mentions, with their neighbours. A far offset thus costs no more in a state than a near one.
 */
final class SymbolicCells {
  private final List<Register> registers;
  private final List<Slot.Area> areas = new ArrayList<>();
  private final IntList words = new IntList();
  private final Map<Slot.Area, int[]> cellOfWord = new EnumMap<>(Slot.Area.class);
  private final int firstOutgoing;

  SymbolicCells(Allocation allocation) {
    registers = allocation.lir().machine().registers();
    Map<Slot.Area, BitSet> mentioned = new EnumMap<>(Slot.Area.class);
    for (Slot.Area area : Slot.Area.values()) {
      mentioned.put(area, new BitSet());
    }
    forEachPlace(
        allocation,
        place -> {
          if (place instanceof Slot slot) {
            int word = slot.offset() / Slot.ALIGNMENT;
            requireNonNull(mentioned.get(slot.area())).set(Math.max(word - 1, 0), word + 2);
          }
        });
    mentioned.forEach(this::number);
    firstOutgoing = count() - Collections.frequency(areas, Slot.Area.OUT);
  }

  static void forEachPlace(Allocation allocation, Consumer<@Nullable MoveSource> action) {
    Lir lir = allocation.lir();
    Consumer<Move> bothEnds =
        move -> {
          action.accept(move.from());
          action.accept(move.to());
        };
    for (int block = 0; block < lir.blockCount(); block++) {
      lir.phis(block).forEach(phi -> action.accept(allocation.location(phi)));
    }
    for (int index = 0; index < lir.instructions().size(); index++) {
      allocation.movesBefore(index).forEach(bothEnds);
      for (int operand = lir.instruction(index).operands().size() - 1; operand >= 0; operand--) {
        action.accept(allocation.location(index, operand));
      }
    }
    lir.edges().forEach(edge -> allocation.movesOn(edge).forEach(bothEnds));
  }

  private void number(Slot.Area area, BitSet mentioned) {
    int[] cells = IntList.filled(mentioned.length(), Node.NONE);
    for (int word = mentioned.nextSetBit(0); word >= 0; word = mentioned.nextSetBit(word + 1)) {
      cells[word] = count();
      areas.add(area);
      words.add(word);
    }
    cellOfWord.put(area, cells);
  }

  int count() {
    return registers.size() + words.size();
  }

  /** The cells from this one on hold outgoing arguments. */
  int firstOutgoing() {
    return firstOutgoing;
  }

  /** The cell of a place that the code mentions. A slot's neighbours have the cells beside it. */
  int of(Storage storage) {
    return storage instanceof Slot slot
        ? requireNonNull(cellOfWord.get(slot.area()))[slot.offset() / Slot.ALIGNMENT]
        : ((Register) storage).id();
  }

  Storage place(int cell) {
    int index = cell - registers.size();
    return index < 0
        ? registers.get(cell)
        : new Slot(areas.get(index), words.get(index) * Slot.ALIGNMENT, Slot.ALIGNMENT);
  }
}
