package passbook.run;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles.Lookup;
import java.lang.invoke.MethodType;
import java.util.Set;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import passbook.graph.Method;

/**
 * Makes a reflective call from inside the caller's nest. Reflection judges access by who calls it,
 * and the stand-in that JDK 17 puts behind a method handle cannot see private members.
 */
final class Nestmate {
  private static final Set<String> REFLECTION =
      Set.of(
          "java/lang/reflect/Field", "java/lang/reflect/Method", "java/lang/reflect/Constructor");

  private Nestmate() {}

  static boolean isNeededFor(Method callee) {
    return !callee.isStatic() && REFLECTION.contains(callee.owner());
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
