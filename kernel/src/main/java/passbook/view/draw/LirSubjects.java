package passbook.view.draw;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import passbook.graph.Blocks;
import passbook.lir.Allocation;
import passbook.lir.AllocationDecision;
import passbook.lir.Interval;
import passbook.lir.Lir;
import passbook.lir.Move;
import passbook.lir.Operand;
import passbook.lir.Phi;
import passbook.lir.Value;

/** The blocks, instructions and values of LIR, with the allocator's reasons if there are any. */
public final class LirSubjects {
  private static final int MAX_DECISIONS = 8;

  private final Lir lir;
  private final CodeNames names;
  private final Map<Integer, List<AllocationDecision>> decisions;
  private final String[] valueNames;

  public LirSubjects(Allocation allocation) {
    this(allocation.lir(), allocation.decisions());
  }

  public LirSubjects(Lir lir, List<AllocationDecision> decisions) {
    this.lir = lir;
    this.decisions = decisions.stream().collect(groupingBy(AllocationDecision::value));
    names =
        CodeNames.of(
            lir.method(),
            lir.instructions().stream().map(each -> CodeNames.gist(each.op(), each.line())));
    valueNames = new String[lir.values().size()];
    Arrays.setAll(valueNames, value -> names.prefix() + " value " + value);
    for (int index = 0; index < lir.instructions().size(); index++) {
      int outputs = 0;
      for (Operand operand : lir.instruction(index).operands()) {
        if (operand.role() == Operand.Role.OUTPUT) {
          valueNames[operand.value()] =
              index == 0 ? names.parameter(outputs++) : names.instruction(index);
        }
      }
    }
    for (int block = 0; block < lir.blockCount(); block++) {
      for (int index = 0; index < lir.phis(block).size(); index++) {
        valueNames[lir.phis(block).get(index).value()] = names.phi(block, index);
      }
    }
  }

  public Subject block(int block) {
    return Subjects.block(lir.method(), lir.flow(), block, Blocks.name(block))
        .saying("positions " + lir.start(block) + " to " + (lir.end(block) - 1));
  }

  /** An instruction, under the text that its picture has for it. */
  public Subject instruction(int index, String text) {
    Subject line = Subjects.line(lir.method(), lir.instruction(index).line());
    return Subject.named(names.instruction(index), text.strip())
        .inside(line)
        .needing(namesOf(lir.instruction(index).operands()))
        .saying(line.tip())
        .saying(
            lir.definedBy(index).stream()
                .map(value -> why(value.id()))
                .collect(joining("\n"))
                .strip());
  }

  public Subject phi(Phi phi) {
    return value(phi.value()).needing(namesOf(phi.inputs())).saying(why(phi.value()));
  }

  /** An inserted move stands for the value that it moves, where that can be told. */
  public Subject move(Allocation allocation, Move move, int position, String text) {
    return moved(allocation, move, position)
        .map(value -> value(value).saying(text).saying(why(value)))
        .orElse(Subject.remark(text));
  }

  /** The value that leaves a move's source for its target here, if the intervals single one out. */
  private static Optional<Integer> moved(Allocation allocation, Move move, int position) {
    List<Integer> values =
        allocation.intervals().stream()
            .filter(
                interval ->
                    interval.storage().equals(move.from())
                        && interval.covers(Math.max(position - 1, 0) | 1))
            .map(Interval::value)
            .filter(
                value ->
                    allocation.intervals().stream()
                        .anyMatch(
                            other -> other.value() == value && other.storage().equals(move.to())))
            .distinct()
            .toList();
    return values.size() == 1 ? Optional.of(values.get(0)) : Optional.empty();
  }

  /** A value, without the allocator's reasons. */
  public Subject value(int id) {
    Value value = lir.value(id);
    Subject line = Subjects.line(lir.method(), value.origin().line());
    return Subject.named(valueNames[id], value + (line.tip().isEmpty() ? "" : ", " + line.tip()))
        .inside(line);
  }

  /** What the allocator decided about a value, a line for each decision. */
  public String why(int value) {
    List<AllocationDecision> made = decisions.getOrDefault(value, List.of());
    return Labels.some(made.stream().map(each -> each.explain(lir)).toList(), MAX_DECISIONS, "\n");
  }

  private List<String> namesOf(List<Operand> operands) {
    return operands.stream()
        .filter(operand -> operand.isRead() && operand.value() != Value.NONE)
        .map(operand -> valueNames[operand.value()])
        .toList();
  }
}
