package passbook.verify.registers;

import org.jspecify.annotations.Nullable;

/**
 * Hears what a verifier does. It must not change what it is shown. A verifier leaves the states as
 * they are from then on, so a listener may keep them.
 *
 * @param <S> the verifier's state
 */
@FunctionalInterface
public interface VerifierListener<S> {
  /** A listener that does nothing. */
  static <S> VerifierListener<S> none() {
    return (block, input, output, workList) -> {};
  }

  /**
   * An edge of the block that is being visited has brought a state to a successor.
   *
   * @param before the successor's input until now; null if no path had reached it
   * @param after its input from now on
   */
  default void met(int block, @Nullable S before, S arriving, S after) {}

  /** A visit has ended, after the meets that it caused. */
  void visited(int block, S input, S output, WorkList workList);
}
