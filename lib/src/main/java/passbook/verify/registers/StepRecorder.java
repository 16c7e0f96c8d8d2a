package passbook.verify.registers;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import passbook.source.Internal;

/** The listener behind the steppers. It spells out a verifier's first visits, up to a limit. */
@Internal
public final class StepRecorder<S> implements VerifierListener<S> {
  private final int limit;
  private final Function<S, VerifierStep.State> describe;
  private final List<VerifierStep> steps = new ArrayList<>();
  private final List<VerifierStep.Meet> meets = new ArrayList<>();

  public StepRecorder(int limit, Function<S, VerifierStep.State> describe) {
    this.limit = limit;
    this.describe = describe;
  }

  @Override
  public void met(int block, @Nullable S before, S arriving, S after) {
    if (steps.size() < limit) {
      Optional<VerifierStep.State> had = Optional.ofNullable(before).map(describe);
      meets.add(new VerifierStep.Meet(block, had, describe.apply(arriving), describe.apply(after)));
    }
  }

  @Override
  public void visited(int block, S input, S output, WorkList workList) {
    if (steps.size() < limit) {
      steps.add(
          new VerifierStep(
              block, describe.apply(input), describe.apply(output), meets, workList.blocks()));
      meets.clear();
    }
  }

  public List<VerifierStep> steps() {
    return List.copyOf(steps);
  }
}
