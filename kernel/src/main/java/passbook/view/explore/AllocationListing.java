package passbook.view.explore;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import passbook.graph.Blocks;
import passbook.lir.Allocation;
import passbook.lir.Edge;
import passbook.lir.Lir;
import passbook.lir.Move;
import passbook.lir.Operand;
import passbook.lir.Phi;
import passbook.lir.Storage;
import passbook.verify.RegisterVerdict;
import passbook.verify.SymbolicVerifier;
import passbook.view.draw.Labels;
import passbook.view.draw.LirSubjects;
import passbook.view.draw.Palette;
import passbook.view.draw.Subject;
import passbook.view.explore.CodeFigure.Line;
import passbook.view.graph.BlockTable;

/** An allocation as a listing, with the moves that the allocator inserted. */
final class AllocationListing {
  private final Allocation allocation;
  private final Lir lir;
  private final LirSubjects subjects;
  private final RegisterVerdict verdict;
  private final List<Line> lines = new ArrayList<>();

  private AllocationListing(Allocation allocation) {
    this.allocation = allocation;
    lir = allocation.lir();
    subjects = new LirSubjects(allocation);
    verdict = SymbolicVerifier.verify(allocation);
  }

  static CodeFigure of(Allocation allocation) {
    AllocationListing code = new AllocationListing(allocation);
    IntStream.range(0, code.lir.blockCount()).forEach(code::addBlock);
    String heading = code.verdict.isValid() ? "Allocated code: " : "Invalid allocation: ";
    return new CodeFigure(heading + allocation.counts(), List.copyOf(code.lines));
  }

  private void addBlock(int block) {
    int depth = lir.loops().depth(block);
    lines.add(
        new Line(
            Blocks.name(block),
            depth == 0 ? "" : "depth " + depth,
            subjects.block(block),
            BlockTable.headingShade(depth),
            depth == 0 ? "block" : "block in a loop"));
    for (Phi phi : lir.phis(block)) {
      String inputs = phi.inputs().stream().map(lir::describe).collect(joining(", "));
      lines.add(
          new Line(
              "",
              placed(lir.value(phi.value()).toString(), allocation.location(phi))
                  + " = phi "
                  + inputs,
              subjects.phi(phi)));
    }
    for (int index = lir.first(block); index <= lir.last(block); index++) {
      int position = 2 * index;
      allocation.movesBefore(index).forEach(move -> addMove(move, "", position));
      addInstruction(index);
    }
    for (Edge edge : lir.edgesFrom(block)) {
      allocation.movesOn(edge).forEach(move -> addMove(move, " on " + edge, lir.end(block) - 1));
    }
  }

  private void addInstruction(int index) {
    String outputs = operands(index, operand -> !operand.isRead());
    String text =
        (outputs.isEmpty() ? "" : outputs + " = ")
            + lir.instruction(index).op()
            + " "
            + operands(index, Operand::isRead);
    Subject subject = subjects.instruction(index, text);
    String faults =
        verdict.findings().stream()
            .filter(finding -> finding.site().instruction() == index)
            .map(finding -> "Fault: " + finding.describe(allocation))
            .collect(joining("\n"));
    String position = String.valueOf(2 * index);
    lines.add(
        faults.isEmpty()
            ? new Line(position, text, subject)
            : new Line(position, text, subject.saying(faults), Palette.KILL, "fault"));
  }

  /** As in {@code v3 (sum) @r1, #1}. */
  private String operands(int instruction, Predicate<Operand> which) {
    List<Operand> operands = lir.instruction(instruction).operands();
    return IntStream.range(0, operands.size())
        .filter(index -> which.test(operands.get(index)))
        .mapToObj(
            index ->
                placed(lir.describe(operands.get(index)), allocation.location(instruction, index)))
        .collect(joining(", "));
  }

  private static String placed(String value, @Nullable Storage place) {
    return place == null ? value : value + " @" + place;
  }

  private void addMove(Move move, String where, int position) {
    String text = Labels.kind(move) + " " + move.to() + " <- " + move.from() + where;
    Subject subject = subjects.move(allocation, move, position, text);
    lines.add(new Line("", text, subject, Palette.CHANGED, "inserted move"));
  }
}
