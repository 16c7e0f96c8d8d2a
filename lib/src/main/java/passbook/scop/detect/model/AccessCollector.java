package passbook.scop.detect.model;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import passbook.ir.IrBlock;
import passbook.ir.IrConstant;
import passbook.ir.IrGlobal;
import passbook.ir.IrInstruction;
import passbook.ir.IrOpcode;
import passbook.ir.IrValue;
import passbook.scop.Access;
import passbook.scop.ScopArray;
import passbook.scop.ScopRegion;
import passbook.scop.detect.ArrayReference;
import passbook.scop.detect.Candidate;
import passbook.scop.detect.Region;
import passbook.source.Interruption;

/** Gives each statement its accesses, to arrays and to scalars, in Polly's order of creation. */
final class AccessCollector {
  private final Candidate candidate;
  private final Map<IrValue, PendingStatement> owners = new HashMap<>();
  private final Map<IrBlock, PendingStatement> lastOf = new HashMap<>();

  private AccessCollector(Candidate candidate, List<PendingStatement> drafts) {
    this.candidate = candidate;
    for (PendingStatement draft : drafts) {
      draft.allInstructions().forEach(instruction -> owners.put(instruction, draft));
      draft.part().blocks().forEach(block -> lastOf.put(block, draft));
    }
  }

  static void collect(Candidate candidate, ScopRegion region, List<PendingStatement> drafts) {
    AccessCollector collector = new AccessCollector(candidate, drafts);
    for (PendingStatement draft : drafts) {
      draft.allInstructions().stream()
          .filter(instruction -> !candidate.errorBlocks().contains(instruction.block()))
          .forEach(instruction -> collector.visit(draft, instruction));
    }
    candidate.region().instructions().stream()
        .filter(region::escapes)
        .forEach(collector::writeValue);
    for (IrInstruction phi : exitPhis(region)) {
      phi.blocks().forEach(from -> collector.writePhi(phi, from, ScopArray.Kind.EXIT_PHI));
    }
  }

  /** The PHIs after the SCoP that choose among several of its edges. */
  static List<IrInstruction> exitPhis(ScopRegion region) {
    return region.hasSingleExitEdge() ? List.of() : region.exit().phis();
  }

  private void visit(PendingStatement draft, IrInstruction instruction) {
    Interruption.poll();
    if (instruction.is(IrOpcode.PHI)) {
      visitPhi(draft, instruction);
      return;
    }
    for (ArrayReference reference : ArrayReference.of(instruction, candidate)) {
      Access.Kind kind = reference.isWrite() ? writeKind(draft, instruction) : Access.Kind.READ;
      draft.add(
          new PendingStatement.Need(
              kind, ScopArray.Kind.ARRAY, reference.base(), instruction, reference));
    }
    instruction.operands().forEach(operand -> readValue(draft, operand));
  }

  private void visitPhi(PendingStatement draft, IrInstruction phi) {
    if (candidate.synthesized(phi, phi.block()).isPresent()) {
      return;
    }
    Region own = draft.part().region();
    boolean entersStatement = false;
    for (IrBlock from : phi.blocks()) {
      if (own != null && own.contains(from)) {
        readValue(draft, phi.incoming(from));
      } else {
        writePhi(phi, from, ScopArray.Kind.PHI);
        entersStatement = true;
      }
    }
    if (entersStatement) {
      draft.add(new PendingStatement.Need(Access.Kind.READ, ScopArray.Kind.PHI, phi, phi, null));
    }
  }

  /** The writer is the statement that computes the value in the incoming block, or its last. */
  private void writePhi(IrInstruction phi, IrBlock from, ScopArray.Kind storage) {
    IrValue value = phi.incoming(from);
    PendingStatement writer =
        value instanceof IrInstruction definition && definition.block() == from
            ? ownerOf(definition)
            : lastOf.get(from);
    if (writer != null) {
      readValue(writer, value);
      writer.addIncoming(
          new PendingStatement.Need(Access.Kind.MUST_WRITE, storage, phi, phi, null),
          new Access.Incoming(from, value));
    }
  }

  private void readValue(PendingStatement user, IrValue value) {
    if (value instanceof IrConstant
        || value instanceof IrGlobal
        || owners.get(value) == user
        || candidate.synthesized(value, user.part().entry()).isPresent()) {
      return;
    }
    user.add(new PendingStatement.Need(Access.Kind.READ, ScopArray.Kind.VALUE, value, null, null));
    if (value instanceof IrInstruction definition) {
      writeValue(definition);
    }
  }

  private void writeValue(IrInstruction definition) {
    PendingStatement writer = ownerOf(definition);
    if (writer != null) {
      writer.add(
          new PendingStatement.Need(
              writeKind(writer, definition), ScopArray.Kind.VALUE, definition, definition, null));
    }
  }

  /** A synthesizable instruction is in no statement, so the last of its block stands in. */
  private @Nullable PendingStatement ownerOf(IrInstruction instruction) {
    return owners.getOrDefault(instruction, lastOf.get(instruction.block()));
  }

  private static Access.Kind writeKind(PendingStatement draft, IrInstruction instruction) {
    Region region = draft.part().region();
    return region == null || instruction.block().dominates(region.exit())
        ? Access.Kind.MUST_WRITE
        : Access.Kind.MAY_WRITE;
  }
}
