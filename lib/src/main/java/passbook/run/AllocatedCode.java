package passbook.run;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import passbook.graph.Detail;
import passbook.graph.Kind;
import passbook.graph.Op;
import passbook.graph.Opcode;
import passbook.graph.analysis.Arithmetic;
import passbook.lir.Allocation;
import passbook.lir.Edge;
import passbook.lir.Immediate;
import passbook.lir.Instruction;
import passbook.lir.Lir;
import passbook.lir.Move;
import passbook.lir.Operand;
import passbook.lir.Operand.Role;
import passbook.lir.Register;
import passbook.lir.Slot;
import passbook.lir.Storage;
import passbook.source.Interruption;

/**
 * Lays an allocation out as steps over registers and stack words. Values play no part: an operand
 * is whatever its location holds, and a phi is only the moves on its edges. A fixed operand is
 * where the machine wants it, whatever the allocation says, so calls follow the calling convention.
 */
final class AllocatedCode {
  private final Allocation allocation;
  private final Lir lir;
  private final Traffic traffic;
  private final Cells cells = new Cells();
  private final List<Step> steps = new ArrayList<>();
  private final int[] parameters;
  private final int exceptionCell = cells.fresh();

  /** What a call destroys is known only once every location has its cells. */
  private final List<Runnable> postponed = new ArrayList<>();

  /**
   * The step at which each block begins, and at which each edge out of a branch or a check does.
   */
  private final int[] blockStarts;

  private final int[] edgeStarts;

  private AllocatedCode(Allocation allocation, Traffic traffic) {
    this.allocation = allocation;
    this.traffic = traffic;
    lir = allocation.lir();
    parameters = new int[lir.method().parameterKinds().size()];
    Arrays.setAll(parameters, unused -> cells.fresh());
    blockStarts = new int[lir.blockCount()];
    edgeStarts = new int[lir.edges().size()];
  }

  static Code of(Allocation allocation, Traffic traffic) {
    return new AllocatedCode(allocation, traffic).layOut();
  }

  private Code layOut() {
    List<Edge> detours = new ArrayList<>();
    for (int block = 0; block < lir.blockCount(); block++) {
      Interruption.poll();
      blockStarts[block] = steps.size();
      for (int index = lir.first(block); index <= lir.last(block); index++) {
        allocation.movesBefore(index).forEach(this::addMove);
        addInstruction(index);
      }
      boolean branches = lir.instruction(lir.last(block)).op().code().endsBlock();
      for (Edge edge : lir.edgesFrom(block)) {
        if (branches || edge.exceptional()) {
          detours.add(edge);
        } else {
          addEdge(edge, edge.to() == block + 1);
        }
      }
      if (steps.size() == blockStarts[block]) {
        steps.add(Step.marker());
      }
    }
    detours.forEach(this::addDetour);
    postponed.forEach(Runnable::run);
    Code code = cells.code(lir.method(), parameters, steps);
    code.allocation = allocation;
    code.blockStarts = blockStarts;
    return code;
  }

  private void addDetour(Edge edge) {
    if (allocation.movesOn(edge).isEmpty() && !edge.exceptional()) {
      edgeStarts[edge.id()] = blockStarts[edge.to()];
      return;
    }
    edgeStarts[edge.id()] = steps.size();
    int last = lir.last(edge.from());
    List<Operand> operands = lir.instruction(last).operands();
    for (int operand = 0; operand < operands.size(); operand++) {
      // An interpreted call has its result tagged as it starts, but this one has not returned.
      if (lir.instruction(last).isCall()
          && operands.get(operand).role() == Role.OUTPUT
          && storage(last, operand) instanceof Register register) {
        int cell = cells.place(register).low();
        add(frame -> frame.tags[cell] = Tag.CALLED_OVER);
      }
    }
    addEdge(edge, false);
  }

  private void addEdge(Edge edge, boolean fallsThrough) {
    allocation.movesOn(edge).forEach(this::addMove);
    if (!fallsThrough) {
      Step jump = Step.jump();
      steps.add(jump);
      postponed.add(() -> jump.targets = new int[] {blockStarts[edge.to()]});
    }
  }

  private void addMove(Move move) {
    FramePlace from =
        move.from() instanceof Immediate immediate
            ? FramePlace.whole(constant(immediate, 0))
            : cells.place((Storage) move.from());
    add(traffic.counting(move, from.copyTo(cells.place(move.to()), move.kind())));
  }

  /** The cell of a constant. A number is there from the start; anything else takes a step. */
  private int constant(Immediate immediate, int operand) {
    Op op = immediate.constant();
    if (op.kind() != Kind.REF
        && op.detail() instanceof Detail.Constant constant
        && constant.value() instanceof Number number) {
      return cells.constant(Arithmetic.unbox(number));
    }
    int latch = cells.latch(operand);
    Step load = new Step(op, new int[0], latch, 0);
    TagCheck tagCheck = new TagCheck(allocation, 0);
    tagCheck.writes(latch, op.kind());
    load.tagCheck = tagCheck;
    steps.add(load);
    return latch;
  }

