package passbook.verify;

import static java.util.stream.Collectors.joining;

import java.util.List;
import passbook.cfg.Ints;
import passbook.graph.Blocks;
import passbook.graph.Kind;
import passbook.lir.Allocation;
import passbook.lir.Lir;
import passbook.lir.Move;
import passbook.lir.Operand;
import passbook.lir.Register;
import passbook.lir.Slot;
import passbook.lir.Storage;
import passbook.source.Internal;

/** One thing that is wrong with an allocation. */
public sealed interface RegisterFinding {
  AllocationSite site();

  /** What is wrong at the site, in words. */
  String problem(Allocation allocation);

  /** The site and the problem, as a sentence. */
  default String describe(Allocation allocation) {
    return site().describe(allocation) + ": " + problem(allocation);
  }

  /**
   * How a value came to be missing.
   *
   * @param site where it was lost
   * @param storage the place that lacked it from there on; moves may have copied the lack further
   * @param path the blocks from there to the use
   */
  record Loss(Cause cause, AllocationSite site, Storage storage, Ints path) {
    /** What happened at the site of a loss. */
    public enum Cause {
      /** An output, a temp or a move wrote to the place, or to a slot that overlaps it. */
      OVERWRITTEN,
      CLOBBERED,
      /** A move copied too few bytes. */
      TRUNCATED,
      /** The value was defined here, and nothing on the path put it in the place. */
      NEVER_PUT,
      /** Nothing in the code destroys it, but a rule or the meet of an edited verifier drops it. */
      FORGOTTEN
    }

    String describe(Allocation allocation) {
      String where = site.describe(allocation);
      String event =
          switch (cause) {
            case OVERWRITTEN -> storage + " is overwritten by " + where;
            case CLOBBERED -> storage + " is clobbered by " + where;
            case TRUNCATED -> "only part of it is copied by " + where;
            case NEVER_PUT -> "nothing puts it in " + storage + " after " + where;
            case FORGOTTEN -> "this verifier drops it from " + storage + " at " + where;
          };
      return event
          + path.stream().mapToObj(Blocks::name).collect(joining(" -> ", ", on the path ", ""));
    }
  }

  /**
   * An operand, or a phi's input, is not in its location on every path.
   *
   * @param found the values that the location does hold on every path
   */
  record WrongValue(AllocationSite site, Operand expected, Storage storage, Ints found, Loss loss)
      implements RegisterFinding {
    @Override
    public String problem(Allocation allocation) {
      Lir lir = allocation.lir();
      String held = found.stream().mapToObj(id -> lir.value(id).toString()).collect(joining(" = "));
      return ("expected " + lir.describe(expected) + " in " + storage)
          + (", found " + (held.isEmpty() ? "no known value" : held))
          + ("; " + loss.describe(allocation));
    }
  }

  /**
   * A move is missing on an edge, or before an instruction. With it, some reads that now fail would
   * find their values, and no other would fail.
   *
   * @param value the id of the value that it would move
   * @param consequences the reads that fail for want of it
   */
  record MissingMove(AllocationSite site, int value, Move move, List<WrongValue> consequences)
      implements RegisterFinding {
    private static final int MOST_READS_NAMED = 3;

    @Internal
    public MissingMove {
      consequences = List.copyOf(consequences);
    }

    @Override
    public String describe(Allocation allocation) {
      return (site.edge() == null ? "before " + site.describe(allocation) : "on " + site.edge())
          + (": " + problem(allocation));
    }

    @Override
    public String problem(Allocation allocation) {
      int count = consequences.size();
      String reads =
          consequences.stream()
              .limit(MOST_READS_NAMED)
              .map(
                  read ->
                      (allocation.lir().describe(read.expected()) + " in " + read.storage())
                          + (" by " + read.site().describe(allocation)))
              .collect(joining("; "));
      return (omission(allocation) + " here, by `" + move + "`. Without that, ")
          + (count == 1 ? "1 read fails: " : count + " reads fail: ")
          + reads
          + (count > MOST_READS_NAMED ? "; and " + (count - MOST_READS_NAMED) + " more" : "");
    }

    /** As in {@code v3 (s) should be restored to r1}. */
    @Internal
    public String omission(Allocation allocation) {
      String verb = move.isReload() ? "restored" : move.isSpill() ? "saved" : "moved";
      return allocation.lir().value(value) + " should be " + verb + " to " + move.to();
    }
  }

  /** An operand or a phi has no location. */
  record Unplaced(AllocationSite site, Operand operand) implements RegisterFinding {
    @Override
    public String problem(Allocation allocation) {
      return allocation.lir().describe(operand) + " has no location";
    }
  }

  /** An operand is not where its constraint demands. */
  record BrokenConstraint(AllocationSite site, Operand operand, Storage storage)
      implements RegisterFinding {
    @Override
    public String problem(Allocation allocation) {
      String wanted =
          switch (operand.constraint()) {
            case FIXED -> "in " + operand.fixed();
            case STACK -> "on the stack";
            case REGISTER -> "in a register";
            case ANY -> "left in the instruction";
          };
      return allocation.lir().describe(operand) + " must be " + wanted + ", but is in " + storage;
    }
  }

  /** An integer is in a float register, or the reverse. */
  record WrongClass(AllocationSite site, Kind kind, Register register) implements RegisterFinding {
    @Override
    public String problem(Allocation allocation) {
      return register
          + " is of class "
          + register.registerClass()
          + " and cannot hold kind "
          + kind;
    }
  }

  /** A value is wider than its slot. */
  record NarrowSlot(AllocationSite site, Kind kind, Slot slot) implements RegisterFinding {
    @Override
    public String problem(Allocation allocation) {
      return "kind "
          + kind
          + " needs "
          + kind.bytes()
          + " bytes, but "
          + slot
          + " has "
          + slot.bytes();
    }
  }

  /** A move goes from one slot to another, which no machine here can do. */
  record StackToStack(AllocationSite site) implements RegisterFinding {
    @Override
    public String problem(Allocation allocation) {
      return "a move between two slots must go through a register";
    }
  }

  /** Two temps or outputs of one instruction share a place. */
  record SharedPlace(AllocationSite site, Operand first, Operand second, Storage storage)
      implements RegisterFinding {
    @Override
    public String problem(Allocation allocation) {
      Lir lir = allocation.lir();
      return lir.describe(first)
          + " and "
          + lir.describe(second)
          + " are both written to "
          + storage;
    }
  }
}
