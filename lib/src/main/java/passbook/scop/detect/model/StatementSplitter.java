package passbook.scop.detect.model;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import passbook.ir.IrBlock;
import passbook.ir.IrInstruction;
import passbook.ir.IrOpcode;
import passbook.scop.Granularity;
import passbook.scop.ScopNames;
import passbook.scop.detect.Candidate;
import passbook.scop.detect.Part;
import passbook.scop.detect.Parts;
import passbook.scop.detect.Region;
import passbook.scop.scev.Effects;

/** Divides the parts of a SCoP into statements, and names them as Polly does. */
final class StatementSplitter {
  private static final int LETTERS = 26;

  private final Candidate candidate;
  private final ScopNames names = new ScopNames(List.of());
  private final List<PendingStatement> drafts = new ArrayList<>();

  private StatementSplitter(Candidate candidate) {
    this.candidate = candidate;
  }

  static List<PendingStatement> split(Candidate candidate, Granularity granularity) {
    StatementSplitter splitter = new StatementSplitter(candidate);
    List<Part> parts = candidate.parts(Parts.Order.PREORDER);
    for (int number = 0; number < parts.size(); number++) {
      splitter.split(parts.get(number), number, granularity);
    }
    return splitter.drafts;
  }

  private void split(Part part, int number, Granularity granularity) {
    IrBlock block = part.entry();
    List<IrInstruction> modelled =
        block.instructions().stream()
            .filter(
                each ->
                    !each.isTerminator()
                        && !Effects.isHint(each)
                        && candidate.synthesized(each, block).isEmpty())
            .toList();
    String name = block.isNamed() ? "Stmt_" + block.name() : "Stmt" + number;
    Region region = part.region();
    if (region != null) {
      add("Stmt_" + block.name() + " => " + region.exit().name(), part, modelled);
    } else if (granularity == Granularity.BB) {
      add(name, part, modelled);
    } else {
      addGroups(name, part, modelled);
    }
  }

  private void addGroups(String name, Part part, List<IrInstruction> modelled) {
    List<List<IrInstruction>> groups = new IndependentGroups(modelled).inOrder();
    Optional<IrInstruction> main =
        modelled.stream()
            .filter(
                each ->
                    each.is(IrOpcode.STORE)
                        || (each.is(IrOpcode.CALL) && !each.calleeName().startsWith("llvm.")))
            .findFirst();
    for (int position = 0; position < groups.size(); position++) {
      List<IrInstruction> group = groups.get(position);
      String suffix =
          position < LETTERS ? Character.toString('a' + position) : String.valueOf(position);
      add(
          main.map(group::contains).orElse(position == 0) ? name : name + "_" + suffix,
          part,
          group);
    }
    // The last statement takes the PHI writes whose values come from other blocks.
    add(groups.isEmpty() ? name : name + "_last", part, List.of());
  }

  private void add(String name, Part part, List<IrInstruction> instructions) {
    drafts.add(new PendingStatement(names.claim(name), part, instructions));
  }
}
