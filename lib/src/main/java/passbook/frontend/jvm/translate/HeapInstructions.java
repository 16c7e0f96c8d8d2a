package passbook.frontend.jvm.translate;

import static org.objectweb.asm.Opcodes.ANEWARRAY;
import static org.objectweb.asm.Opcodes.ARRAYLENGTH;
import static org.objectweb.asm.Opcodes.CHECKCAST;
import static org.objectweb.asm.Opcodes.GETFIELD;
import static org.objectweb.asm.Opcodes.GETSTATIC;
import static org.objectweb.asm.Opcodes.IALOAD;
import static org.objectweb.asm.Opcodes.IASTORE;
import static org.objectweb.asm.Opcodes.INSTANCEOF;
import static org.objectweb.asm.Opcodes.INVOKESPECIAL;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;
import static org.objectweb.asm.Opcodes.MONITORENTER;
import static org.objectweb.asm.Opcodes.MONITOREXIT;
import static org.objectweb.asm.Opcodes.MULTIANEWARRAY;
import static org.objectweb.asm.Opcodes.NEW;
import static org.objectweb.asm.Opcodes.NEWARRAY;
import static org.objectweb.asm.Opcodes.PUTFIELD;
import static org.objectweb.asm.Opcodes.SALOAD;
import static org.objectweb.asm.Opcodes.SASTORE;
import static org.objectweb.asm.Opcodes.T_BOOLEAN;
import static passbook.graph.Node.NONE;

import java.lang.constant.DynamicCallSiteDesc;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MultiANewArrayInsnNode;
import org.objectweb.asm.tree.TypeInsnNode;
import passbook.cfg.Ints;
import passbook.graph.Detail;
import passbook.graph.Element;
import passbook.graph.Kind;
import passbook.graph.Method;
import passbook.graph.Op;
import passbook.graph.Opcode;
import passbook.graph.Types;
import passbook.graph.analysis.OpShapes;

/** Translates the instructions that touch objects: fields, arrays, allocation, casts and calls. */
final class HeapInstructions {
  /** The element types that {@code newarray} numbers from {@code T_BOOLEAN} on. */
  private static final String PRIMITIVE_ELEMENTS = "ZCFDBSIJ";

  /** The order in which the JVM lists its array loads, and its array stores. */
  private static final List<Element> ELEMENTS =
      List.of(
          Element.INT,
          Element.LONG,
          Element.FLOAT,
          Element.DOUBLE,
          Element.REF,
          Element.BYTE,
          Element.CHAR,
          Element.SHORT);

  private final Emitter emitter;
  private final Linkage linkage;
  private final SwapCalls swaps;

  HeapInstructions(Emitter emitter, Linkage linkage) {
    this.emitter = emitter;
    this.linkage = linkage;
    this.swaps = new SwapCalls(emitter, linkage);
  }

  /** Returns false if the instruction is of another sort. */
  boolean translate(AbstractInsnNode instruction) {
    int opcode = instruction.getOpcode();
    int initializer =
        linkage
            .initializedBy(instruction)
            .map(owner -> emitter.fixed(typed(Opcode.INITIALIZE, Kind.VOID, owner), Ints.EMPTY))
            .orElse(NONE);
    Optional<DynamicCallSiteDesc> dynamic = PoolEntries.callSite(instruction);
    if (instruction instanceof FieldInsnNode field) {
      accessField(field, initializer);
    } else if (instruction instanceof MethodInsnNode call) {
      call(call);
    } else if (dynamic.isPresent()) {
      Detail.DynamicCall site = new Detail.DynamicCall(dynamic.get());
      Method signature = site.signature();
      produce(
          new Op(Opcode.CALL, signature.resultKind(), site),
          frame().pop(signature.parameterKinds()));
    } else if (opcode >= IALOAD && opcode <= SALOAD) {
      loadElement(ELEMENTS.get(opcode - IALOAD));
    } else if (opcode >= IASTORE && opcode <= SASTORE) {
      storeElement(ELEMENTS.get(opcode - IASTORE));
    } else {
      return translateOnObject(instruction);
    }
    return true;
  }

