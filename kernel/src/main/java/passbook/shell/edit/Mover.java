package passbook.shell.edit;

import java.lang.invoke.CallSite;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.Remapper;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import passbook.shell.edit.Outline.Code;
import passbook.shell.edit.Outline.Member;
import passbook.shell.runtime.Instrumenter;

/**
 * Writes the holder of a later {@link Revision}'s class. Its code no longer stands in the class
 * that it was compiled for, so it reaches private and inherited members through {@link
 * passbook.shell.runtime.Hooks#link}.
 */
final class Mover {
  private static final Handle LINK =
      Instrumenter.hook(
          "link",
          MethodType.methodType(
                  CallSite.class,
                  MethodHandles.Lookup.class,
                  String.class,
                  MethodType.class,
                  int.class,
                  Class.class,
                  Class.class)
              .toMethodDescriptorString());

  private final Revision revision;
  private final Outline outline;
  private final ClassNode type;
  private final List<MethodNode> bridges = new ArrayList<>();

  private Mover(Revision revision, ClassNode type) {
    this.revision = revision;
    this.outline = revision.outline();
    this.type = type;
  }

  static byte[] holder(Revision revision, ClassNode type) {
    return new Mover(revision, type).write();
  }

  /** A method's descriptor in terms of the classes that run. */
  static String running(Revision revision, String descriptor) {
    return runningNames(revision).mapMethodDesc(descriptor);
  }

  private static Remapper runningNames(Revision revision) {
    return new Remapper(Opcodes.ASM9) {
      @Override
      public String map(String name) {
        return revision.running(name);
      }
    };
  }

  private byte[] write() {
    for (MethodNode method : type.methods) {
      for (AbstractInsnNode step : method.instructions.toArray()) {
        AbstractInsnNode moved = moved(step);
        if (!moved.equals(step)) {
          method.instructions.set(step, moved);
        }
      }
    }
    ClassNode holder = revision.keeps(type.name) ? staticCopy() : type;
    holder.methods.addAll(bridges);
    if (type.name.equals(revision.wrapper())) {
      holder.nestMembers =
          revision.classFiles().keySet().stream().filter(name -> !revision.keeps(name)).toList();
    } else if (!revision.keeps(type.name)) {
      holder.nestHostClass = revision.name();
    }
    ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
    holder.accept(new ClassRemapper(writer, runningNames(revision)));
    return writer.toByteArray();
  }

  private ClassNode staticCopy() {
    ClassNode holder = new ClassNode();
    String name = revision.holder(type.name);
    holder.visit(type.version, Opcodes.ACC_SUPER, name, null, "java/lang/Object", null);
    // The running class may have had no assertion, and so lack this field.
    holder.visitField(Opcodes.ACC_STATIC, Outline.ASSERTIONS_OFF, "Z", null, null);
    for (MethodNode method : type.methods) {
      Member member = new Member(type.name, method.name, method.desc);
      Code code = outline.methods().get(member);
      if (code != null && code.movable()) {
        Member held = revision.held(member);
        // The running class's method, which calls this one, holds the lock if there is one.
        method.access = Opcodes.ACC_PUBLIC | Opcodes.ACC_STATIC;
        method.name = held.name();
        method.desc = held.descriptor();
        method.signature = null;
        method.parameters = null;
        holder.methods.add(method);
      }
    }
    return holder;
  }

  private AbstractInsnNode moved(AbstractInsnNode step) {
    if (step instanceof FieldInsnNode field) {
      if (field.name.equals(Outline.ASSERTIONS_OFF)) {
        field.owner = revision.holder(field.owner);
        return field;
      }
      boolean reads = step.getOpcode() == Opcodes.GETFIELD || step.getOpcode() == Opcodes.GETSTATIC;
      String access = reads ? "()" + field.desc : "(" + field.desc + ")V";
      return linked(step, new Member(field.owner, field.name, field.desc), access);
    } else if (step instanceof MethodInsnNode call && !call.name.equals("<init>")) {
      Member callee = new Member(call.owner, call.name, call.desc);
      if (!isCalledDirectly(callee)) {
        return linked(step, callee, call.desc);
      }
      Member held = revision.held(callee);
      return new MethodInsnNode(Opcodes.INVOKESTATIC, held.owner(), held.name(), held.descriptor());
    } else if (step instanceof InvokeDynamicInsnNode dynamic) {
      dynamic.bsmArgs = List.of(dynamic.bsmArgs).stream().map(this::movedConstant).toArray();
    }
    return step;
  }

