package passbook.scop.detect.model;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import passbook.ir.IrBlock;
import passbook.ir.IrInstruction;
import passbook.ir.IrValue;
import passbook.scop.Access;
import passbook.scop.ScopArray;
import passbook.scop.detect.ArrayReference;
import passbook.scop.detect.Part;
import passbook.scop.scev.Effects;

/** A statement that is still collecting its accesses, and has no domain yet. */
final class PendingStatement {
  /**
   * An access with no relation yet.
   *
   * @param base the address of an array, or the value or PHI of a scalar
   * @param reference where in the array; null for a scalar
   */
  record Need(
      Access.Kind kind,
      ScopArray.Kind storage,
      IrValue base,
      @Nullable IrInstruction instruction,
      @Nullable ArrayReference reference) {}

  private final String name;
  private final Part part;
  private final List<IrInstruction> instructions;
  private final Map<Need, List<Access.Incoming>> needs = new LinkedHashMap<>();

  PendingStatement(String name, Part part, List<IrInstruction> instructions) {
    this.name = name;
    this.part = part;
    this.instructions = List.copyOf(instructions);
  }

  String name() {
    return name;
  }

  Part part() {
    return part;
  }

  /** The instructions of the entry block that belong to this statement. */
  List<IrInstruction> instructions() {
    return instructions;
  }

  /** All that it runs: in a region, also the entry's branch and the other blocks. */
  List<IrInstruction> allInstructions() {
    List<IrInstruction> all = new ArrayList<>(instructions);
    if (part.region() != null) {
      all.add(part.entry().terminator());
      // Polly visits the blocks of a region depth first.
      Set<IrBlock> unseen = new HashSet<>(part.blocks());
      unseen.remove(part.entry());
      Deque<IrBlock> pending = new ArrayDeque<>(part.entry().successors());
      while (!pending.isEmpty()) {
        IrBlock block = pending.pop();
        if (unseen.remove(block)) {
          block.instructions().stream().filter(each -> !Effects.isHint(each)).forEach(all::add);
          List<IrBlock> successors = new ArrayList<>(block.successors());
          Collections.reverse(successors);
          successors.forEach(pending::push);
        }
      }
    }
    return all;
  }

  /** Adds an access, unless it is there already. */
  void add(Need need) {
    needs.putIfAbsent(need, new ArrayList<>());
  }

  void addIncoming(Need write, Access.Incoming edge) {
    add(write);
    incoming(write).add(edge);
  }

  Set<Need> needs() {
    return needs.keySet();
  }

  List<Access.Incoming> incoming(Need need) {
    return requireNonNull(needs.get(need));
  }
}
