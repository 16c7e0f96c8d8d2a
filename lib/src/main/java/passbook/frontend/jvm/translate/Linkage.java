package passbook.frontend.jvm.translate;

import static org.objectweb.asm.Opcodes.ACC_FINAL;
import static org.objectweb.asm.Opcodes.ACC_VOLATILE;
import static org.objectweb.asm.Opcodes.ANEWARRAY;
import static org.objectweb.asm.Opcodes.ARRAYLENGTH;
import static org.objectweb.asm.Opcodes.ATHROW;
import static org.objectweb.asm.Opcodes.CHECKCAST;
import static org.objectweb.asm.Opcodes.GETFIELD;
import static org.objectweb.asm.Opcodes.GETSTATIC;
import static org.objectweb.asm.Opcodes.IALOAD;
import static org.objectweb.asm.Opcodes.IASTORE;
import static org.objectweb.asm.Opcodes.IDIV;
import static org.objectweb.asm.Opcodes.INVOKEDYNAMIC;
import static org.objectweb.asm.Opcodes.INVOKEINTERFACE;
import static org.objectweb.asm.Opcodes.INVOKESPECIAL;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;
import static org.objectweb.asm.Opcodes.INVOKEVIRTUAL;
import static org.objectweb.asm.Opcodes.IREM;
import static org.objectweb.asm.Opcodes.LDIV;
import static org.objectweb.asm.Opcodes.LREM;
import static org.objectweb.asm.Opcodes.MONITORENTER;
import static org.objectweb.asm.Opcodes.MULTIANEWARRAY;
import static org.objectweb.asm.Opcodes.NEW;
import static org.objectweb.asm.Opcodes.NEWARRAY;
import static org.objectweb.asm.Opcodes.PUTFIELD;
import static org.objectweb.asm.Opcodes.PUTSTATIC;
import static org.objectweb.asm.Opcodes.SALOAD;
import static org.objectweb.asm.Opcodes.SASTORE;

import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.TypeInsnNode;
import passbook.frontend.jvm.Hierarchy;
import passbook.frontend.jvm.StaticValues;
import passbook.frontend.jvm.UnreadableCode;
import passbook.graph.Detail;
import passbook.graph.Field;
import passbook.graph.FieldLayout;
import passbook.graph.Location;
import passbook.graph.MemoryOrder;
import passbook.graph.Method;
import passbook.graph.Node;
import passbook.graph.Op;
import passbook.graph.Opcode;

/** What one method's references to other classes mean. */
public final class Linkage {
  /** A {@code VarHandle} for an instance field, with the class that it was looked up on. */
  record FieldHandle(Field field, String receiver, long offset) {}

  /** Final, yet {@code System.setOut} and its like change them. */
  private static final Set<String> STANDARD_STREAMS = Set.of("in", "out", "err");

  private final Method method;
  private final Hierarchy hierarchy;
  private final Function<Field, StaticValues.Known> staticValues;

  public Linkage(
      Method method, Hierarchy hierarchy, Function<Field, StaticValues.Known> staticValues) {
    this.method = method;
    this.hierarchy = hierarchy;
    this.staticValues = staticValues;
  }

  /** A field of a missing class may be volatile, or any other field, so it counts as a fence. */
  Detail.Access access(FieldInsnNode reference) {
    Hierarchy.DeclaredField declared = resolve(reference);
    if (declared == null) {
      Field named = new Field(reference.owner, reference.name, reference.desc, isStatic(reference));
      return new Detail.Access(named, Location.ANY, MemoryOrder.VOLATILE);
    }
    MemoryOrder order = declared.has(ACC_VOLATILE) ? MemoryOrder.VOLATILE : MemoryOrder.PLAIN;
    return new Detail.Access(declared.field(), declared.field(), order);
  }

  /** A load, or a constant if the field is static and final and its class is initialised. */
  Op load(FieldInsnNode reference) {
    Hierarchy.DeclaredField declared =
        reference.getOpcode() == GETSTATIC ? resolve(reference) : null;
    if (declared == null || !declared.has(ACC_FINAL) || mayStillChange(declared.field())) {
      return Op.access(Opcode.LOAD, access(reference));
    }
    Field field = declared.field();
    StaticValues.Known known = staticValues.apply(field);
    return new Op(
        Opcode.CONSTANT,
        field.kind(),
        new Detail.StaticFinal(field, known.nonNull(), known.offsetOf()));
  }

  private boolean mayStillChange(Field field) {
    return (method.name().equals("<clinit>") && method.owner().equals(field.owner()))
        || (field.owner().equals("java/lang/System") && STANDARD_STREAMS.contains(field.name()));
  }

  private Hierarchy.@Nullable DeclaredField resolve(FieldInsnNode reference) {
    Hierarchy.DeclaredField declared =
        hierarchy.field(reference.owner, reference.name, reference.desc);
    if (declared != null && declared.field().isStatic() != isStatic(reference)) {
      throw UnreadableCode.stale(
          "the field "
              + declared.field()
              + (isStatic(reference) ? " is not static" : " is static"));
    }
    return declared;
  }

  private static boolean isStatic(FieldInsnNode reference) {
    return reference.getOpcode() == GETSTATIC || reference.getOpcode() == PUTSTATIC;
  }

  /** The class whose initialiser an instruction other than a call may run. */
  Optional<String> initializedBy(AbstractInsnNode instruction) {
    String touched;
    if (instruction.getOpcode() == NEW) {
      touched = ((TypeInsnNode) instruction).desc;
    } else if (instruction.getOpcode() == GETSTATIC || instruction.getOpcode() == PUTSTATIC) {
      touched = ((Field) access((FieldInsnNode) instruction).place()).owner();
    } else {
      return Optional.empty();
    }
    return hierarchy.mayInitialize(method, touched) ? Optional.of(touched) : Optional.empty();
  }

  /** Whether an instruction under a handler becomes at least one node that can throw. */
  boolean canThrow(AbstractInsnNode instruction) {
    int opcode = instruction.getOpcode();
    return switch (opcode) {
      case IDIV, LDIV, IREM, LREM, GETFIELD, PUTFIELD, ATHROW, CHECKCAST, MONITORENTER -> true;
      case INVOKEVIRTUAL, INVOKESPECIAL, INVOKESTATIC, INVOKEINTERFACE, INVOKEDYNAMIC -> true;
      case NEWARRAY, ANEWARRAY, MULTIANEWARRAY, ARRAYLENGTH -> true;
      default ->
          (opcode >= IALOAD && opcode <= SALOAD)
              || (opcode >= IASTORE && opcode <= SASTORE)
              || PoolEntries.loadsDynamic(instruction)
              || initializedBy(instruction).isPresent();
    };
  }

  /** The handle that a value is, if it is known to be one that can write its field. */
  @Nullable FieldHandle handleIn(Node value) {
    if (!(value.op().detail() instanceof Detail.StaticFinal constant)) {
      return null;
    }
    StaticValues.Known known = staticValues.apply(constant.field());
    Field field = known.handleOf();
    String receiver = known.receiver();
    if (field == null || receiver == null) {
      return null;
    }
    Hierarchy.DeclaredField declared =
        hierarchy.field(field.owner(), field.name(), field.descriptor());
    OptionalLong offset = new FieldLayout(hierarchy::instanceFields).offsetOf(field);
    return declared == null || declared.has(ACC_FINAL) || offset.isEmpty()
        ? null
        : new FieldHandle(field, receiver, offset.getAsLong());
  }
}
