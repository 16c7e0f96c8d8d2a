package passbook.run;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles.Lookup;
import java.lang.invoke.MethodType;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import passbook.graph.Method;
import passbook.source.PassbookException;

/**
 * Makes calls from inside the caller's nest, for the parts of the JDK that look at the stack.
 * Reflection judges access by who calls it, and the stand-in that JDK 17 puts behind a method
 * handle cannot see private members. Deserialisation finds classes through the loader of the
 * nearest frame.
 */
final class Nestmate {
  private static final Set<String> REFLECTION =
      Set.of(
          "java/lang/reflect/Field", "java/lang/reflect/Method", "java/lang/reflect/Constructor");

  private static final Method INVOKE_EXACT =
      new Method(
          "java/lang/invoke/MethodHandle",
          "invokeExact",
          "([Ljava/lang/Object;)Ljava/lang/Object;",
          false);

  private static final ClassValue<MethodHandle> RELAYS =
      new ClassValue<>() {
        @Override
        protected MethodHandle computeValue(Class<?> caller) {
          try {
            return calling(INVOKE_EXACT, Jvm.TRUSTED.in(caller));
          } catch (ReflectiveOperationException refused) {
            throw new PassbookException("cannot make calls for " + caller.getName(), refused);
          }
        }
      };

  private Nestmate() {}

  static boolean isNeededFor(Method callee) {
    return !callee.isStatic() && REFLECTION.contains(callee.owner());
  }

  /** A handle from {@code Object[]} to {@code Object}, called from a frame of a class's loader. */
  static MethodHandle relayed(MethodHandle handle, @Nullable Class<?> caller) {
    return caller == null || caller.getClassLoader() == null
        ? handle
        : RELAYS.get(caller).bindTo(handle);
  }

  static MethodHandle calling(Method callee, Lookup caller) throws ReflectiveOperationException {
    String descriptor = "(" + String.join("", callee.parameterTypes()) + ")" + callee.resultType();
    ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
    writer.visit(
        Opcodes.V17,
        Opcodes.ACC_FINAL,
        Type.getInternalName(caller.lookupClass()) + "$Caller",
        null,
        "java/lang/Object",
        null);
    MethodVisitor body = writer.visitMethod(Opcodes.ACC_STATIC, "call", descriptor, null, null);
    int local = 0;
    for (Type parameter : Type.getArgumentTypes(descriptor)) {
      body.visitVarInsn(parameter.getOpcode(Opcodes.ILOAD), local);
      local += parameter.getSize();
    }
    body.visitMethodInsn(
        Opcodes.INVOKEVIRTUAL, callee.owner(), callee.name(), callee.descriptor(), false);
    body.visitInsn(Type.getReturnType(descriptor).getOpcode(Opcodes.IRETURN));
    body.visitMaxs(0, 0);
    Lookup nestmate =
        caller.defineHiddenClass(writer.toByteArray(), true, Lookup.ClassOption.NESTMATE);
    return nestmate.findStatic(
        nestmate.lookupClass(), "call", MethodType.fromMethodDescriptorString(descriptor, null));
  }
}
