package passbook.lir.text;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import passbook.graph.Kind;
import passbook.graph.Op;
import passbook.graph.Opcode;
import passbook.graph.analysis.OpShapes;
import passbook.lir.Edge;
import passbook.lir.Lir;
import passbook.lir.Operand;
import passbook.lir.Operand.Role;
import passbook.lir.Phi;
import passbook.lir.Register;
import passbook.lir.RegisterClass;
import passbook.lir.Slot;
import passbook.lir.Storage;
import passbook.lir.Value;
import passbook.lir.text.LirParser.BlockText;
import passbook.lir.text.LirParser.Line;
import passbook.lir.text.LirParser.PhiLine;
import passbook.source.Interruption;
import passbook.source.Lexer;

/** Refuses hand-written LIR that is not well formed, at the place of the first fault. */
final class LirCheck {
  private final Lir lir;
  private final Lexer lexer;
  private final List<BlockText> blocks;
  private final List<Line> lines;

  /** The position at which each value is defined. */
  private final int[] definedAt;

  private final BitSet temps = new BitSet();

  LirCheck(Lir lir, Lexer lexer, List<BlockText> blocks, List<Line> lines) {
    this.lir = lir;
    this.lexer = lexer;
    this.blocks = blocks;
    this.lines = lines;
    definedAt = new int[lir.values().size()];
  }

  void run() {
    for (int block = 0; block < lir.blockCount(); block++) {
      checkBlock(block);
      for (Phi phi : lir.phis(block)) {
        definedAt[phi.value()] = lir.start(block);
      }
    }
    for (int index = 0; index < lines.size(); index++) {
      for (Operand operand : lir.instruction(index).operands()) {
        if (!operand.isRead()) {
          definedAt[operand.value()] = 2 * index + 1;
          temps.set(operand.value(), operand.role() == Role.TEMP);
        }
      }
    }
    for (int index = 0; index < lines.size(); index++) {
      Interruption.poll();
      checkPlaceInBlock(index);
      checkShape(index);
      checkOperands(index);
    }
    lir.edges().forEach(this::checkPhiInputs);
  }

  private void require(boolean condition, int offset, String reason) {
    if (!condition) {
      throw lexer.errorAt(offset, reason);
    }
  }

  private void checkBlock(int block) {
    int offset = blocks.get(block).offset();
    require(lir.flow().isReachable(block), offset, "no path reaches this block");
    require(
        lir.dominators().immediate(block) < block,
        offset,
        "a block must come after the blocks that dominate it");
    Op last = lir.instruction(lir.last(block)).op();
    int successors = lir.flow().successors(block).size();
    int wanted =
        switch (last.code()) {
          case RETURN, THROW -> 0;
          case IF, SWITCH -> OpShapes.armCount(last);
          default -> last.code().canThrow() && successors == 2 ? 2 : 1;
        };
    require(
        successors == wanted,
        offset,
        "a block that ends in `"
            + last
            + "` needs "
            + wanted
            + (wanted == 1 ? " successor" : " successors")
            + ", not "
            + successors);
    for (Edge edge : lir.edgesFrom(block)) {
      boolean catches = lir.instruction(lir.first(edge.to())).op().code() == Opcode.CATCH;
      require(
          catches == edge.exceptional(),
          offset,
          "a handler, and no other block, starts with a catch; see " + edge);
    }
  }

  private void checkPlaceInBlock(int index) {
    Opcode code = lir.instruction(index).op().code();
    int block = lir.blockOf(index);
    int offset = lines.get(index).offset();
    require(
        !code.isPinned() && code != Opcode.FRAME_STATE,
        offset,
        code + " is not an instruction of LIR");
    require(
        code.beginsBlock() == (index == lir.first(block)),
        offset,
        code + " must come first in its block");
    require(
        (code == Opcode.START) == (index == 0),
        offset,
        "B0, and no other block, begins with start");
    require(
        !code.endsBlock() || index == lir.last(block),
        offset,
        code + " must come last in its block");
  }

  private void checkShape(int index) {
    Op op = lir.instruction(index).op();
    List<Kind> reads = new ArrayList<>();
    List<Kind> outputs = new ArrayList<>();
    for (Operand operand : lir.instruction(index).operands()) {
      if (operand.role() != Role.TEMP) {
        (operand.isRead() ? reads : outputs).add(lir.kind(operand));
      }
    }
    List<Kind> wantedReads =
        OpShapes.inputKinds(op, reads.size()).orElse(unlessVoid(lir.method().resultKind()));
    List<Kind> wantedOutputs = index == 0 ? lir.method().parameterKinds() : unlessVoid(op.kind());
    int offset = lines.get(index).offset();
    require(
        reads.equals(wantedReads)
            || (op.code() == Opcode.CALL && reads.equals(lir.machine().passedAs(wantedReads))),
        offset,
        op.code() + " takes " + wantedReads + ", not " + reads);
    require(
        outputs.equals(wantedOutputs)
            || (index == 0 && outputs.equals(lir.machine().passedAs(wantedOutputs))),
        offset,
        op.code() + " defines " + wantedOutputs + ", not " + outputs);
    OpShapes.flaw(op, reads.size())
        .ifPresent(
            flaw -> {
              throw lexer.errorAt(offset, op.code() + " " + flaw);
            });
  }

