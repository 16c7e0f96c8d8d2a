package passbook.verify;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import passbook.lir.Allocation;
import passbook.source.Internal;
import passbook.verify.registers.Findings;
import passbook.verify.registers.LocationState;
import passbook.verify.registers.StepRecorder;
import passbook.verify.registers.SymbolicAnalysis;
import passbook.verify.registers.VerifierListener;
import passbook.verify.registers.VerifierStep;

/** What the {@link SymbolicVerifier}, or a loaded copy of it, found in an allocation. */
public final class RegisterVerdict {
  private final SymbolicAnalysis verifier;
  private final Allocation allocation;
  private final Findings found;

  /** Explaining verifies again, so it waits until someone asks for more than {@link #isValid}. */
  private @Nullable List<RegisterFinding> findings;

  private RegisterVerdict(SymbolicAnalysis verifier, Allocation allocation) {
    this.verifier = verifier;
    this.allocation = allocation;
    found = verifier.run(allocation, VerifierListener.none());
  }

  /** Runs a verifier. The verdict's explanations, contents and steps are that verifier's too. */
  public static RegisterVerdict of(SymbolicAnalysis verifier, Allocation allocation) {
    return new RegisterVerdict(verifier, allocation);
  }

  /** The name of the verifier that gave this verdict, unless it is the shipped one. */
  public Optional<String> loadedVerifier() {
    return verifier instanceof SymbolicVerifier
        ? Optional.empty()
        : Optional.of(LoadedVerifier.name(verifier));
  }

  public Allocation allocation() {
    return allocation;
  }

  public boolean isValid() {
    return found.isEmpty();
  }

  /**
   * The missing moves, each with the wrong values that follow from it, and then every other finding
   * in the order of the code.
   */
  public synchronized List<RegisterFinding> findings() {
    if (findings == null) {
      findings = found.explain(verifier, allocation);
    }
    return findings;
  }

  /** Each finding as a sentence. */
  public List<String> messages() {
    return findings().stream().map(finding -> finding.describe(allocation)).toList();
  }

  /** What each register holds at each position. Each call computes it anew. */
  public RegisterContents contents() {
    return new RegisterContents(verifier, allocation);
  }

  /** The verifier's first visits to blocks, up to a limit. Each call runs it anew. */
  @Internal
  public List<VerifierStep> steps(int limit) {
    StepRecorder<LocationState> recorder = new StepRecorder<>(limit, LocationState::describe);
    verifier.run(allocation, recorder);
    return recorder.steps();
  }

  /** The verdict in words. They name a loaded verifier unless the shipped one says the same. */
  @Override
  public String toString() {
    return loadedVerifier()
        .map(
            name ->
                LoadedVerifier.beside(name, words(), SymbolicVerifier.verify(allocation).words()))
        .orElseGet(this::words);
  }

  private String words() {
    if (isValid()) {
      return allocation.lir().method() + ": the allocation is valid";
    }
    return allocation.lir().method()
        + ": the allocation is invalid\n  "
        + String.join("\n  ", messages());
  }
}
