package passbook.dataflow;

import java.util.Map;
import passbook.graph.Blocks;
import passbook.source.PassbookException;

/**
 * The solution of a {@link DataFlow} problem. It draws itself on the code that it is about.
 *
 * @param <F> what is known at one point of the code
 */
public final class Facts<F> {
  private final DataFlow<F> problem;
  private final Map<Integer, F> in;
  private final Map<Integer, F> out;

  Facts(DataFlow<F> problem, Map<Integer, F> in, Map<Integer, F> out) {
    this.problem = problem;
    this.in = in;
    this.out = out;
  }

  public DataFlow<F> problem() {
    return problem;
  }

  /** The fact at the top of a block, whatever the direction. */
  public F in(int block) {
    return copyFrom(in, block);
  }

  /** The fact at the bottom of a block, whatever the direction. */
  public F out(int block) {
    return copyFrom(out, block);
  }

  private F copyFrom(Map<Integer, F> facts, int block) {
    F fact = facts.get(problem.code.flow().existing(block));
    if (fact == null) {
      throw new PassbookException(Blocks.name(block) + " is unreachable, so it has no facts");
    }
    return Copies.of(fact);
  }

  @Override
  public String toString() {
    Wording wording = new Wording(problem.code);
    StringBuilder text = new StringBuilder(wording.title(problem.name) + "\n");
    for (int block : in.keySet().stream().sorted().toList()) {
      text.append(Blocks.name(block) + "\n  in   " + wording.of(in.get(block)));
      text.append("\n  out  " + wording.of(out.get(block)) + "\n");
    }
    return text.toString();
  }
}