  /** The running class may lack what javac made up. A recursion is spared the detour through it. */
  private boolean isCalledDirectly(Member callee) {
    Code code = outline.methods().get(callee);
    return code != null
        && revision.keeps(callee.owner())
        && (code.isMadeUp()
            || (callee.owner().equals(type.name)
                && code.movable()
                && outline.hasFlag(callee, Opcodes.ACC_STATIC)
                && !outline.hasFlag(callee, Opcodes.ACC_SYNCHRONIZED)));
  }

  /** A lambda's body is private, and so may be the target of a method reference. */
  private Object movedConstant(Object constant) {
    if (constant instanceof Handle handle && handle.getTag() >= Opcodes.H_INVOKEVIRTUAL) {
      Member method = new Member(handle.getOwner(), handle.getName(), handle.getDesc());
      if (isKeptPrivate(method) && !method.name().equals("<init>")) {
        boolean locks = outline.hasFlag(method, Opcodes.ACC_SYNCHRONIZED);
        Member held = locks ? bridgeTo(method) : revision.held(method);
        return new Handle(
            Opcodes.H_INVOKESTATIC, held.owner(), held.name(), held.descriptor(), false);
      }
    }
    return constant;
  }

  /** Adds a method that calls a private one by way of its running class, which takes the lock. */
  private Member bridgeTo(Member method) {
    String descriptor = revision.held(method).descriptor();
    int access = Opcodes.ACC_STATIC | Opcodes.ACC_SYNTHETIC;
    MethodNode bridge = new MethodNode(access, "bridge$" + bridges.size(), descriptor, null, null);
    Detours.loadArguments(bridge, descriptor);
    int call =
        outline.hasFlag(method, Opcodes.ACC_STATIC) ? Opcodes.INVOKESTATIC : Opcodes.INVOKEVIRTUAL;
    AbstractInsnNode step =
        new MethodInsnNode(call, method.owner(), method.name(), method.descriptor());
    bridge.instructions.add(linked(step, method, method.descriptor()));
    bridge.visitInsn(Type.getReturnType(descriptor).getOpcode(Opcodes.IRETURN));
    bridges.add(bridge);
    return new Member(revision.holder(type.name), bridge.name, descriptor);
  }

  private AbstractInsnNode linked(AbstractInsnNode step, Member member, String descriptor) {
    int opcode = step.getOpcode();
    if (!isKeptPrivate(member) && !needsSubclassRights(opcode, member)) {
      return step;
    }
    boolean isStatic =
        List.of(Opcodes.GETSTATIC, Opcodes.PUTSTATIC, Opcodes.INVOKESTATIC).contains(opcode);
    return new InvokeDynamicInsnNode(
        member.name(),
        isStatic ? descriptor : "(L" + member.owner() + ";" + descriptor.substring(1),
        LINK,
        opcode,
        Type.getObjectType(isKeptPrivate(member) ? member.owner() : type.name),
        Type.getObjectType(member.owner()));
  }

  private boolean isKeptPrivate(Member member) {
    return revision.keeps(member.owner()) && outline.hasFlag(member, Opcodes.ACC_PRIVATE);
  }

  /** A call through {@code super}, or the use of an inherited member, which may be protected. */
  private boolean needsSubclassRights(int opcode, Member member) {
    boolean inherited =
        member.owner().equals("java/lang/Object")
            ? member.name().equals("clone")
            : member.owner().equals(type.superName)
                || (member.owner().equals(type.name) && !outline.declares(member));
    return revision.keeps(type.name) && (opcode == Opcodes.INVOKESPECIAL || inherited);
  }
}
