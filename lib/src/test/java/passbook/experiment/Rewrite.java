package passbook.experiment;

import java.lang.constant.ConstantDesc;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import passbook.cfg.Ints;
import passbook.experiment.programs.EdgeValues;
import passbook.graph.Detail;
import passbook.graph.Graph;
import passbook.graph.GraphEditor;
import passbook.graph.Kind;
import passbook.graph.Node;
import passbook.graph.Op;
import passbook.graph.Opcode;

/**
 * A pass from a rule in prefix form, as in {@code int: div x 8 -> shr x 3}. A letter is any value,
 * {@code #a} is any constant, and a branch is named by its condition.
 */
record Rewrite(Kind kind, List<String> pattern, List<String> result)
    implements Function<Graph, Graph> {
  static Rewrite of(String rule) {
    String[] parts = rule.split(": | -> ", -1);
    return new Rewrite(
        Kind.valueOf(parts[0].toUpperCase(Locale.ROOT)),
        List.of(parts[1].split(" ", -1)),
        List.of(parts[2].split(" ", -1)));
  }

  @Override
  public Graph apply(Graph graph) {
    for (Node node : graph.nodes()) {
      Map<String, Node> bound = new HashMap<>();
      if ((node.kind() == kind || node.is(Opcode.IF))
          && matches(graph, node, new ArrayDeque<>(pattern), bound)) {
        GraphEditor editor = new GraphEditor(graph);
        Deque<String> words = new ArrayDeque<>(result);
        if (node.is(Opcode.IF)) {
          words.remove();
          editor.set(node.withInputs(build(editor, node, words, bound, 2, false)));
        } else {
          editor.replace(node.id(), build(editor, node, words, bound, 1, false).get(0));
        }
        return editor.build();
      }
    }
    return graph;
  }

  private boolean matches(Graph graph, Node node, Deque<String> words, Map<String, Node> bound) {
    String word = words.remove();
    Number number = node.op().number();
    if (word.matches("#?[a-z]")) {
      Node first = bound.computeIfAbsent(word, unseen -> node);
      return number == null
          ? word.length() == 1 && first.equals(node)
          : first.op().equals(node.op());
    } else if (word.matches("-?\\d.*")) {
      return number != null && Double.valueOf(word).equals(number.doubleValue());
    }
    String name =
        node.op().detail() instanceof Detail.Comparison test
            ? test.condition().name()
            : node.code().name();
    boolean matches = name.equalsIgnoreCase(word);
    for (int index = 0; matches && index < node.inputs().size(); index++) {
      matches = matches(graph, graph.node(node.input(index)), words, bound);
    }
    return matches;
  }

  private Ints build(
      GraphEditor editor,
      Node old,
      Deque<String> words,
      Map<String, Node> bound,
      int count,
      boolean isShift) {
    int[] ids = new int[count];
    for (int index = 0; index < count; index++) {
      String word = words.remove();
      Kind wanted = isShift && index == 1 ? Kind.INT : kind;
      if (bound.containsKey(word)) {
        ids[index] = bound.get(word).id();
      } else if (word.matches("-?\\d.*")) {
        Op op = Op.constant((ConstantDesc) EdgeValues.as(wanted, Double.valueOf(word)));
        ids[index] = editor.add(op, Ints.EMPTY, Ints.EMPTY, old.origin());
      } else {
        Opcode code = Opcode.valueOf(word.toUpperCase(Locale.ROOT));
        int operands = word.matches("neg|to_.*") ? 1 : 2;
        Ints inputs =
            build(editor, old, words, bound, operands, word.contains("sh") && operands == 2);
        ids[index] = editor.add(Op.of(code, kind), inputs, Ints.EMPTY, old.origin());
      }
    }
    return Ints.of(ids);
  }
}
