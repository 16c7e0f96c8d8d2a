package passbook.view.draw;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import passbook.alloc.Lowering;
import passbook.graph.Blocks;
import passbook.graph.Node;
import passbook.graph.Opcode;
import passbook.graph.ReadDecision;
import passbook.graph.Schedule;
import passbook.graph.text.EarliestBound;

/** The nodes of a schedule, each with why it is in its block, and linked to its instruction. */
public final class ScheduleSubjects {
  private final Schedule schedule;
  private final Map<Integer, ReadDecision> decisions = new HashMap<>();
  private final Map<Integer, String> lowered = new HashMap<>();

  public ScheduleSubjects(Schedule schedule) {
    this.schedule = schedule;
    Stream.concat(schedule.reads().stream(), schedule.otherDecisions().stream())
        .forEach(decision -> decisions.put(decision.read().id(), decision));
    List<Node> code =
        IntStream.range(0, schedule.blocks().size())
            .boxed()
            .flatMap(block -> schedule.nodes(block).stream())
            .filter(Lowering::isInstruction)
            .toList();
    CodeNames names =
        CodeNames.of(
            schedule.graph().method(),
            code.stream().map(node -> CodeNames.gist(node.op(), node.origin().line())));
    for (int index = 0; index < code.size(); index++) {
      lowered.put(code.get(index).id(), names.instruction(index));
    }
    for (int block = 0; block < schedule.blocks().size(); block++) {
      int phis = 0;
      for (Node node : schedule.nodes(block)) {
        if (node.is(Opcode.PHI)) {
          lowered.put(node.id(), names.phi(block, phis++));
        } else if (node.is(Opcode.PARAMETER)) {
          lowered.put(node.id(), names.parameter(node.op().index()));
        }
      }
    }
  }

  public Subject of(Node node) {
    Subject subject = Subjects.node(schedule.graph(), node);
    String instruction = lowered.get(node.id());
    ReadDecision decision = decisions.get(node.id());
    return (instruction == null ? subject : subject.alsoNamed(instruction))
        .saying(decision == null || Labels.isLeaf(node) ? "" : why(decision));
  }

  private String why(ReadDecision decision) {
    return ("in " + Blocks.name(decision.chosen()) + ": " + schedule.explain(decision))
        + ("\nearliest " + Blocks.name(decision.earliest()))
        + (": " + new EarliestBound(schedule, decision))
        + ("\nlatest " + Blocks.name(decision.latest()));
  }
}
