package passbook.verify;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import passbook.graph.Blocks;
import passbook.lir.Allocation;
import passbook.lir.Register;
import passbook.lir.Value;
import passbook.source.Internal;
import passbook.verify.registers.IntervalAnalysis;
import passbook.verify.registers.IntervalState;
import passbook.verify.registers.StepRecorder;
import passbook.verify.registers.VerifierListener;
import passbook.verify.registers.VerifierStep;

/**
 * What the {@link IntervalVerifier}, or a loaded copy of it, did, and the error at which it
 * stopped.
 */
public final class IntervalVerdict {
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

    public String describe(Allocation allocation) {
      return (site.describe(allocation) + ": operand " + operand)
          + (" expects interval " + expected + " in " + register)
          + (", found " + found.map(value -> "interval " + value).orElse("a blank"));
    }
  }

  private final IntervalAnalysis verifier;
  private final Allocation allocation;
  private final Optional<Mismatch> error;

  private IntervalVerdict(IntervalAnalysis verifier, Allocation allocation) {
    this.verifier = verifier;
    this.allocation = allocation;
    error = verifier.run(allocation, VerifierListener.none());
  }

  /** Runs a verifier. The verdict's visits and steps are that verifier's too. */
  public static IntervalVerdict of(IntervalAnalysis verifier, Allocation allocation) {
    return new IntervalVerdict(verifier, allocation);
  }

  /** The name of the verifier that gave this verdict, unless it is the shipped one. */
  public Optional<String> loadedVerifier() {
    return verifier instanceof IntervalVerifier
        ? Optional.empty()
        : Optional.of(LoadedVerifier.name(verifier));
  }

  public Allocation allocation() {
    return allocation;
  }

  /** The first read that failed, if any did. */
  public Optional<Mismatch> error() {
    return error;
  }

  /**
   * The visits, in the order in which blocks left the work list. Each call runs the verifier anew.
   */
  public List<Visit> visits() {
    List<Visit> visits = new ArrayList<>();
    verifier.run(
        allocation,
        (block, input, output, workList) -> visits.add(new Visit(block, input, output)));
    return List.copyOf(visits);
  }

  public boolean isValid() {
    return error.isEmpty();
  }

  /** The first visits, up to a limit, with what each meet did. Each call runs the verifier anew. */
  @Internal
  public List<VerifierStep> steps(int limit) {
    StepRecorder<IntervalState> recorder = new StepRecorder<>(limit, IntervalState::describe);
    verifier.run(allocation, recorder);
    return recorder.steps();
  }

  /** Each visit with its input and output state, and then the verdict. */
  public String trace() {
    StringBuilder text = new StringBuilder();
    verifier.run(
        allocation,
        (block, input, output, workList) ->
            text.append(Blocks.name(block))
                .append("\n  input\n")
                .append(input.toString().indent(4))
                .append("  output\n")
                .append(output.toString().indent(4))
                .append(
                    "  work list: "
                        + workList.blocks().stream().map(Blocks::name).toList()
                        + "\n"));
    return text.append(this).toString();
  }

  /** The verdict in words. They name a loaded verifier unless the shipped one says the same. */
  @Override
  public String toString() {
    return loadedVerifier()
        .map(
            name ->
                LoadedVerifier.beside(name, words(), IntervalVerifier.verify(allocation).words()))
        .orElseGet(this::words);
  }

  private String words() {
    return allocation.lir().method()
        + error
            .map(
                found ->
                    ": the interval verifier rejects the allocation\n  "
                        + found.describe(allocation))
            .orElse(": the interval verifier accepts the allocation");
  }
}
