package passbook.scop.bridge;

import java.util.Optional;
import java.util.Set;
import passbook.graph.Detail;
import passbook.graph.Method;
import passbook.graph.Node;

/** The JDK's methods from numbers to a number that touch no memory and never throw. */
public final class PureCalls {
  /** What starts the name of such a callee in the IR, as in {@code java.lang.Math.sqrt}. */
  public static final String PACKAGE = "java.lang.";

  private static final Set<String> CLASSES =
      Set.of("Math", "StrictMath", "Double", "Float", "Integer", "Long");

  private PureCalls() {}

  /** Also true of {@code floorDiv} and {@code floorMod}, which need a divisor other than 0. */
  public static boolean isPure(Method method) {
    return method.isStatic()
        && CLASSES.contains(method.owner().replaceFirst("^java/lang/", ""))
        && method.owner().startsWith("java/lang/")
        && method.descriptor().matches("\\([IJFD]+\\)[IJFD]")
        && !method.name().matches(".*(Exact|Unsigned)|clamp");
  }

  static boolean divides(Method method) {
    return method.name().matches("(floor|ceil)(Div|Mod)");
  }

  static Optional<Method> calledBy(Node node) {
    return node.op().detail() instanceof Detail.Call call
        ? Optional.of(call.method()).filter(PureCalls::isPure)
        : Optional.empty();
  }
}
