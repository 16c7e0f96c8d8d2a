package passbook.graph.analysis;

import java.lang.constant.DynamicConstantDesc;
import passbook.graph.Detail;
import passbook.graph.Method;
import passbook.graph.Node;

/** What a node alone shows about being null. */
public final class Nullness {
  private Nullness() {}

  /** Whether a node of a method is a new object, a catch, the receiver or such a constant. */
  public static boolean isNeverNull(Node node, Method method) {
    Detail detail = node.op().detail();
    return switch (node.code()) {
      case NEW, NEW_ARRAY, CATCH -> true;
      case PARAMETER -> node.op().index() == 0 && !method.isStatic();
      case CONSTANT ->
          detail instanceof Detail.Constant constant
              ? constant.value() != null && !(constant.value() instanceof DynamicConstantDesc<?>)
              : ((Detail.StaticFinal) detail).nonNull();
      default -> false;
    };
  }

  /** Whether a node is the constant null. */
  public static boolean isNull(Node node) {
    return node.op().detail() instanceof Detail.Constant constant && constant.value() == null;
  }
}
