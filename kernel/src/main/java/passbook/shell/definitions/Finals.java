package passbook.shell.definitions;

import com.sun.source.tree.VariableTree;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;
import passbook.shell.edit.Revision;

/**
 * Makes a top-level {@code final} count, which JShell ignores.
 *
 * <p>A variable is a plain static field of its wrapper, and runs as one. But in the {@link
 * ShadowWrappers} javac finds a copy of the wrapper in which the field is final, and has its value
 * if that is a constant.
 */
public final class Finals {
  /** What {@code ICONST_M1} and the instructions after it push. */
  private static final List<Object> SHORT_CONSTANTS =
      List.of(-1, 0, 1, 2, 3, 4, 5, 0L, 1L, 0f, 1f, 2f, 0d, 1d);

  /** A final variable, with its value if it is a constant. */
  record Final(String name, String descriptor, Optional<Object> value) {}

  private final Map<String, Final> byName = new LinkedHashMap<>();
  private final ShadowWrappers shadows;

  public Finals(ShadowWrappers shadows) {
    this.shadows = shadows;
  }

  /** A final without an initialiser has yet to be assigned, so it stays a plain variable. */
  public static boolean isFinal(VariableTree variable) {
    return variable.getModifiers().getFlags().contains(Modifier.FINAL)
        && variable.getInitializer() != null;
  }

  /**
   * Takes a variable that has just been declared.
   *
   * @return whether code that uses it now means something else
   */
  synchronized boolean declare(String name, boolean isFinal, Revision wrapper) {
    Final before = byName.remove(name);
    if (isFinal) {
      ClassNode type = read(wrapper);
      byName.put(name, new Final(name, fieldOf(type, name).desc, constantIn(type, name)));
    }
    Final after = byName.get(name);
    return (before == null || after == null)
        ? !Objects.equals(before, after)
        : !before.value().equals(after.value());
  }

  /** Oldest first. */
  synchronized List<Final> all() {
    return List.copyOf(byName.values());
  }

  /** Takes the wrappers that hold the variables now, by the variables' names. */
  synchronized void showToJavac(Map<String, Revision> wrappers) {
    List<ClassNode> made = new ArrayList<>();
    for (Final variable : byName.values()) {
      Revision wrapper = wrappers.get(variable.name());
      if (wrapper != null) {
        ClassNode copy = read(wrapper);
        FieldNode field = fieldOf(copy, variable.name());
        field.access |= Opcodes.ACC_FINAL;
        field.value =
            variable.value().filter(value -> field.desc.equals(variable.descriptor())).orElse(null);
        made.add(copy);
      }
    }
    shadows.replace(made);
  }

  /**
   * javac has folded a constant initialiser to one instruction, whose result is stored and read.
   */
  private static Optional<Object> constantIn(ClassNode wrapper, String name) {
    if (!fieldOf(wrapper, name).desc.matches(".|Ljava/lang/String;")) {
      return Optional.empty();
    }
    for (MethodNode method : wrapper.methods) {
      List<AbstractInsnNode> code =
          Stream.of(method.instructions.toArray()).filter(step -> step.getOpcode() >= 0).toList();
      if (method.name.startsWith("do_it")
          && code.size() > 2
          && code.get(1) instanceof VarInsnNode
          && code.get(2) instanceof VarInsnNode) {
        return Optional.ofNullable(pushedBy(code.get(0)));
      }
    }
    return Optional.empty();
  }

  private static @Nullable Object pushedBy(AbstractInsnNode step) {
    if (step instanceof LdcInsnNode load) {
      return load.cst;
    } else if (step instanceof IntInsnNode push) {
      return push.operand;
    }
    int index = step.getOpcode() - Opcodes.ICONST_M1;
    return index >= 0 && index < SHORT_CONSTANTS.size() ? SHORT_CONSTANTS.get(index) : null;
  }

  private static FieldNode fieldOf(ClassNode wrapper, String name) {
    return wrapper.fields.stream()
        .filter(field -> field.name.equals(name))
        .findFirst()
        .orElseThrow();
  }

  private static ClassNode read(Revision wrapper) {
    ClassNode type = new ClassNode();
    new ClassReader(wrapper.classFiles().get(wrapper.wrapper())).accept(type, 0);
    return type;
  }
}
