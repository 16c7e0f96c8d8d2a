package passbook.frontend.jvm.translate;

import static passbook.graph.Node.NONE;

import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.IincInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;
import passbook.cfg.IntList;
import passbook.cfg.Ints;
import passbook.frontend.jvm.UnreadableCode;
import passbook.graph.Condition;
import passbook.graph.Detail;
import passbook.graph.Graph;
import passbook.graph.GraphEditor;
import passbook.graph.Kind;
import passbook.graph.Method;
import passbook.graph.Op;
import passbook.graph.Opcode;
import passbook.graph.Origin;
import passbook.graph.Types;
import passbook.graph.rewrite.RedundantPhis;
import passbook.source.Interruption;
import passbook.source.Limits;

/**
 * Turns one method's bytecode into a graph, by running it on nodes in place of values.
 *
 * <p>Guarantees SSA form with no redundant phi, one return, an explicit check for each exception
 * that an instruction implies, and an edge from each node that throws to its handler. Loads stay
 * fixed in the control chain, and nothing is folded: that is for the passes.
 */
public final class BytecodeParser {
  /** The order in which each family of conditional jumps lists its members. */
  private static final List<Condition> CONDITIONS =
      List.of(Condition.EQ, Condition.NE, Condition.LT, Condition.GE, Condition.GT, Condition.LE);

  private final Method method;
  private final AbstractInsnNode[] instructions;
  private final boolean frameStates;
  private final GraphEditor graph;
  private final CodeBlocks blocks;
  private final LiveLocals live;
  private final DebugInfo debug;
  private final Joins joins;
  private final Emitter emitter;
  private final ValueInstructions values;
  private final HeapInstructions heap;
  private CodeBlock block;
  private int position;
  private int lastReturnLine;

  public BytecodeParser(MethodNode code, GraphEditor graph, Linkage linkage, boolean frameStates) {
    this.method = graph.method();
    this.instructions = code.instructions.toArray();
    this.frameStates = frameStates;
    this.graph = graph;
    this.blocks = new CodeBlocks(code, instructions, linkage::canThrow);
    this.live = new LiveLocals(blocks, instructions);
    this.debug = new DebugInfo(code);
    this.joins = new Joins(graph, blocks.flow().size(), live, debug);
    this.block = blocks.get(0);
    this.emitter =
        new Emitter(graph, new NodeFrame(code.maxLocals, code.maxStack), joins, this::liveValues);
    this.values = new ValueInstructions(emitter);
    this.heap = new HeapInstructions(emitter, linkage);
  }

  public Graph parse() {
    enterMethod();
    for (int id : blocks.flow().reversePostorder()) {
      Interruption.poll();
      if (graph.idLimit() > Limits.NODES) {
        throw UnreadableCode.pastLimit(Limits.NODES, "nodes");
      }
      block = blocks.get(id);
      Joins.Arrival entry = joins.enter(block, blocks.startsCycle(block));
      emitter.enter(block, entry.control(), entry.frame());
      switch (block.role) {
        case CODE -> translateCode();
        case DISPATCH -> dispatchException();
        case UNWIND -> emitter.throwException(entry.frame().pop(Kind.REF));
        case RETURN -> leaveMethod();
      }
    }
    joins.closeCycles();
    RedundantPhis.remove(graph);
    return GraphEditor.renumber(graph.build());
  }

  private void enterMethod() {
    int line = debug.line(0);
    int start = graph.add(Op.of(Opcode.START), Ints.EMPTY, Ints.EMPTY, new Origin(line, ""));
    List<Kind> kinds = method.parameterKinds();
    for (int index = 0, slot = 0;
        index < kinds.size();
        slot += NodeFrame.width(kinds.get(index++))) {
      Op parameter = new Op(Opcode.PARAMETER, kinds.get(index), new Detail.Index(index));
      String name = index == 0 && !method.isStatic() ? "this" : debug.variable(slot, 0);
      emitter
          .frame()
          .set(slot, graph.add(parameter, Ints.EMPTY, Ints.of(start), new Origin(line, name)));
    }
    emitter.jump(block);
  }

  private void leaveMethod() {
    Kind result = method.resultKind();
    emitter.atLine(lastReturnLine);
    emitter.fixed(
        Op.of(Opcode.RETURN),
        result == Kind.VOID ? Ints.EMPTY : Ints.of(emitter.frame().pop(result)));
  }

