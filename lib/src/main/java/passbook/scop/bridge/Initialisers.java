package passbook.scop.bridge;

import java.util.Optional;
import passbook.graph.Detail;
import passbook.graph.Field;
import passbook.graph.Graph;
import passbook.graph.Method;
import passbook.graph.Node;
import passbook.graph.Opcode;
import passbook.graph.Types;
import passbook.scop.detect.Rejection;

/** A guard reads static fields early, so their class must not mind when it is initialised. */
final class Initialisers {
  private Initialisers() {}

  static void requireHarmless(Graph graph, Node initialize) {
    String owner = Types.internalName(initialize.op().type());
    Optional<Graph> initialiser = graph.program().graph(new Method(owner, "<clinit>", "()V", true));
    if (initialiser.isEmpty()
        || !hasNoSupertype(graph, owner)
        || !initialiser.get().nodes().stream().allMatch(node -> keepsTo(owner, node))) {
      throw new Unbridgeable(
          Rejection.Reason.CALL, initialize, "may run an initialiser that has other effects");
    }
  }

  private static boolean hasNoSupertype(Graph graph, String owner) {
    try {
      Class<?> type = graph.program().running().load(owner);
      return type.getInterfaces().length == 0
          && (type.isInterface() || type.getSuperclass() == Object.class);
    } catch (ClassNotFoundException absent) {
      return false;
    }
  }

  /** Without calls and without others' fields, it can reach only what it makes itself. */
  private static boolean keepsTo(String owner, Node node) {
    Detail detail = node.op().detail();
    if (detail instanceof Detail.Access access && access.place() instanceof Field field) {
      return field.owner().equals(owner);
    } else if (detail instanceof Detail.StaticFinal constant) {
      return constant.field().owner().equals(owner);
    }
    return node.is(Opcode.CALL)
        ? PureCalls.calledBy(node).isPresent()
        : !node.is(Opcode.INITIALIZE) && !node.is(Opcode.THROW);
  }
}