  private static List<Kind> unlessVoid(Kind kind) {
    return kind == Kind.VOID ? List.of() : List.of(kind);
  }

  private void checkOperands(int index) {
    List<Operand> operands = lir.instruction(index).operands();
    Map<Object, Role> holders = new HashMap<>();
    for (int number = 0; number < operands.size(); number++) {
      Operand operand = operands.get(number);
      int offset = lines.get(index).operands().get(number).offset();
      if (operand.isRead()) {
        checkAvailable(operand, 2 * index, null, offset);
      }
      Storage fixed = operand.fixed();
      if (fixed != null) {
        checkFixed(index, operand, offset);
        for (Object part : parts(fixed)) {
          Role earlier = holders.put(part, operand.role());
          require(
              earlier == null || (earlier == Role.INPUT && !operand.isRead()),
              offset,
              "another operand is fixed to " + fixed);
        }
      }
    }
  }

  private void checkFixed(int index, Operand operand, int offset) {
    Kind kind = lir.kind(operand);
    if (operand.fixed() instanceof Register register) {
      require(
          register.registerClass() == RegisterClass.of(kind),
          offset,
          register + " cannot hold kind " + kind);
      boolean destroyed = lir.instruction(index).clobbers().contains(register);
      require(
          operand.role() != Role.ALIVE || !destroyed,
          offset,
          "an alive operand cannot be in " + register + ", which is clobbered");
    } else if (operand.fixed() instanceof Slot slot) {
      require(slot.bytes() >= kind.bytes(), offset, slot + " cannot hold kind " + kind);
      boolean parameter = index == 0 && slot.area() == Slot.Area.IN;
      boolean argument = operand.role() == Role.INPUT && slot.area() == Slot.Area.OUT;
      require(
          parameter || argument,
          offset,
          "only a parameter is fixed to an `in` slot, and an input to an `out` slot");
    }
  }

  /** A register, or a slot's words. Two places overlap if they share a part. */
  private static List<?> parts(Storage place) {
    if (place instanceof Slot slot) {
      return IntStream.range(0, slot.bytes() / Slot.ALIGNMENT)
          .mapToObj(word -> Map.entry(slot.area(), slot.offset() / Slot.ALIGNMENT + word))
          .toList();
    }
    return List.of(place);
  }

  private void checkPhiInputs(Edge edge) {
    for (int number = 0; number < lir.phis(edge.to()).size(); number++) {
      Phi phi = lir.phis(edge.to()).get(number);
      PhiLine line = blocks.get(edge.to()).phis().get(number);
      int offset = requireNonNull(line.inputs().get(edge.from())).offset();
      Operand input = phi.inputs().get(edge.input());
      Kind kind = lir.value(phi.value()).kind();
      require(
          lir.kind(input) == kind,
          offset,
          "this phi takes kind " + kind + ", not " + lir.kind(input));
      checkAvailable(input, lir.end(edge.from()) - 1, edge, offset);
    }
  }

  /** Checks that every path to a read, at a position or on an edge, has defined its value. */
  private void checkAvailable(Operand operand, int position, @Nullable Edge edge, int offset) {
    if (operand.value() == Value.NONE) {
      return;
    }
    String name = lir.value(operand.value()).name();
    require(!temps.get(operand.value()), offset, name + " is a temp, which cannot be read");
    int defined = definedAt[operand.value()];
    int home = lir.blockOf(defined / 2);
    int block = lir.blockOf(position / 2);
    boolean available = defined <= position && lir.dominators().dominates(home, block);
    require(available, offset, name + " is not defined on every path to this use");
    List<Edge> exits = lir.edgesFrom(home);
    if (defined == lir.end(home) - 1 && exits.size() == 2 && exits.get(1).exceptional()) {
      int normal = exits.get(0).to();
      boolean completed =
          exits.get(0).equals(edge)
              || (lir.flow().predecessors(normal).size() == 1
                  && lir.dominators().dominates(normal, block));
      require(completed, offset, name + " is not defined if its instruction throws");
    }
  }
}
