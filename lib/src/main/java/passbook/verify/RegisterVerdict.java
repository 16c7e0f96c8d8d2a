package passbook.verify;

import java.util.List;
import org.jspecify.annotations.Nullable;
import passbook.lir.Allocation;
import passbook.source.Internal;

/** What the {@link SymbolicVerifier} found in an allocation. */
public final class RegisterVerdict {
  private final Allocation allocation;
  private final List<RegisterFinding> unfolded;

  /** Folding verifies again, so it waits until someone asks for more than {@link #isValid}. */
  private @Nullable List<RegisterFinding> findings;

  RegisterVerdict(Allocation allocation, List<RegisterFinding> findings) {
    this.allocation = allocation;
    this.unfolded = List.copyOf(findings);
  }

  public Allocation allocation() {
    return allocation;
  }

  public boolean isValid() {
    return unfolded.isEmpty();
  }

  /**
   * The missing moves, each with the wrong values that follow from it, and then every other finding
   * in the order of the code.
   */
  public synchronized List<RegisterFinding> findings() {
    if (findings == null) {
      findings = MissingMoves.fold(allocation, unfolded);
    }
    return findings;
  }

  /** Each finding as a sentence. */
  public List<String> messages() {
    return findings().stream().map(finding -> finding.describe(allocation)).toList();
  }

  /** What each register holds at each position. Each call computes it anew. */
  public RegisterContents contents() {
    return new RegisterContents(allocation);
  }

  /** The verifier's first visits to blocks, up to a limit. Each call runs it anew. */
  @Internal
  public List<VerifierStep> steps(int limit) {
    return SymbolicFlow.steps(new SymbolicMachine(allocation), limit);
  }

  @Override
  public String toString() {
    if (isValid()) {
      return allocation.lir().method() + ": the allocation is valid";
    }
    return allocation.lir().method()
        + ": the allocation is invalid\n  "
        + String.join("\n  ", messages());
  }
}
