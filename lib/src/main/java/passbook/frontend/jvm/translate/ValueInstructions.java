package passbook.frontend.jvm.translate;

import static org.objectweb.asm.Opcodes.ACONST_NULL;
import static org.objectweb.asm.Opcodes.BIPUSH;
import static org.objectweb.asm.Opcodes.D2F;
import static org.objectweb.asm.Opcodes.DCMPG;
import static org.objectweb.asm.Opcodes.DCMPL;
import static org.objectweb.asm.Opcodes.DCONST_0;
import static org.objectweb.asm.Opcodes.DCONST_1;
import static org.objectweb.asm.Opcodes.DNEG;
import static org.objectweb.asm.Opcodes.DUP;
import static org.objectweb.asm.Opcodes.DUP2;
import static org.objectweb.asm.Opcodes.DUP2_X1;
import static org.objectweb.asm.Opcodes.DUP2_X2;
import static org.objectweb.asm.Opcodes.DUP_X1;
import static org.objectweb.asm.Opcodes.DUP_X2;
import static org.objectweb.asm.Opcodes.FCMPG;
import static org.objectweb.asm.Opcodes.FCMPL;
import static org.objectweb.asm.Opcodes.FCONST_0;
import static org.objectweb.asm.Opcodes.FCONST_1;
import static org.objectweb.asm.Opcodes.FCONST_2;
import static org.objectweb.asm.Opcodes.I2B;
import static org.objectweb.asm.Opcodes.I2C;
import static org.objectweb.asm.Opcodes.I2L;
import static org.objectweb.asm.Opcodes.I2S;
import static org.objectweb.asm.Opcodes.IADD;
import static org.objectweb.asm.Opcodes.ICONST_0;
import static org.objectweb.asm.Opcodes.ISHL;
import static org.objectweb.asm.Opcodes.LCMP;
import static org.objectweb.asm.Opcodes.LCONST_0;
import static org.objectweb.asm.Opcodes.LCONST_1;
import static org.objectweb.asm.Opcodes.LDC;
import static org.objectweb.asm.Opcodes.LXOR;
import static org.objectweb.asm.Opcodes.NOP;
import static org.objectweb.asm.Opcodes.POP;
import static org.objectweb.asm.Opcodes.POP2;
import static org.objectweb.asm.Opcodes.SIPUSH;
import static org.objectweb.asm.Opcodes.SWAP;

import java.lang.constant.ConstantDesc;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import passbook.cfg.Ints;
import passbook.graph.Detail;
import passbook.graph.Kind;
import passbook.graph.Op;
import passbook.graph.Opcode;
import passbook.graph.analysis.OpShapes;

/** Translates the instructions that touch only the operand stack: constants and arithmetic. */
final class ValueInstructions {
  /** The order in which the JVM lists the typed forms of an instruction. */
  private static final List<Kind> KINDS =
      List.of(Kind.INT, Kind.LONG, Kind.FLOAT, Kind.DOUBLE, Kind.REF);

  /** Each has four forms, from {@code iadd} on. */
  private static final List<Opcode> ON_NUMBERS =
      List.of(Opcode.ADD, Opcode.SUB, Opcode.MUL, Opcode.DIV, Opcode.REM, Opcode.NEG);

  /** Each has two forms, from {@code ishl} on. */
  private static final List<Opcode> ON_BITS =
      List.of(Opcode.SHL, Opcode.SHR, Opcode.USHR, Opcode.AND, Opcode.OR, Opcode.XOR);

  private final Emitter emitter;

  ValueInstructions(Emitter emitter) {
    this.emitter = emitter;
  }

  /** The kind of a typed instruction, by its distance from the int form. */
  static Kind kind(int form) {
    return KINDS.get(form);
  }

