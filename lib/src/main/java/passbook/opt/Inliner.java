package passbook.opt;

import java.lang.constant.DynamicConstantDesc;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import passbook.graph.CallTarget;
import passbook.graph.Detail;
import passbook.graph.Graph;
import passbook.graph.Method;
import passbook.graph.Node;
import passbook.graph.Opcode;
import passbook.graph.Program;
import passbook.graph.RefusedException;
import passbook.graph.ValueType;
import passbook.graph.analysis.ValueTypes;
import passbook.graph.rewrite.CallSplicer;
import passbook.source.Internal;
import passbook.source.Interruption;

/**
 * Replaces calls by the bodies of small methods, where a call can reach only one.
 *
 * <p>Requires a verified graph whose reads do not float yet. Each round inlines the calls that the
 * last one left or brought in. Copied nodes take the line of their call. A class initialiser is
 * left alone, since its callees take for constants the fields that it is still to write.
 */
@Internal
public final class Inliner {
  private static final int MOST_DEPTH = 3;
  private static final int MOST_CALLEE_NODES = 80;
  private static final int MOST_ADDED_NODES = 2000;

  private final Map<Method, Optional<Graph>> bodies = new HashMap<>();
  private int budget = MOST_ADDED_NODES;

  private final Predicate<Method> isWanted;

  private Inliner(Predicate<Method> isWanted) {
    this.isWanted = isWanted;
  }

  public static Graph run(Graph graph) {
    return run(graph, callee -> true);
  }

  /** Inlines only some of the methods that it could. */
  public static Graph run(Graph graph, Predicate<Method> isWanted) {
    if (graph.method().name().equals("<clinit>")) {
      return graph;
    }
    Inliner inliner = new Inliner(isWanted);
    for (int depth = 0; depth < MOST_DEPTH; depth++) {
      List<CallSplicer.Site> sites = inliner.choose(graph);
      if (sites.isEmpty()) {
        break;
      } else if (graph.readsFloat()) {
        throw new RefusedException(
            graph.method(),
            "its reads already float, so it is too late to inline; start from the unscheduled graph");
      }
      graph = CallSplicer.splice(graph, sites);
    }
    return graph;
  }

  private List<CallSplicer.Site> choose(Graph graph) {
    List<CallSplicer.Site> sites = new ArrayList<>();
    for (Node call : graph.nodes(Opcode.CALL)) {
      Interruption.poll();
      CallTarget target = targetOf(graph, call).orElse(null);
      if (target == null
          || target.method().equals(graph.method())
          || !isWanted.test(target.method())) {
        continue;
      }
      Graph body =
          bodies
              .computeIfAbsent(target.method(), method -> bodyOf(graph.program(), method))
              .orElse(null);
      if (body != null && body.nodes().size() <= budget) {
        budget -= body.nodes().size();
        sites.add(new CallSplicer.Site(call, body, target.initializesClass()));
      }
    }
    return sites;
  }

  private static Optional<CallTarget> targetOf(Graph graph, Node node) {
    if (!(node.op().detail() instanceof Detail.Call call)) {
      return Optional.empty();
    }
    ValueType receiver =
        call.method().isStatic() ? ValueType.UNKNOWN : ValueTypes.of(graph, node.input(0));
    return graph.program().inlineTarget(graph.method(), call, receiver);
  }

  private static Optional<Graph> bodyOf(Program program, Method method) {
    try {
      return program
          .graph(method)
          .filter(body -> body.nodes().size() <= MOST_CALLEE_NODES && !body.readsFloat())
          .filter(body -> body.nodes().stream().noneMatch(Inliner::needsItsOwnFrame));
    } catch (RefusedException refused) {
      return Optional.empty();
    }
  }

  /** A lock belongs to its frame, and a bootstrap method is told which class asks. */
  private static boolean needsItsOwnFrame(Node node) {
    Detail detail = node.op().detail();
    return node.is(Opcode.MONITOR_ENTER)
        || node.is(Opcode.MONITOR_EXIT)
        || detail instanceof Detail.DynamicCall
        || (detail instanceof Detail.Constant constant
            && constant.value() instanceof DynamicConstantDesc<?>);
  }
}
