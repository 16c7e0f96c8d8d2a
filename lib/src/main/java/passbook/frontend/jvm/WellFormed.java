package passbook.frontend.jvm;

import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LocalVariableNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.MultiANewArrayInsnNode;
import org.objectweb.asm.tree.TryCatchBlockNode;
import org.objectweb.asm.tree.TypeInsnNode;
import passbook.frontend.jvm.translate.DebugInfo;
import passbook.graph.text.Descriptors;
import passbook.source.Internal;

/** Checks the names and descriptors in a class, which ASM passes on unchecked, or as null. */
@Internal
public final class WellFormed {
  private WellFormed() {}

  static boolean declarations(ClassNode type) {
    return Descriptors.isClassName(type.name)
        && (type.superName == null || Descriptors.isClassName(type.superName))
        && type.interfaces.stream().allMatch(Descriptors::isClassName)
        && type.fields.stream().allMatch(field -> isField(field.name, field.desc))
        && type.methods.stream().allMatch(method -> isMethod(method.name, method.desc));
  }

  static boolean code(MethodNode method) {
    for (AbstractInsnNode instruction : method.instructions) {
      if (!instruction(instruction)) {
        return false;
      }
    }
    for (TryCatchBlockNode handler : method.tryCatchBlocks) {
      if (handler.type != null && !Descriptors.isClassName(handler.type)) {
        return false;
      }
    }
    for (LocalVariableNode variable : DebugInfo.variablesOf(method)) {
      if (variable.name == null) {
        return false;
      }
    }
    return true;
  }

  private static boolean instruction(AbstractInsnNode instruction) {
    if (instruction instanceof FieldInsnNode field) {
      return Descriptors.isClassName(field.owner) && isField(field.name, field.desc);
    } else if (instruction instanceof MethodInsnNode call) {
      return Descriptors.isClassOrArray(call.owner) && isMethod(call.name, call.desc);
    } else if (instruction instanceof TypeInsnNode use) {
      return Descriptors.isClassOrArray(use.desc);
    } else if (instruction instanceof MultiANewArrayInsnNode array) {
      return Descriptors.isValueType(array.desc);
    } else if (instruction instanceof InvokeDynamicInsnNode call) {
      return isMethod(call.name, call.desc);
    }
    return true;
  }

  public static boolean isField(String name, String descriptor) {
    return Descriptors.isName(name) && Descriptors.isValueType(descriptor);
  }

  public static boolean isMethod(String name, String descriptor) {
    return Descriptors.isName(name) && Descriptors.isMethodType(descriptor);
  }
}