  private boolean translateOnObject(AbstractInsnNode instruction) {
    String type = instruction instanceof TypeInsnNode named ? named.desc : "";
    switch (instruction.getOpcode()) {
      case NEW -> produce(typed(Opcode.NEW, Kind.REF, type), Ints.EMPTY);
      case ANEWARRAY -> newArray("[" + Types.descriptorOfClass(type), 1);
      case NEWARRAY ->
          newArray(
              "[" + PRIMITIVE_ELEMENTS.charAt(((IntInsnNode) instruction).operand - T_BOOLEAN), 1);
      case MULTIANEWARRAY -> {
        MultiANewArrayInsnNode allocation = (MultiANewArrayInsnNode) instruction;
        newArray(allocation.desc, allocation.dims);
      }
      case CHECKCAST -> produce(typed(Opcode.CAST, Kind.REF, type), Ints.of(frame().pop(Kind.REF)));
      case INSTANCEOF ->
          produce(typed(Opcode.INSTANCE_OF, Kind.INT, type), Ints.of(frame().pop(Kind.REF)));
      case ARRAYLENGTH -> {
        int array = frame().pop(Kind.REF);
        frame().push(Kind.INT, emitter.length(array, emitter.nullCheck(array)));
      }
      case MONITORENTER -> {
        int lock = frame().pop(Kind.REF);
        emitter.nullCheck(lock);
        emitter.fixed(Op.of(Opcode.MONITOR_ENTER), Ints.of(lock));
      }
      case MONITOREXIT -> emitter.fixed(Op.of(Opcode.MONITOR_EXIT), Ints.of(frame().pop(Kind.REF)));
      default -> {
        return false;
      }
    }
    return true;
  }

  private NodeFrame frame() {
    return emitter.frame();
  }

  private static Op typed(Opcode code, Kind kind, String className) {
    return new Op(code, kind, new Detail.Type(Types.descriptorOfClass(className)));
  }

  private void produce(Op op, Ints inputs) {
    frame()
        .push(
            op.kind(),
            op.code().isFixed() ? emitter.fixed(op, inputs) : emitter.floating(op, inputs));
  }

  private void newArray(String type, int dimensions) {
    produce(
        typed(Opcode.NEW_ARRAY, Kind.REF, type),
        frame().pop(Collections.nCopies(dimensions, Kind.INT)));
  }

  private void accessField(FieldInsnNode instruction, int initializer) {
    boolean isLoad = instruction.getOpcode() == GETFIELD || instruction.getOpcode() == GETSTATIC;
    Op op =
        isLoad ? linkage.load(instruction) : Op.access(Opcode.WRITE, linkage.access(instruction));
    Ints inputs = frame().pop(OpShapes.inputKinds(op, 0).orElseThrow());
    boolean hasObject = instruction.getOpcode() == GETFIELD || instruction.getOpcode() == PUTFIELD;
    int guard = hasObject ? emitter.nullCheck(inputs.get(0)) : NONE;
    if (op.code() == Opcode.LOAD) {
      frame().push(op.kind(), emitter.guarded(emitter.fixed(op, inputs), guard));
    } else if (op.code() == Opcode.CONSTANT) {
      // A static final has no value until its class is initialised.
      frame().push(op.kind(), emitter.guarded(emitter.floating(op, inputs), initializer));
    } else {
      produce(op, inputs);
    }
  }

  private void loadElement(Element element) {
    Ints address = frame().pop(element.address());
    int guard = checkIndex(address.get(0), address.get(1));
    int load = emitter.fixed(Op.access(Opcode.LOAD, Detail.Access.plain(element)), address);
    frame().push(element.kind(), emitter.guarded(load, guard));
  }

  private void storeElement(Element element) {
    Ints inputs = frame().pop(List.of(Kind.REF, Kind.INT, element.kind()));
    checkIndex(inputs.get(0), inputs.get(1));
    if (element == Element.REF) {
      emitter.fixed(Op.of(Opcode.STORE_CHECK), Ints.of(inputs.get(0), inputs.get(2)));
    }
    emitter.fixed(Op.access(Opcode.WRITE, Detail.Access.plain(element)), inputs);
  }

  private int checkIndex(int array, int index) {
    int length = emitter.length(array, emitter.nullCheck(array));
    return emitter.fixed(Op.of(Opcode.BOUNDS_CHECK), Ints.of(index, length));
  }

  private void call(MethodInsnNode call) {
    Detail.Dispatch dispatch =
        switch (call.getOpcode()) {
          case INVOKESTATIC -> Detail.Dispatch.STATIC;
          case INVOKESPECIAL -> Detail.Dispatch.SPECIAL;
          default -> Detail.Dispatch.VIRTUAL;
        };
    Method callee =
        new Method(call.owner, call.name, call.desc, dispatch == Detail.Dispatch.STATIC);
    Ints arguments = frame().pop(callee.parameterKinds());
    if (!callee.isStatic()) {
      emitter.nullCheck(arguments.get(0));
    }
    swaps
        .translate(callee, arguments)
        .ifPresentOrElse(
            swap -> frame().push(Kind.INT, swap),
            () -> produce(Op.call(dispatch, callee), arguments));
  }
}
