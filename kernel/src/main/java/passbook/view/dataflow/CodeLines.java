package passbook.view.dataflow;

import static java.util.stream.Collectors.joining;

import java.util.*;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.*;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import passbook.cfg.*;
import passbook.cfg.ControlFlow;
import passbook.cfg.Dominators;
import passbook.cfg.FlowGraph;
import passbook.cfg.Loops;
import passbook.graph.*;
import passbook.graph.Blocks;
import passbook.graph.Graph;
import passbook.graph.Node;
import passbook.graph.Opcode;
import passbook.graph.Schedule;
import passbook.lir.*;
import passbook.lir.Instruction;
import passbook.lir.Lir;
import passbook.lir.Operand;
import passbook.lir.Phi;
import passbook.lir.Value;
import passbook.view.draw.Labels;
import passbook.view.draw.LirSubjects;
import passbook.view.draw.Subject;
import passbook.view.draw.Subjects;
import passbook.view.graph.FlowDiagram;
import passbook.view.graph.GraphFigure;

/**
 * A graph, a schedule, LIR or a bare flow graph, as blocks of lines that notes can be put on.
 *
 * @param floating the lines that are in no block
 */
record CodeLines(FlowDiagram diagram, IntFunction<List<Line>> inBlock, List<Line> floating) {
  /**
   * One node, phi or instruction.
   *
   * @param subjects what a note on it may be about: itself (an instruction's index), or a value
   *     that it defines
   * @param isImplied whether its block's heading says as much
   */
  record Line(String name, String text, List<Object> subjects, boolean isImplied, Subject meant) {}

  static CodeLines of(ControlFlow code) {
    if (code instanceof Graph graph) {
      Map<Integer, List<Node>> anchored = GraphFigure.anchoredNodes(graph.blocks());
      return of(
          graph.blocks(),
          block -> anchored.getOrDefault(block, List.of()),
          node -> node.code().isFloating());
    } else if (code instanceof Schedule schedule) {
      return of(schedule.blocks(), schedule::nodes, node -> schedule.blockOf(node) == Node.NONE);
    } else if (code instanceof Lir lir) {
      LirSubjects subjects = new LirSubjects(lir, List.of());
      FlowDiagram diagram =
          diagram(
              lir.flow(),
              lir.loops(),
              (block, arm) ->
                  lir.edgesFrom(block).get(arm).exceptional()
                      ? "throws"
                      : Labels.arm(lir.instruction(lir.last(block)).op(), arm),
              subjects::block);
      return new CodeLines(diagram, block -> lines(lir, block, subjects), List.of());
    }
    FlowGraph flow = code.flow();
    Loops loops = new Loops(flow, new Dominators(flow));
    return new CodeLines(
        diagram(flow, loops, (block, arm) -> "", block -> Subject.NONE),
        block -> List.of(),
        List.of());
  }

  private static FlowDiagram diagram(
      FlowGraph flow,
      Loops loops,
      BiFunction<Integer, Integer, String> arm,
      IntFunction<Subject> subject) {
    return new FlowDiagram(
        flow,
        loops,
        block ->
            Blocks.name(block)
                + (flow.isReachable(block) ? "" : " unreachable")
                + (loops.depth(block) > 0 ? ", depth " + loops.depth(block) : ""),
        arm,
        subject);
  }

  private static CodeLines of(
      Blocks blocks, IntFunction<List<Node>> nodesOf, Predicate<Node> isInNoBlock) {
    Graph graph = blocks.graph();
    Function<Node, Line> line =
        node ->
            new Line(
                node.name(),
                Labels.source(graph, node),
                List.of(node),
                node.code().beginsBlock() && !node.is(Opcode.CATCH),
                Subjects.node(graph, node));
    return new CodeLines(
        FlowDiagram.of(blocks),
        block -> nodesOf.apply(block).stream().map(line).toList(),
        graph.nodes().stream().filter(isInNoBlock).map(line).toList());
  }

  private static List<Line> lines(Lir lir, int block, LirSubjects meant) {
    List<Line> lines = new ArrayList<>();
    for (Phi phi : lir.phis(block)) {
      Value value = lir.value(phi.value());
      StringJoiner inputs = new StringJoiner(", ", value + " = phi ", "");
      for (int input = 0; input < phi.inputs().size(); input++) {
        int from = lir.flow().predecessors(block).get(input);
        inputs.add(Blocks.name(from) + ": " + lir.describe(phi.inputs().get(input)));
      }
      lines.add(new Line("", inputs.toString(), List.of(phi, value), false, meant.phi(phi)));
    }
    for (int index = lir.first(block); index <= lir.last(block); index++) {
      Instruction instruction = lir.instruction(index);
      List<Object> subjects = new ArrayList<>(List.of(index));
      subjects.addAll(lir.definedBy(index));
      boolean isImplied = index == lir.first(block) && instruction.operands().isEmpty();
      String text = text(lir, instruction);
      lines.add(
          new Line(
              String.valueOf(2 * index),
              text,
              subjects,
              isImplied,
              meant.instruction(index, text)));
    }
    return lines;
  }

  private static String text(Lir lir, Instruction instruction) {
    Function<Predicate<Operand>, String> operands =
        which ->
            instruction.operands().stream().filter(which).map(lir::describe).collect(joining(", "));
    String defined = operands.apply(operand -> !operand.isRead());
    return (defined.isEmpty() ? "" : defined + " = ")
        + (instruction.op() + " " + operands.apply(Operand::isRead)).strip();
  }
}