  private void dispatchException() {
    int exception = emitter.frame().pop(Kind.REF);
    emitter.frame().push(Kind.REF, exception);
    Detail type = new Detail.Type(Types.descriptorOfClass(block.catchType));
    int matches = emitter.floating(new Op(Opcode.INSTANCE_OF, Kind.INT, type), Ints.of(exception));
    emitter.branch(
        Op.branch(Condition.NE, Kind.INT), Ints.of(matches, emitter.constant(0)), block.successors);
  }

  private void translateCode() {
    for (position = block.start; position < block.end; position++) {
      AbstractInsnNode instruction = instructions[position];
      emitter.atLine(debug.line(position));
      if (instruction.getOpcode() < 0
          || local(instruction)
          || values.translate(instruction)
          || heap.translate(instruction)) {
        continue;
      }
      transferControl(instruction);
      return;
    }
    if (block.successors.isEmpty()) {
      throw UnreadableCode.invalid("it runs off the end of its code");
    }
    emitter.jump(block.successors.get(0));
  }

  private boolean local(AbstractInsnNode instruction) {
    NodeFrame frame = emitter.frame();
    int opcode = instruction.getOpcode();
    if (instruction instanceof IincInsnNode increment) {
      Ints operands = Ints.of(frame.load(increment.var), emitter.constant(increment.incr));
      store(increment.var, emitter.floating(Op.of(Opcode.ADD, Kind.INT), operands));
    } else if (opcode >= Opcodes.ILOAD && opcode <= Opcodes.ALOAD) {
      frame.push(
          ValueInstructions.kind(opcode - Opcodes.ILOAD),
          frame.load(((VarInsnNode) instruction).var));
    } else if (opcode >= Opcodes.ISTORE && opcode <= Opcodes.ASTORE) {
      store(
          ((VarInsnNode) instruction).var,
          frame.pop(ValueInstructions.kind(opcode - Opcodes.ISTORE)));
    } else {
      return false;
    }
    return true;
  }

  private void store(int slot, int value) {
    emitter.frame().set(slot, value);
    emitter.name(value, debug.variable(slot, position + 1));
  }

  private void transferControl(AbstractInsnNode instruction) {
    NodeFrame frame = emitter.frame();
    int opcode = instruction.getOpcode();
    if (opcode == Opcodes.GOTO) {
      emitter.jump(block.successors.get(0));
    } else if (opcode == Opcodes.ATHROW) {
      int exception = frame.pop(Kind.REF);
      emitter.nullCheck(exception);
      emitter.throwException(exception);
    } else if (opcode >= Opcodes.IRETURN && opcode <= Opcodes.RETURN) {
      Kind result = method.resultKind();
      lastReturnLine = Math.max(lastReturnLine, debug.line(position));
      emitter.jumpWith(
          block.successors.get(0), result, result == Kind.VOID ? NONE : frame.pop(result));
    } else if (SwitchTable.isSwitch(instruction)) {
      Op op =
          new Op(Opcode.SWITCH, Kind.VOID, new Detail.Cases(SwitchTable.of(instruction).keys()));
      emitter.branch(op, Ints.of(frame.pop(Kind.INT)), block.successors);
    } else if (opcode == Opcodes.JSR || opcode == Opcodes.RET) {
      throw UnreadableCode.invalid("it has a subroutine, which its class file's version forbids");
    } else {
      conditionalJump(opcode);
    }
  }

  /** Bytecode jumps when the source's condition fails, so the opposite test reads as the source. */
  private void conditionalJump(int opcode) {
    Condition taken;
    Kind kind = opcode <= Opcodes.IF_ICMPLE ? Kind.INT : Kind.REF;
    int right;
    if (opcode >= Opcodes.IFNULL) {
      taken = opcode == Opcodes.IFNULL ? Condition.EQ : Condition.NE;
      right = emitter.constant(null);
    } else {
      taken = CONDITIONS.get((opcode - Opcodes.IFEQ) % CONDITIONS.size());
      right = opcode <= Opcodes.IFLE ? emitter.constant(0) : emitter.frame().pop(kind);
    }
    int left = emitter.frame().pop(kind);
    emitter.branch(Op.branch(taken.negated(), kind), Ints.of(left, right), block.successors);
  }

  private Optional<Ints> liveValues() {
    if (!frameStates) {
      return Optional.empty();
    }
    NodeFrame frame = emitter.frame();
    BitSet liveSlots = live.before(block, position + 1);
    IntList held = new IntList();
    for (int slot = 0; slot < frame.size(); slot++) {
      if (frame.get(slot) != NONE && (!frame.isLocal(slot) || liveSlots.get(slot))) {
        held.add(frame.get(slot));
      }
    }
    return Optional.of(held.toInts());
  }
}
