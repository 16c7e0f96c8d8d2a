package passbook.course;

import passbook.graph.Graph;
import passbook.graph.Opcode;

/** Answers that are the graph of a method which the student wrote. */
final class MethodAnswers {
  private MethodAnswers() {}

  /** Such an answer is not run before it is judged, so its stub has had no chance to throw. */
  static void requireAnswered(Graph method) {
    if (method.nodes(Opcode.CALL).stream()
        .anyMatch(call -> call.op().callee().name().equals("unanswered"))) {
      throw new Unanswered();
    }
  }
}