  private void addInstruction(int index) {
    Instruction instruction = lir.instruction(index);
    List<Operand> operands = instruction.operands();
    for (int operand = 0; operand < operands.size(); operand++) {
      if (operands.get(operand).needsLocation() && storage(index, operand) == null) {
        String cause = lir.describe(operands.get(operand)) + " has no location";
        add(
            frame -> {
              throw new BrokenAllocationException(allocation, index, cause);
            });
        return;
      }
    }
    if (instruction.op().code().beginsBlock()) {
      addLabel(index);
    } else {
      addOperation(index);
    }
  }

  /** The start writes the parameters to their locations, and a catch the exception. */
  private void addLabel(int index) {
    Instruction label = lir.instruction(index);
    boolean isCatch = label.op().code() == Opcode.CATCH;
    int[] outputs = withRole(index, Role.OUTPUT).toArray();
    for (int output = 0; output < outputs.length; output++) {
      FramePlace place = place(index, outputs[output]);
      Kind kind = lir.kind(label.operands().get(outputs[output]));
      if (isCatch) {
        add(frame -> frame.tags[exceptionCell] = Tag.REFERENCE);
      }
      add(FramePlace.whole(isCatch ? exceptionCell : parameters[output]).copyTo(place, kind));
    }
  }

  private void addOperation(int index) {
    Instruction instruction = lir.instruction(index);
    TagCheck tagCheck = new TagCheck(allocation, index);
    int[] inputs = fetchInputs(index, tagCheck);
    int output = withRole(index, Role.OUTPUT).findFirst().orElse(Step.NONE);
    FramePlace place = output == Step.NONE ? null : place(index, output);
    int result = place != null && place.isWhole() ? place.low() : cells.latch(inputs.length);
    Step step = new Step(instruction.op(), inputs, result, instruction.line());
    step.tagCheck = tagCheck;
    steps.add(step);
    if (place != null) {
      Kind kind = lir.kind(instruction.operands().get(output));
      tagCheck.writes(result, kind);
      if (!place.isWhole()) {
        add(FramePlace.whole(result).copyTo(place, kind));
      }
    }
    int[] temps = withRole(index, Role.TEMP).flatMap(temp -> cellsOf(index, temp)).toArray();
    postponed.add(
        () -> {
          IntStream clobbers = cells.existing(instruction.clobbers());
          if (instruction.isCall()) {
            tagCheck.destroys(
                IntStream.concat(clobbers, cells.outgoing()), Tag.CALLED_OVER, IntStream.of(temps));
          } else {
            tagCheck.destroys(clobbers, Tag.CLOBBERED, IntStream.of(temps));
          }
          connect(index, step);
        });
  }

  /** The cells that an operation reads. An operand on the stack is first loaded into a latch. */
  private int[] fetchInputs(int index, TagCheck tagCheck) {
    List<Operand> operands = lir.instruction(index).operands();
    int[] inputs = new int[(int) operands.stream().filter(Operand::isRead).count()];
    List<TagCheck.Demand> early = new ArrayList<>();
    List<TagCheck.Demand> late = new ArrayList<>();
    for (int input = 0; input < inputs.length; input++) {
      Operand operand = operands.get(input);
      if (!operand.needsLocation()) {
        inputs[input] = constant(Objects.requireNonNull(operand.immediate()), input);
        continue;
      }
      Storage storage = Objects.requireNonNull(storage(index, input));
      FramePlace place = cells.place(storage);
      Kind kind = lir.kind(operand);
      inputs[input] = place.isWhole() ? place.low() : cells.latch(input);
      if (!place.isWhole()) {
        add(place.copyTo(FramePlace.whole(inputs[input]), kind));
      }
      (operand.role() == Role.ALIVE ? late : early)
          .add(new TagCheck.Demand(inputs[input], Tag.of(kind), input, storage));
    }
    tagCheck.reads(early, late);
    return inputs;
  }

  /** Gives the last step of a block its targets, or its handler. */
  private void connect(int index, Step step) {
    int block = lir.blockOf(index);
    List<Edge> edges = lir.edgesFrom(block);
    if (step.code.endsBlock()) {
      step.targets = edges.stream().mapToInt(edge -> edgeStarts[edge.id()]).toArray();
    } else if (index == lir.last(block) && edges.size() > 1) {
      step.handler = edgeStarts[edges.get(1).id()];
      step.exceptionSlot = exceptionCell;
    }
  }

  private IntStream withRole(int index, Role role) {
    List<Operand> operands = lir.instruction(index).operands();
    return IntStream.range(0, operands.size())
        .filter(operand -> operands.get(operand).role() == role);
  }

  private IntStream cellsOf(int index, int operand) {
    FramePlace place = place(index, operand);
    boolean isWide =
        lir.kind(lir.instruction(index).operands().get(operand)).bytes() > Slot.ALIGNMENT;
    return isWide && !place.isWhole()
        ? IntStream.of(place.low(), place.high())
        : IntStream.of(place.low());
  }

  private FramePlace place(int index, int operand) {
    return cells.place(Objects.requireNonNull(storage(index, operand)));
  }

  private @Nullable Storage storage(int index, int operand) {
    Storage fixed = lir.instruction(index).operands().get(operand).fixed();
    return fixed != null ? fixed : allocation.location(index, operand);
  }

  private void add(Action action) {
    steps.add(Step.of(action));
  }
}
