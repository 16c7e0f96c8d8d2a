package passbook.shell.edit;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.util.stream.Stream;
import org.objectweb.asm.ConstantDynamic;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TryCatchBlockNode;
import passbook.shell.definitions.WrapperNames;
import passbook.shell.runtime.Instrumenter;

/** Prepares a cell's class for being edited: it asks a {@link Redirect} before it does anything. */
final class Detours {
  private static final String HANDLE = Type.getInternalName(MethodHandle.class);
  private static final String THROWABLE = Type.getInternalName(Throwable.class);
  private static final Handle REDIRECT =
      Instrumenter.hook(
          "redirect",
          MethodType.methodType(
                  Redirect.class,
                  MethodHandles.Lookup.class,
                  String.class,
                  Class.class,
                  String[].class)
              .toMethodDescriptorString());

  private Detours() {}

  static void add(ClassNode type) {
    for (MethodNode method : type.methods) {
      if (method.instructions.size() == 0 || method.name.equals(WrapperNames.BODY)) {
        continue;
      }
      if (method.name.equals("<init>")) {
        MethodNode check = askForSuccessor(type, method);
        check.visitInsn(Opcodes.POP);
        method.instructions.insert(check.instructions);
        // A later revision's holder is outside the class, and no handle can stand in for this call.
        method.access &= (type.access & Opcodes.ACC_ENUM) == 0 ? ~Opcodes.ACC_PRIVATE : ~0;
      } else if (!method.name.equals("<clinit>")) {
        method.instructions.insert(detour(type, method));
      } else if (!WrapperNames.isWrapper(type.name)) {
        announce(type, method);
      }
    }
  }

  /** {@code beginInitialiser(); try { ... } finally { endInitialiser(); }} */
  private static void announce(ClassNode type, MethodNode initialiser) {
    InsnList code = initialiser.instructions;
    for (AbstractInsnNode step : code.toArray()) {
      if (step.getOpcode() == Opcodes.RETURN) {
        code.insertBefore(step, call(type, initialiser, "endInitialiser", "()V").instructions);
      }
    }
    LabelNode start = new LabelNode();
    LabelNode failed = new LabelNode();
    code.insert(start);
    code.insert(call(type, initialiser, "beginInitialiser", "()V").instructions);
    code.add(failed);
    initialiser.visitFrame(Opcodes.F_FULL, 0, new Object[0], 1, new Object[] {THROWABLE});
    code.add(call(type, initialiser, "endInitialiser", "()V").instructions);
    initialiser.visitInsn(Opcodes.ATHROW);
    initialiser.tryCatchBlocks.add(new TryCatchBlockNode(start, failed, failed, null));
  }

  /** The other wrappers whose variables, or whose classes' static fields, a method uses. */
  private static Stream<String> fieldHomes(ClassNode type, MethodNode method) {
    String own = WrapperNames.wrapperOf(type.name).orElseThrow();
    return Stream.of(method.instructions.toArray())
        .filter(
            step -> step.getOpcode() == Opcodes.GETSTATIC || step.getOpcode() == Opcodes.PUTSTATIC)
        .flatMap(step -> WrapperNames.wrapperOf(((FieldInsnNode) step).owner).stream())
        .filter(wrapper -> !wrapper.equals(own))
        .distinct();
  }

  /** {@code if (successor != null) return successor.invokeExact(this, arguments...);} */
  private static InsnList detour(ClassNode type, MethodNode method) {
    String descriptor =
        (method.access & Opcodes.ACC_STATIC) != 0
            ? method.desc
            : "(L" + type.name + ";" + method.desc.substring(1);
    MethodNode code = askForSuccessor(type, method);
    Label ownCode = new Label();
    code.visitInsn(Opcodes.DUP);
    code.visitJumpInsn(Opcodes.IFNULL, ownCode);
    loadArguments(code, descriptor);
    code.visitMethodInsn(Opcodes.INVOKEVIRTUAL, HANDLE, "invokeExact", descriptor, false);
    code.visitInsn(Type.getReturnType(descriptor).getOpcode(Opcodes.IRETURN));
    code.visitLabel(ownCode);
    code.visitFrame(Opcodes.F_SAME1, 0, null, 1, new Object[] {HANDLE});
    code.visitInsn(Opcodes.POP);
    return code.instructions;
  }

  static void loadArguments(MethodNode code, String staticDescriptor) {
    int slot = 0;
    for (Type argument : Type.getArgumentTypes(staticDescriptor)) {
      code.visitVarInsn(argument.getOpcode(Opcodes.ILOAD), slot);
      slot += argument.getSize();
    }
  }

  private static MethodNode askForSuccessor(ClassNode type, MethodNode method) {
    return call(type, method, "successor", "()L" + HANDLE + ";");
  }

  /**
   * Calls a method's redirect. It is one constant: JDK 17 compiles no method that has yet to
   * resolve one.
   */
  private static MethodNode call(
      ClassNode type, MethodNode method, String name, String descriptor) {
    Object[] facts =
        Stream.concat(Stream.of(type.name, method.name, method.desc), fieldHomes(type, method))
            .toArray();
    MethodNode code = new MethodNode();
    Type redirect = Type.getType(Redirect.class);
    code.visitLdcInsn(new ConstantDynamic("redirect", redirect.getDescriptor(), REDIRECT, facts));
    code.visitMethodInsn(
        Opcodes.INVOKEVIRTUAL, redirect.getInternalName(), name, descriptor, false);
    return code;
  }
}
