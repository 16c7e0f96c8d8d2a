package passbook.verify;

import java.util.List;
import java.util.Optional;
import passbook.graph.Blocks;
import passbook.lir.Allocation;
import passbook.lir.Register;
import passbook.lir.Value;
import passbook.source.Internal;

/**
 * What the {@link IntervalVerifier} did, and the error at which it stopped.
 *
 * @param visits in the order in which blocks left the work list
 */
public record IntervalVerdict(Allocation allocation, List<Visit> visits, Optional<Mismatch> error) {
  /**
   * One pass through a block.
   *
   * @param output the state at its end, or at an error within it
   */
  public record Visit(int block, IntervalState input, IntervalState output) {}

  /**
   * A register that is read does not hold the operand's interval.
   *
   * @param operand the operand's index in its instruction; 0 for the source of a move
   * @param found empty if the register is blank
   */
  public record Mismatch(
      AllocationSite site,
      int block,
      Register register,
      int operand,
      Value expected,
      Optional<Value> found) {
    @Internal
    public Mismatch {}

    public String describe(Allocation allocation) {
      return (site.describe(allocation) + ": operand " + operand)
          + (" expects interval " + expected + " in " + register)
          + (", found " + found.map(value -> "interval " + value).orElse("a blank"));
    }
  }

  @Internal
  public IntervalVerdict {
    visits = List.copyOf(visits);
  }

  public boolean isValid() {
    return error.isEmpty();
  }

  /** The first visits, up to a limit, with what each meet did. Each call runs the verifier anew. */
  @Internal
  public List<VerifierStep> steps(int limit) {
    return IntervalVerifier.steps(allocation, limit);
  }

  /** Each visit with its input and output state, and then the verdict. */
  public String trace() {
    StringBuilder text = new StringBuilder();
    List<VerifierStep> steps = steps(visits.size());
    for (int index = 0; index < visits.size(); index++) {
      Visit visit = visits.get(index);
      List<Integer> waiting = steps.get(index).workList();
      text.append(Blocks.name(visit.block()))
          .append("\n  input\n")
          .append(visit.input().toString().indent(4))
          .append("  output\n")
          .append(visit.output().toString().indent(4))
          .append("  work list: " + waiting.stream().map(Blocks::name).toList() + "\n");
    }
    return text.append(this).toString();
  }

  @Override
  public String toString() {
    return allocation.lir().method()
        + error
            .map(
                found ->
                    ": the interval verifier rejects the allocation\n  "
                        + found.describe(allocation))
            .orElse(": the interval verifier accepts the allocation");
  }
}
