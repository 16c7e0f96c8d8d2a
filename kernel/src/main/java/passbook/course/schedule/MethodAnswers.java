package passbook.course.schedule;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import passbook.course.Marking;
import passbook.course.Unanswered;
import passbook.graph.Detail;
import passbook.graph.Graph;
import passbook.graph.Kind;
import passbook.graph.Method;
import passbook.graph.Node;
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

  /**
   * Only interpreted code has its reads counted, and lambdas, constructors and libraries run on the
   * JVM. So a method may call the program's static methods, which are held to the same rule, and
   * library methods that are given no object to read.
   */
  static void requireCountableReads(Graph method, Marking marking) {
    Set<Method> own = Set.copyOf(method.program().methods());
    Set<Method> seen = new HashSet<>(Set.of(method.method()));
    Deque<Graph> pending = new ArrayDeque<>(List.of(method));
    while (!pending.isEmpty()) {
      Graph caller = pending.pop();
      for (Node call : caller.nodes(Opcode.CALL)) {
        Method callee = call.op().callee();
        boolean isDirect = call.op().detail() instanceof Detail.Call && callee.isStatic();
        Optional<Graph> helper =
            isDirect && own.contains(callee) ? method.program().graph(callee) : Optional.empty();
        marking.require(
            helper.isPresent() || (isDirect && isArithmetic(callee)),
            ("The reads behind " + caller.describeWithLine(call) + " cannot be counted.")
                + " Call only static methods of your own, and those of Math or Integer that take"
                + " numbers. Use no lambda.");
        helper.filter(unused -> seen.add(callee)).ifPresent(pending::push);
      }
    }
  }

  private static boolean isArithmetic(Method callee) {
    return callee.owner().startsWith("java/") && !callee.parameterKinds().contains(Kind.REF);
  }
}
