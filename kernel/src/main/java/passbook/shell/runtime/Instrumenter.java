package passbook.shell.runtime;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.ConstantDynamic;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.Remapper;
import passbook.shell.definitions.WrapperNames;

/** Rewrites a cell's class so that it can be interrupted and cannot end the process. */
public final class Instrumenter extends MethodVisitor {
  private static final String HOOKS = Type.getInternalName(Hooks.class);

  private static final ConstantDynamic CHECKPOINT =
      new ConstantDynamic(
          "checkpoint",
          Type.getDescriptor(Runnable.class),
          hook(
              "checkpoint",
              MethodType.methodType(
                      Runnable.class, MethodHandles.Lookup.class, String.class, Class.class)
                  .toMethodDescriptorString()));

  private final Set<Label> passed = new HashSet<>();

  private Instrumenter(MethodVisitor next) {
    super(Opcodes.ASM9, next);
  }

  static byte[] instrument(byte[] classFile) {
    ClassWriter writer = new ClassWriter(0);
    ClassVisitor guarded =
        new ClassVisitor(Opcodes.ASM9, writer) {
          @Override
          public MethodVisitor visitMethod(
              int access, String name, String descriptor, String signature, String[] exceptions) {
            return new Instrumenter(
                super.visitMethod(access, name, descriptor, signature, exceptions));
          }
        };
    // An interpreter looks a running field up by the name that the compiler was shown.
    Remapper fieldNames =
        new Remapper(Opcodes.ASM9) {
          @Override
          public String mapFieldName(String owner, String name, String descriptor) {
            return WrapperNames.cleanField(name);
          }
        };
    new ClassReader(classFile).accept(new ClassRemapper(guarded, fieldNames), 0);
    return writer.toByteArray();
  }

  @Override
  public void visitCode() {
    super.visitCode();
    poll();
  }

  @Override
  public void visitLabel(Label label) {
    passed.add(label);
    super.visitLabel(label);
  }

  @Override
  public void visitJumpInsn(int opcode, Label target) {
    pollIfBackward(target);
    super.visitJumpInsn(opcode, target);
  }

  @Override
  public void visitTableSwitchInsn(int min, int max, Label otherwise, Label... targets) {
    pollIfBackward(otherwise, targets);
    super.visitTableSwitchInsn(min, max, otherwise, targets);
  }

  @Override
  public void visitLookupSwitchInsn(Label otherwise, int[] keys, Label[] targets) {
    pollIfBackward(otherwise, targets);
    super.visitLookupSwitchInsn(otherwise, keys, targets);
  }

  @Override
  public void visitMethodInsn(
      int opcode, String owner, String name, String descriptor, boolean onInterface) {
    Handle standIn = standInFor(owner, name);
    if (standIn == null) {
      super.visitMethodInsn(opcode, owner, name, descriptor, onInterface);
    } else {
      super.visitMethodInsn(
          Opcodes.INVOKESTATIC, HOOKS, standIn.getName(), standIn.getDesc(), false);
    }
  }

  /** Covers method references, such as {@code System::exit}. */
  @Override
  public void visitInvokeDynamicInsn(
      String name, String descriptor, Handle bootstrap, Object... arguments) {
    Object[] guarded = Arrays.stream(arguments).map(Instrumenter::guardConstant).toArray();
    super.visitInvokeDynamicInsn(name, descriptor, bootstrap, guarded);
  }

  @Override
  public void visitMaxs(int stack, int locals) {
    super.visitMaxs(stack + 1, locals);
  }

  private void pollIfBackward(Label target, Label... others) {
    if (passed.contains(target) || Arrays.stream(others).anyMatch(passed::contains)) {
      poll();
    }
  }

  private void poll() {
    super.visitLdcInsn(CHECKPOINT);
    super.visitMethodInsn(Opcodes.INVOKEINTERFACE, "java/lang/Runnable", "run", "()V", true);
  }

  private static Object guardConstant(Object constant) {
    Handle standIn =
        constant instanceof Handle handle ? standInFor(handle.getOwner(), handle.getName()) : null;
    return standIn == null ? constant : standIn;
  }

  private static @Nullable Handle standInFor(String owner, String name) {
    return switch (owner + "." + name) {
      case "java/lang/System.exit" -> hook("exit", "(I)V");
      case "java/lang/Runtime.exit", "java/lang/Runtime.halt" ->
          hook("exit", "(Ljava/lang/Runtime;I)V");
      default -> null;
    };
  }

  public static Handle hook(String name, String descriptor) {
    return new Handle(Opcodes.H_INVOKESTATIC, HOOKS, name, descriptor, false);
  }
}
