package passbook.frontend.bril;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import passbook.cfg.FlowGraph;
import passbook.cfg.Ints;
import passbook.frontend.bril.BrilSyntax.Name;
import passbook.frontend.bril.BrilSyntax.Statement;

/** A function's body cut into blocks. The first has no label, so nothing jumps back to it. */
final class BasicBlocks {
  private final List<List<Statement>> blocks = new ArrayList<>();
  private final Map<String, Integer> labelled = new HashMap<>();
  private final FlowGraph flow;

  BasicBlocks(List<Statement> body) {
    blocks.add(new ArrayList<>());
    boolean ended = false;
    for (Statement statement : body) {
      if (statement.operator() == Operator.LABEL) {
        labelled.put(statement.labels().get(0).text(), blocks.size());
      }
      if (ended || statement.operator() == Operator.LABEL) {
        blocks.add(new ArrayList<>());
      }
      blocks.get(blocks.size() - 1).add(statement);
      ended = statement.operator().endsBlock();
    }
    Ints[] successors = new Ints[blocks.size()];
    Arrays.setAll(successors, this::successors);
    flow = FlowGraph.of(successors);
  }

  private Ints successors(int block) {
    if (fallsThrough(block)) {
      return block + 1 < blocks.size() ? Ints.of(block + 1) : Ints.EMPTY;
    }
    List<Name> targets = blocks.get(block).get(blocks.get(block).size() - 1).labels();
    return Ints.of(
        targets.stream()
            .mapToInt(label -> Objects.requireNonNull(labelled.get(label.text())))
            .toArray());
  }

  boolean fallsThrough(int block) {
    List<Statement> statements = blocks.get(block);
    return statements.isEmpty() || !statements.get(statements.size() - 1).operator().endsBlock();
  }

  boolean startsCycle(int block) {
    return flow.predecessors(block).stream()
        .anyMatch(source -> flow.rank(source) >= flow.rank(block));
  }

  List<Statement> reachable() {
    return flow.reversePostorder().stream().mapToObj(blocks::get).flatMap(List::stream).toList();
  }

  FlowGraph flow() {
    return flow;
  }

  List<Statement> statements(int block) {
    return blocks.get(block);
  }
}
