package passbook.verify;

import static passbook.verify.SymbolicSets.EMPTY;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import passbook.cfg.IntList;
import passbook.cfg.Ints;
import passbook.graph.Kind;
import passbook.lir.Allocation;
import passbook.lir.Edge;
import passbook.lir.Immediate;
import passbook.lir.Instruction;
import passbook.lir.Lir;
import passbook.lir.Move;
import passbook.lir.Operand;
import passbook.lir.Phi;
import passbook.lir.Slot;
import passbook.lir.Storage;

/**
 * The transfer rules: runs allocated code on names in place of bits.
 *
 * <p>A name is a value's id, or a number beyond those for a constant. A state gives a set of names
 * for each cell: one cell a register, and one for every four bytes of the frame in use. An
 * eight-byte value is recorded in the first of its two cells.
 */
final class SymbolicMachine {
  private final Allocation allocation;
  private final Lir lir;
  private final Map<Immediate, Integer> constantNames = new HashMap<>();
  private final List<Immediate> constants = new ArrayList<>();
  private final SymbolicCells cells;

  /** For each value, the block of which it is a phi, or -1. */
  private final int[] phiBlock;

  SymbolicMachine(Allocation allocation) {
    this.allocation = allocation;
    lir = allocation.lir();
    phiBlock = IntList.filled(lir.values().size(), -1);
    for (int block = 0; block < lir.blockCount(); block++) {
      for (Phi phi : lir.phis(block)) {
        phiBlock[phi.value()] = block;
      }
    }
    cells = new SymbolicCells(allocation);
  }

  Allocation allocation() {
    return allocation;
  }

  int[][] emptyState() {
    int[][] state = new int[cells.count()][];
    Arrays.fill(state, EMPTY);
    return state;
  }

  int cell(Storage storage) {
    return cells.of(storage);
  }

  int name(Operand operand) {
    Immediate immediate = operand.immediate();
    return immediate == null ? operand.value() : name(immediate);
  }

  private int name(Immediate immediate) {
    Integer name = constantNames.putIfAbsent(immediate, phiBlock.length + constants.size());
    if (name != null) {
      return name;
    }
    constants.add(immediate);
    return phiBlock.length + constants.size() - 1;
  }

  boolean isPhi(int name) {
    return name < phiBlock.length && phiBlock[name] >= 0;
  }

  int bytes(int name) {
    return name < phiBlock.length
        ? lir.value(name).kind().bytes()
        : constants.get(name - phiBlock.length).constant().kind().bytes();
  }

  boolean holds(int[][] state, Storage storage, int name) {
    return SymbolicSets.contains(state[cell(storage)], name);
  }

  Ints valuesAmong(int[] names) {
    return Ints.of(SymbolicSets.filter(names, name -> name < phiBlock.length));
  }

  Optional<Immediate> constantAmong(int[] names) {
    int index = names.length == 0 ? -1 : names[names.length - 1] - phiBlock.length;
    return index < 0 ? Optional.empty() : Optional.of(constants.get(index));
  }

  private void write(int[][] state, Storage storage, Kind kind, int[] names) {
    int cell = cell(storage);
    state[cell] = names;
    if (storage instanceof Slot slot) {
      if (kind.bytes() > Slot.ALIGNMENT) {
        state[cell + 1] = EMPTY;
      }
      if (slot.offset() > 0) {
        state[cell - 1] = narrowed(state[cell - 1], Slot.ALIGNMENT);
      }
    }
  }

  private int[] narrowed(int[] names, int width) {
    return width == Long.BYTES ? names : SymbolicSets.filter(names, name -> bytes(name) <= width);
  }

  void move(int[][] state, List<Move> moves) {
    for (int index = 0; index < moves.size(); index++) {
      move(state, moves.get(index));
    }
  }

  void move(int[][] state, Move move) {
    int[] names =
        move.from() instanceof Storage source
            ? state[cell(source)]
            : new int[] {name((Immediate) move.from())};
    write(state, move.to(), move.kind(), narrowed(names, move.kind().bytes()));
  }

