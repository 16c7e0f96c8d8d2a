package passbook.verify;

import java.util.ArrayList;
import java.util.List;

/** Keeps the first visits of a verifier that is being traced. */
final class StepRecorder {
  private final int limit;
  private final List<VerifierStep> steps = new ArrayList<>();
  private final List<VerifierStep.Meet> meets = new ArrayList<>();

  StepRecorder(int limit) {
    this.limit = limit;
  }

  boolean wantsMore() {
    return steps.size() < limit;
  }

  void met(VerifierStep.Meet meet) {
    meets.add(meet);
  }

  /** Ends a visit, which takes the meets since the last one. */
  void visited(
      int block, VerifierStep.State input, VerifierStep.State output, List<Integer> workList) {
    steps.add(new VerifierStep(block, input, output, meets, workList));
    meets.clear();
  }

  List<VerifierStep> steps() {
    return List.copyOf(steps);
  }
}