  /** Returns false if the instruction is of another sort. */
  boolean translate(AbstractInsnNode instruction) {
    int opcode = instruction.getOpcode();
    if (PoolEntries.loadsDynamic(instruction)) {
      return false;
    } else if (opcode >= ACONST_NULL && opcode <= LDC) {
      int constant = emitter.constant(constant(instruction));
      emitter.frame().push(emitter.node(constant).kind(), constant);
    } else if (opcode >= POP && opcode <= SWAP) {
      shuffle(opcode);
    } else if (opcode >= IADD && opcode <= DCMPG) {
      compute(operation(opcode));
    } else {
      return opcode == NOP;
    }
    return true;
  }

  private static @Nullable ConstantDesc constant(AbstractInsnNode instruction) {
    int opcode = instruction.getOpcode();
    return switch (opcode) {
      case ACONST_NULL -> null;
      case LCONST_0, LCONST_1 -> Long.valueOf(opcode == LCONST_0 ? 0 : 1);
      case FCONST_0, FCONST_1, FCONST_2 -> Float.valueOf((float) (opcode - FCONST_0));
      case DCONST_0, DCONST_1 -> Double.valueOf(opcode - DCONST_0);
      case BIPUSH, SIPUSH -> Integer.valueOf(((IntInsnNode) instruction).operand);
      case LDC -> PoolEntries.of(((LdcInsnNode) instruction).cst);
      default -> Integer.valueOf(opcode - ICONST_0);
    };
  }

  private void shuffle(int opcode) {
    NodeFrame frame = emitter.frame();
    switch (opcode) {
      case POP -> frame.drop(1);
      case POP2 -> frame.drop(2);
      case DUP, DUP_X1, DUP_X2 -> frame.duplicate(1, opcode - DUP);
      case DUP2, DUP2_X1, DUP2_X2 -> frame.duplicate(2, opcode - DUP2);
      default -> frame.swap();
    }
  }

  private static Op operation(int opcode) {
    if (opcode <= DNEG) {
      return Op.of(ON_NUMBERS.get((opcode - IADD) / 4), kind((opcode - IADD) % 4));
    } else if (opcode <= LXOR) {
      return Op.of(ON_BITS.get((opcode - ISHL) / 2), kind((opcode - ISHL) % 2));
    } else if (opcode <= D2F) {
      // Each kind converts to the three others, in order.
      int from = (opcode - I2L) / 3;
      int other = (opcode - I2L) % 3;
      return new Op(
          Opcode.CONVERT, kind(other < from ? other : other + 1), new Detail.Operands(kind(from)));
    }
    return switch (opcode) {
      case I2B -> Op.of(Opcode.TO_BYTE, Kind.INT);
      case I2C -> Op.of(Opcode.TO_CHAR, Kind.INT);
      case I2S -> Op.of(Opcode.TO_SHORT, Kind.INT);
      case LCMP -> threeWay(Opcode.CMPL, Kind.LONG);
      case FCMPL -> threeWay(Opcode.CMPL, Kind.FLOAT);
      case FCMPG -> threeWay(Opcode.CMPG, Kind.FLOAT);
      case DCMPL -> threeWay(Opcode.CMPL, Kind.DOUBLE);
      default -> threeWay(Opcode.CMPG, Kind.DOUBLE);
    };
  }

  private static Op threeWay(Opcode code, Kind operands) {
    return new Op(code, Kind.INT, new Detail.Operands(operands));
  }

  private void compute(Op op) {
    Ints inputs = emitter.frame().pop(OpShapes.inputKinds(op, 0).orElseThrow());
    int result;
    if ((op.code() == Opcode.DIV || op.code() == Opcode.REM) && !op.kind().isFloatingPoint()) {
      Op check = new Op(Opcode.ZERO_CHECK, Kind.VOID, new Detail.Operands(op.kind()));
      int guard = emitter.fixed(check, Ints.of(inputs.get(1)));
      result = emitter.guarded(emitter.floating(op, inputs), guard);
    } else {
      result = emitter.floating(op, inputs);
    }
    emitter.frame().push(op.kind(), result);
  }
}