  /** Destroys an instruction's clobbers and temps, and defines its outputs. */
  void execute(int[][] state, int index) {
    Instruction instruction = lir.instruction(index);
    for (int clobber = 0; clobber < instruction.clobbers().size(); clobber++) {
      state[instruction.clobbers().get(clobber).id()] = EMPTY;
    }
    if (instruction.isCall()) {
      Arrays.fill(state, cells.firstOutgoing(), state.length, EMPTY);
    }
    writeResults(state, index, true);
  }

  private void writeResults(int[][] state, int index, boolean completed) {
    List<Operand> operands = lir.instruction(index).operands();
    for (int number = 0; number < operands.size(); number++) {
      Operand operand = operands.get(number);
      Storage storage = operand.isRead() ? null : allocation.location(index, number);
      if (storage != null) {
        boolean defined = completed && operand.role() == Operand.Role.OUTPUT;
        write(state, storage, lir.kind(operand), defined ? new int[] {operand.value()} : EMPTY);
      }
    }
  }

  /** Runs a block's instructions and the moves between them. */
  void run(int[][] state, int block) {
    for (int index = lir.first(block); index <= lir.last(block); index++) {
      move(state, allocation.movesBefore(index));
      execute(state, index);
    }
  }

  /** The state that an edge brings to its target. */
  int[][] cross(int[][] exit, Edge edge) {
    int[][] state = leave(exit, edge);
    move(state, allocation.movesOn(edge));
    rename(state, edge);
    return state;
  }

  /** The state in which an edge's moves start, given the state at the end of its source. */
  int[][] leave(int[][] exit, Edge edge) {
    int[][] state = exit.clone();
    if (edge.exceptional()) {
      writeResults(state, lir.last(edge.from()), false);
    }
    return state;
  }

  /** Defines all phis of an edge's target at once: each becomes one more name for its input. */
  private void rename(int[][] state, Edge edge) {
    List<Phi> phis = lir.phis(edge.to());
    if (phis.isEmpty()) {
      return;
    }
    // Each entry is an input's name above its phi's, so a binary search finds the phis of a name.
    long[] byInput = new long[phis.size()];
    for (int index = 0; index < byInput.length; index++) {
      Phi phi = phis.get(index);
      byInput[index] = ((long) name(phi.inputs().get(edge.input())) << Integer.SIZE) | phi.value();
    }
    Arrays.sort(byInput);
    IntList renamed = new IntList();
    for (int cell = 0; cell < state.length; cell++) {
      if (state[cell].length > 0) {
        state[cell] = rename(state[cell], edge.to(), byInput, renamed);
      }
    }
  }

  private int[] rename(int[] names, int block, long[] byInput, IntList renamed) {
    renamed.clear();
    boolean changed = false;
    for (int name : names) {
      // What a phi meant on the last round of its loop is no longer what it means.
      if (name < phiBlock.length && phiBlock[name] == block) {
        changed = true;
      } else {
        renamed.add(name);
      }
      int index = -1 - Arrays.binarySearch(byInput, ((long) name << Integer.SIZE) - 1);
      for (; index < byInput.length && byInput[index] >> Integer.SIZE == name; index++) {
        renamed.add((int) byInput[index]);
        changed = true;
      }
    }
    if (!changed) {
      return names;
    }
    int[] result = new int[renamed.size()];
    Arrays.setAll(result, renamed::get);
    Arrays.sort(result);
    return result;
  }

  /** A state with its places and names spelled out, for a trace. */
  VerifierStep.State describe(int[][] state) {
    Map<Storage, List<String>> contents = new LinkedHashMap<>();
    for (int cell = 0; cell < state.length; cell++) {
      if (state[cell].length > 0) {
        contents.put(cells.place(cell), Arrays.stream(state[cell]).mapToObj(this::spell).toList());
      }
    }
    return new VerifierStep.State(contents);
  }

  private String spell(int name) {
    return name < phiBlock.length
        ? lir.value(name).name()
        : constants.get(name - phiBlock.length).toString();
  }
}
