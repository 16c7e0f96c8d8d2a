package passbook.run;

import java.util.List;
import java.util.stream.IntStream;
import passbook.graph.Kind;
import passbook.lir.Allocation;
import passbook.lir.Lir;
import passbook.lir.Storage;

/**
 * Keeps the tags for one step of allocated code: checks what it reads, and poisons what it
 * destroys.
 */
final class TagCheck {
  /** A cell that must hold a number, or a reference, for an operand. */
  record Demand(int cell, byte tag, int operand, Storage storage) {}

  private static final int[] NO_CELLS = {};
  private static final Demand[] NO_DEMANDS = {};

  private final Allocation allocation;
  private final int instruction;
  private Demand[] inputs = NO_DEMANDS;
  private Demand[] alive = NO_DEMANDS;
  private int[] clobbers = NO_CELLS;
  private byte clobberTag;
  private int[] temps = NO_CELLS;
  private int result = Step.NONE;
  private byte resultTag;

  /** Whether it has more to do than to check two inputs, which few steps have. */
  private boolean isElaborate;

  private int firstCell = Step.NONE;
  private int secondCell = Step.NONE;
  private byte firstTag;
  private byte secondTag;

  TagCheck(Allocation allocation, int instruction) {
    this.allocation = allocation;
    this.instruction = instruction;
  }

  void reads(List<Demand> early, List<Demand> late) {
    inputs = early.toArray(NO_DEMANDS);
    alive = late.toArray(NO_DEMANDS);
    isElaborate |= inputs.length > 2 || alive.length > 0;
    if (inputs.length > 0) {
      firstCell = inputs[0].cell();
      firstTag = inputs[0].tag();
      secondCell = inputs[inputs.length - 1].cell();
      secondTag = inputs[inputs.length - 1].tag();
    }
  }

  void destroys(IntStream clobbered, byte tag, IntStream tempCells) {
    clobbers = clobbered.toArray();
    clobberTag = tag;
    temps = tempCells.toArray();
    isElaborate |= clobbers.length > 0 || temps.length > 0;
  }

  void writes(int cell, Kind kind) {
    result = cell;
    resultTag = Tag.of(kind);
  }

  /**
   * Poison changes tags alone, so the step still finds its inputs, and a handler finds the poison.
   */
  void before(byte[] tags) {
    if (isElaborate) {
      check(inputs, tags);
      for (int cell : clobbers) {
        tags[cell] = clobberTag;
      }
      for (int cell : temps) {
        tags[cell] = Tag.TEMP;
      }
      check(alive, tags);
    } else if (firstCell != Step.NONE
        && (tags[firstCell] != firstTag || tags[secondCell] != secondTag)) {
      check(inputs, tags);
    }
  }

  void after(byte[] tags) {
    if (result != Step.NONE) {
      tags[result] = resultTag;
    }
  }

  private void check(Demand[] demands, byte[] tags) {
    for (Demand demand : demands) {
      if (tags[demand.cell()] != demand.tag()) {
        throw failure(demand, tags[demand.cell()]);
      }
    }
  }

  private BrokenAllocationException failure(Demand demand, byte found) {
    Lir lir = allocation.lir();
    String value = lir.describe(lir.instruction(instruction).operands().get(demand.operand()));
    return new BrokenAllocationException(
        allocation,
        instruction,
        (value + " is read as " + Tag.describe(demand.tag()) + " from " + demand.storage())
            + (", which holds " + Tag.describe(found)));
  }
}
