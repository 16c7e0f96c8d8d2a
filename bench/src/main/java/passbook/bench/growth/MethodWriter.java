package passbook.bench.growth;

import java.util.function.IntConsumer;

/**
 * Writes a method in some language. Variables and fields are numbered and hold integers. Variable 0
 * is the parameter, and the result.
 */
interface MethodWriter {
  void add(int target, int left, int right);

  void read(int target, int field);

  void write(int field, int source);

  void compareAndSwap(int field, int source);

  void ifPositive(int variable, Runnable body);

  /** Runs a body, and runs it again for as long as a variable is positive. */
  void repeat(int variable, Runnable body);

  /** Runs the arm that variable 0 names, if there is one. */
  void choose(int arms, IntConsumer arm);
}
