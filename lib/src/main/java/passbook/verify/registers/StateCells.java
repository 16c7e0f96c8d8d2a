package passbook.verify.registers;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import passbook.cfg.IntList;
import passbook.lir.Allocation;
import passbook.lir.Lir;
import passbook.lir.Move;
import passbook.lir.MoveSource;
import passbook.lir.Phi;
import passbook.lir.Register;
import passbook.lir.Slot;
import passbook.lir.Storage;
import passbook.source.PassbookException;

/**
 * Numbers the cells of a state: the registers, then the four-byte words of the frame that the code
 * mentions, with their neighbours. A far offset thus costs no more in a state than a near one. An
 * eight-byte value is recorded in the first of its two cells.
 */
final class StateCells {
  private static final int AREAS = Slot.Area.values().length;
  private static final int NONE = -1;

  private final List<Register> registers;
  private final int registerCount;
  private final List<Slot.Area> areas = new ArrayList<>();
  private final IntList words = new IntList();

  /** By area, then by word. */
  private final int[][] cellOfWord = new int[AREAS][];

  private final int firstOutgoing;

  StateCells(Allocation allocation) {
    registers = allocation.lir().machine().registers();
    registerCount = registers.size();
    BitSet[] mentioned = new BitSet[AREAS];
    Arrays.setAll(mentioned, area -> new BitSet());
    forEachPlace(
        allocation,
        place -> {
          if (place instanceof Slot slot) {
            int word = slot.offset() / Slot.ALIGNMENT;
            mentioned[indexOf(slot.area())].set(Math.max(word - 1, 0), word + 2);
          }
        });
    for (Slot.Area area : Slot.Area.values()) {
      number(area, mentioned[indexOf(area)]);
    }
    firstOutgoing = count() - mentioned[indexOf(Slot.Area.OUT)].cardinality();
  }

  private static int indexOf(Slot.Area area) {
    return area == Slot.Area.SPILL ? 0 : area == Slot.Area.IN ? 1 : 2;
  }

  static void forEachPlace(Allocation allocation, Consumer<@Nullable MoveSource> action) {
    Lir lir = allocation.lir();
    for (int block = 0; block < lir.blockCount(); block++) {
      List<Phi> phis = lir.phis(block);
      for (int index = 0; index < phis.size(); index++) {
        action.accept(allocation.location(phis.get(index)));
      }
    }
    for (int index = 0; index < lir.instructions().size(); index++) {
      forBothEnds(allocation.movesBefore(index), action);
      for (int operand = lir.instruction(index).operands().size() - 1; operand >= 0; operand--) {
        action.accept(allocation.location(index, operand));
      }
    }
    for (int edge = 0; edge < lir.edges().size(); edge++) {
      forBothEnds(allocation.movesOn(lir.edges().get(edge)), action);
    }
  }

  private static void forBothEnds(List<Move> moves, Consumer<@Nullable MoveSource> action) {
    for (int index = 0; index < moves.size(); index++) {
      action.accept(moves.get(index).from());
      action.accept(moves.get(index).to());
    }
  }

  private void number(Slot.Area area, BitSet mentioned) {
    int[] cells = IntList.filled(mentioned.length(), NONE);
    for (int word = mentioned.nextSetBit(0); word >= 0; word = mentioned.nextSetBit(word + 1)) {
      cells[word] = count();
      areas.add(area);
      words.add(word);
    }
    cellOfWord[indexOf(area)] = cells;
  }

  int count() {
    return registerCount + words.size();
  }

  /** The cells from this one on hold outgoing arguments. */
  int firstOutgoing() {
    return firstOutgoing;
  }

  /** The cell of a place that the code mentions. A slot's neighbours have the cells beside it. */
  int of(Storage place) {
    if (place instanceof Register register && register.id() < registerCount) {
      return register.id();
    } else if (place instanceof Slot slot) {
      int[] cells = cellOfWord[indexOf(slot.area())];
      int word = slot.offset() / Slot.ALIGNMENT;
      if (word < cells.length && cells[word] != NONE) {
        return cells[word];
      }
    }
    throw new PassbookException(place + " is not a place that this allocation uses");
  }

  Storage place(int cell) {
    int index = cell - registerCount;
    return index < 0
        ? registers.get(cell)
        : new Slot(areas.get(index), words.get(index) * Slot.ALIGNMENT, Slot.ALIGNMENT);
  }
}
