package passbook.frontend.jvm;

import static org.objectweb.asm.Opcodes.*;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import passbook.graph.CallTarget;
import passbook.graph.Detail;
import passbook.graph.Method;
import passbook.graph.Types;
import passbook.graph.ValueType;

/** Finds the one method that a call can reach, if it is short and may lose its own frame. */
final class InlineTargets {
  private static final int MOST_INSTRUCTIONS = 35;
  private static final String CALLER_SENSITIVE = "Ljdk/internal/reflect/CallerSensitive;";

  /** A method and the class that declares it. */
  private record Declared(ClassNode owner, MethodNode method) {
    boolean has(int flags) {
      return (method.access & flags) != 0;
    }

    String packageName() {
      return owner.name.substring(0, owner.name.lastIndexOf('/') + 1);
    }

    boolean isCallerSensitive() {
      return method.visibleAnnotations != null
          && method.visibleAnnotations.stream()
              .anyMatch(annotation -> annotation.desc.equals(CALLER_SENSITIVE));
    }
  }

  private final Classes classes;
  private final Hierarchy hierarchy;

  InlineTargets(Classes classes, Hierarchy hierarchy) {
    this.classes = classes;
    this.hierarchy = hierarchy;
  }

  Optional<CallTarget> of(Method caller, Detail.Call call, ValueType receiver) {
    Method named = call.method();
    Declared target = lookUp(named.owner(), named.name(), named.descriptor());
    if (call.dispatch() == Detail.Dispatch.VIRTUAL
        && (target == null || !target.has(ACC_PRIVATE | ACC_FINAL))) {
      target = select(named, target, receiver);
    }
    if (target == null || target.has(ACC_STATIC) != named.isStatic()) {
      return Optional.empty();
    }
    Method method =
        new Method(target.owner().name, named.name(), named.descriptor(), named.isStatic());
    return mayInline(target, method)
        ? Optional.of(new CallTarget(method, hierarchy.mayInitialize(caller, method.owner())))
        : Optional.empty();
  }

  /** The override that every possible receiver has; null if they may differ. */
  private @Nullable Declared select(Method named, @Nullable Declared resolved, ValueType receiver) {
    String known = Types.internalName(receiver.descriptor());
    boolean knownIsLeaf = receiver.exact() || isFinal(known);
    String start = isFinal(named.owner()) ? named.owner() : known;
    Declared found = lookUp(start, named.name(), named.descriptor());
    if (found == null
        || found.has(ACC_PRIVATE)
        || (resolved != null && !overrides(found, resolved))) {
      return null;
    }
    return knownIsLeaf || isFinal(start) || found.has(ACC_FINAL) ? found : null;
  }

  private static boolean overrides(Declared lower, Declared upper) {
    return upper.has(ACC_PUBLIC | ACC_PROTECTED) || lower.packageName().equals(upper.packageName());
  }

  private boolean isFinal(String className) {
    ClassNode type = className.startsWith("[") ? null : classes.outline(className);
    return type != null && (type.access & ACC_FINAL) != 0;
  }

  private @Nullable Declared lookUp(String className, String name, String descriptor) {
    if (className.isEmpty() || className.startsWith("[")) {
      return null;
    }
    for (ClassNode type : hierarchy.ancestry(className).orElse(List.of())) {
      MethodNode method = classes.declared(type, name, descriptor);
      if (method != null) {
        return new Declared(type, method);
      }
    }
    return null;
  }

  /** The collector changes a reference object behind its code's back, so those stay calls. */
  private boolean mayInline(Declared target, Method method) {
    if (target.has(ACC_SYNCHRONIZED | ACC_NATIVE | ACC_ABSTRACT)
        || target.isCallerSensitive()
        || method.name().startsWith("<")
        || method.owner().startsWith("java/lang/ref/")) {
      return false;
    }
    MethodNode code = classes.code(method);
    if (code == null) {
      return false;
    }
    int size = 0;
    for (AbstractInsnNode instruction : code.instructions) {
      size += instruction.getOpcode() < 0 ? 0 : 1;
      if (size > MOST_INSTRUCTIONS
          || (instruction instanceof MethodInsnNode call && asksWhoCalls(call))) {
        return false;
      }
    }
    return true;
  }

  private boolean asksWhoCalls(MethodInsnNode call) {
    Declared callee = lookUp(call.owner, call.name, call.desc);
    return callee != null && callee.isCallerSensitive();
  }
}
