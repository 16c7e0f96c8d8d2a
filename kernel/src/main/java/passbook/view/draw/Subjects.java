package passbook.view.draw;

import java.util.ArrayList;
import java.util.List;
import passbook.cfg.FlowGraph;
import passbook.graph.Blocks;
import passbook.graph.Graph;
import passbook.graph.Method;
import passbook.graph.Node;
import passbook.graph.Opcode;

/** The lines, nodes and blocks of a method, as they are named in all its pictures. */
public final class Subjects {
  private Subjects() {}

  public static Subject line(Method method, int line) {
    return line == 0 ? Subject.NONE : Subject.named(of(method) + " line " + line, "line " + line);
  }

  /** With its text, if that is at hand. */
  public static Subject line(Graph graph, int line) {
    boolean hasText = line > 0 && line <= graph.sourceLines().size();
    return line(graph.method(), line)
        .saying(hasText ? graph.sourceLines().get(line - 1).strip() : "");
  }

  public static Subject node(Graph graph, Node node) {
    List<String> inputs = new ArrayList<>();
    node.forEachDependency(id -> inputs.add(name(graph, graph.node(id))));
    Subject line = line(graph, node.origin().line());
    String operation = node.op().toString();
    String source = Labels.source(graph, node);
    return Subject.named(
            name(graph, node),
            node.name()
                + " "
                + source
                + (source.startsWith(operation) ? "" : " (" + operation + ")"))
        .inside(line)
        .needing(inputs)
        .saying(line.tip().replace("\n", ": "))
        .saying(Labels.kills(graph, node));
  }

  /** Passes renumber blocks but keep nodes, so a block goes by its begin node too. */
  public static Subject block(Blocks blocks, int block) {
    return block(blocks.graph().method(), blocks.flow(), block, Labels.block(blocks, block))
        .alsoNamed(name(blocks.graph(), blocks.begin(block)))
        .saying(Labels.lines(blocks, block));
  }

  /** Its number names it only among flow graphs of one shape. */
  public static Subject block(Method method, FlowGraph flow, int block, String heading) {
    int shape = 0;
    for (int each = 0; each < flow.size(); each++) {
      for (int successor : flow.successors(each)) {
        shape = 31 * (31 * shape + each) + successor;
      }
    }
    String prefix = of(method) + " " + shape + " block ";
    return Subject.named(prefix + block, heading)
        .needing(flow.predecessors(block).stream().mapToObj(from -> prefix + from).toList());
  }

  static String of(Method method) {
    return method + method.descriptor();
  }

  /** New nodes get their ids by the options, so an id alone could name two different nodes. */
  private static String name(Graph graph, Node node) {
    Opcode code = Labels.isRead(node) ? Opcode.READ : node.code();
    return String.join(
        " ",
        of(graph.method()),
        node.name(),
        code == Opcode.CONSTANT ? node.op().toString() : code.toString(),
        String.valueOf(node.origin().line()));
  }
}
