package passbook.run;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import passbook.cfg.Ints;
import passbook.graph.Blocks;
import passbook.graph.Kind;
import passbook.graph.Node;
import passbook.graph.Opcode;
import passbook.graph.Schedule;

/** Lays a schedule out as steps, in scheduled order, with a slot for each value. */
final class ScheduleCode {
  private final Schedule schedule;
  private final Blocks blocks;
  private final List<Step> steps = new ArrayList<>();
  private final Map<Integer, Integer> slots = new HashMap<>();
  private final int[] parameterSlots;
  private int numberSlots;
  private int objectSlots;

  private ScheduleCode(Schedule schedule) {
    this.schedule = schedule;
    this.blocks = schedule.blocks();
    this.parameterSlots =
        schedule.graph().method().parameterKinds().stream().mapToInt(this::newSlot).toArray();
  }

  static Code of(Schedule schedule) {
    return new ScheduleCode(schedule).layOut();
  }

  private Code layOut() {
    int[] starts = new int[blocks.size()];
    for (int block = 0; block < blocks.size(); block++) {
      starts[block] = steps.size();
      addBlock(block);
      if (steps.size() == starts[block]) {
        steps.add(Step.marker());
      }
    }
    // Until now, targets and handlers have been numbers of blocks.
    for (Step step : steps) {
      step.targets = Arrays.stream(step.targets).map(block -> starts[block]).toArray();
      step.handler = step.handler == Step.NONE ? Step.NONE : starts[step.handler];
    }
    Code code =
        new Code(schedule.graph().method(), parameterSlots, steps, numberSlots, objectSlots);
    code.schedule = schedule;
    code.blockStarts = starts;
    return code;
  }

  private void addBlock(int block) {
    Ints successors = blocks.flow().successors(block);
    Node last = blocks.last(block);
    for (Node node : schedule.nodes(block)) {
      if (node.code().beginsBlock() || node.code().isPinned() || node.is(Opcode.FRAME_STATE)) {
        continue;
      }
      int[] inputs = node.inputs().stream().map(this::slot).toArray();
      Step step = new Step(node.op(), inputs, slot(node.id()), node.origin().line());
      steps.add(step);
      if (node.code().endsBlock()) {
        step.targets = successors.stream().toArray();
      } else if (node.id() == last.id() && successors.size() > 1) {
        step.handler = successors.get(1);
        step.exceptionSlot = slot(blocks.begin(step.handler).id());
      }
    }
    if (!last.code().endsBlock()) {
      addEdge(block, successors.get(0));
    }
  }

  private void addEdge(int from, int to) {
    List<Node> phis = schedule.nodes(to).stream().filter(node -> node.is(Opcode.PHI)).toList();
    Set<Integer> overwritten = new HashSet<>();
    phis.forEach(phi -> overwritten.add(phi.id()));
    // Phis take their values all at once, so one that another reads is saved first.
    List<Step> moves = new ArrayList<>();
    for (Node phi : phis) {
      int input = phi.input(blocks.edgeIntoMerge(from));
      int source = slot(input);
      if (overwritten.contains(input)) {
        source = newSlot(phi.kind());
        steps.add(Step.move(phi.kind(), slot(input), source));
      }
      moves.add(Step.move(phi.kind(), source, slot(phi.id())));
    }
    steps.addAll(moves);
    if (to != from + 1) {
      Step jump = Step.jump();
      jump.targets = new int[] {to};
      steps.add(jump);
    }
  }

  private int slot(int id) {
    Node node = schedule.graph().node(id);
    if (node.is(Opcode.PARAMETER)) {
      return parameterSlots[node.op().index()];
    }
    Kind kind = node.is(Opcode.CATCH) ? Kind.REF : node.kind();
    return kind == Kind.VOID ? Step.NONE : slots.computeIfAbsent(id, unused -> newSlot(kind));
  }

  private int newSlot(Kind kind) {
    return kind == Kind.REF ? objectSlots++ : numberSlots++;
  }
}
