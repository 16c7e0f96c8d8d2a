package passbook.shell.runtime;

import java.io.IOException;
import java.io.InputStream;
import java.lang.instrument.ClassDefinition;
import java.lang.instrument.Instrumentation;
import java.lang.instrument.UnmodifiableClassException;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * The Java agent of an installed kernel. It makes {@link Runtime#exit} and {@link Runtime#halt}
 * fail their caller, whether that is a library, reflection or a method handle. It is public only
 * for the JVM's sake.
 */
public final class ExitTrap {
  /** The JVM starts an agent on the thread that then runs {@code main}. */
  private static final Thread MAIN = Thread.currentThread();

  private ExitTrap() {}

  /** Sets the trap. On a JDK that refuses it, only a cell's direct calls are caught. */
  public static void premain(@Nullable String options, Instrumentation jvm) {
    try (InputStream original = Runtime.class.getResourceAsStream("Runtime.class")) {
      jvm.redefineClasses(new ClassDefinition(Runtime.class, trapped(new ClassReader(original))));
    } catch (IOException
        | ClassNotFoundException
        | UnmodifiableClassException
        | RuntimeException refused) {
      System.err.println("passbook: a library's System.exit will end this kernel: " + refused);
    }
  }

  /** Runs at the start of both methods, and returns only to the kernel's own main thread. */
  public static void check(int status) {
    if (!Thread.currentThread().equals(MAIN)) {
      Hooks.exit(status);
    }
  }

  private static byte[] trapped(ClassReader runtime) {
    ClassWriter writer = new ClassWriter(runtime, ClassWriter.COMPUTE_MAXS);
    runtime.accept(
        new ClassVisitor(Opcodes.ASM9, writer) {
          @Override
          public MethodVisitor visitMethod(
              int access, String name, String descriptor, String signature, String[] exceptions) {
            MethodVisitor method =
                super.visitMethod(access, name, descriptor, signature, exceptions);
            return name.equals("exit") || name.equals("halt") ? new CheckFirst(method) : method;
          }
        },
        0);
    return writer.toByteArray();
  }

  /** The JDK's classes cannot name ours, so the call goes through a method handle. */
  private static final class CheckFirst extends MethodVisitor {
    CheckFirst(MethodVisitor next) {
      super(Opcodes.ASM9, next);
    }

    @Override
    public void visitCode() {
      super.visitCode();
      call(Opcodes.INVOKESTATIC, MethodHandles.class, "publicLookup", MethodHandles.Lookup.class);
      call(Opcodes.INVOKESTATIC, ClassLoader.class, "getSystemClassLoader", ClassLoader.class);
      visitLdcInsn(ExitTrap.class.getName());
      call(Opcodes.INVOKEVIRTUAL, ClassLoader.class, "loadClass", Class.class, String.class);
      visitLdcInsn("check");
      visitLdcInsn(Type.getMethodType("(I)V"));
      call(
          Opcodes.INVOKEVIRTUAL,
          MethodHandles.Lookup.class,
          "findStatic",
          MethodHandle.class,
          Class.class,
          String.class,
          MethodType.class);
      visitVarInsn(Opcodes.ILOAD, 1);
      call(Opcodes.INVOKEVIRTUAL, MethodHandle.class, "invokeExact", void.class, int.class);
    }

    private void call(
        int opcode, Class<?> owner, String name, Class<?> result, Class<?>... parameters) {
      String descriptor = MethodType.methodType(result, parameters).toMethodDescriptorString();
      visitMethodInsn(opcode, Type.getInternalName(owner), name, descriptor, false);
    }
  }
}
