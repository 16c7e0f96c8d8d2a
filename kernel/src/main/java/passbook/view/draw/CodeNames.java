package passbook.view.draw;

import java.util.stream.Stream;
import passbook.graph.Method;
import passbook.graph.Op;

/**
 * Names for the instructions and values of lowered code. LIR does not remember its nodes, but it
 * has a schedule's operations in the same order, so both can work out the same names.
 */
record CodeNames(String prefix) {
  /** Takes each instruction as {@link #gist} gives it. */
  static CodeNames of(Method method, Stream<String> code) {
    return new CodeNames(Subjects.of(method) + " " + code.toList().hashCode());
  }

  static String gist(Op op, int line) {
    return op + " " + line;
  }

  /** An instruction, and the value that it defines. */
  String instruction(int index) {
    return prefix + " instruction " + index;
  }

  String phi(int block, int index) {
    return prefix + " phi " + block + " " + index;
  }

  String parameter(int index) {
    return prefix + " parameter " + index;
  }
}
