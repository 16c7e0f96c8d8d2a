package passbook.shell.runtime;

import com.sun.source.tree.VariableTree;
import java.lang.reflect.Field;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import javax.lang.model.element.Modifier;
import jdk.jshell.spi.ExecutionControl.ClassBytecodes;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldNode;
import passbook.shell.definitions.WrapperNames;

/**
 * Keeps the values of variables that JShell moves.
 *
 * <p>A variable is a static field of a wrapper class. JShell replaces the wrapper, and so loses the
 * value, whenever a name in its declaration is declared again: after {@code var s = schedule(g)}, a
 * new {@code g} would make {@code s} null. Here the value follows, unless its type has changed.
 */
public final class Variables {
  private final CellLoader loader;
  private final Map<String, String> wrappers = new ConcurrentHashMap<>();
  private final Map<String, String> newWrappers = new HashMap<>();
  private final Set<String> lost = new HashSet<>();
  private final Set<String> volatiles = new HashSet<>();

  public Variables(CellLoader loader) {
    this.loader = loader;
  }

  /**
   * Takes a variable that JShell is about to compile, and says whether it became or ceased to be
   * volatile.
   */
  public boolean declare(VariableTree variable) {
    String name = variable.getName().toString();
    return variable.getModifiers().getFlags().contains(Modifier.VOLATILE)
        ? volatiles.add(name)
        : volatiles.remove(name);
  }

  /** JShell leaves {@code volatile} out of a wrapper, and the JIT and the scheduler must see it. */
  ClassBytecodes withVolatiles(ClassBytecodes compiled) {
    if (volatiles.isEmpty() || !WrapperNames.isWrapper(compiled.name().replace('.', '/'))) {
      return compiled;
    }
    ClassNode wrapper = new ClassNode();
    new ClassReader(compiled.bytecodes()).accept(wrapper, 0);
    wrapper.fields.stream()
        .filter(field -> volatiles.contains(field.name))
        .forEach(field -> field.access |= Opcodes.ACC_VOLATILE);
    ClassWriter writer = new ClassWriter(0);
    wrapper.accept(writer);
    return new ClassBytecodes(compiled.name(), writer.toByteArray());
  }

  /** Notes which variables a class file holds, if it is a wrapper's. */
  void notice(ClassBytecodes compiled) {
    String name = compiled.name().replace('.', '/');
    if (WrapperNames.isWrapper(name)) {
      ClassNode outline = new ClassNode();
      new ClassReader(compiled.bytecodes()).accept(outline, ClassReader.SKIP_CODE);
      for (FieldNode field : outline.fields) {
        if ((field.access & Opcodes.ACC_SYNTHETIC) == 0) {
          newWrappers.put(field.name, name);
        }
      }
    }
  }

  /** Moves values into the wrappers that were noticed. JShell must have done compiling. */
  void carryOver() {
    newWrappers.forEach(
        (variable, wrapper) -> {
          String previous = wrappers.put(variable, wrapper);
          if (previous == null || copy(field(previous, variable), field(wrapper, variable))) {
            lost.remove(variable);
          } else {
            lost.add(variable);
          }
        });
    newWrappers.clear();
  }

  /** Whether a variable's last move left its value behind. */
  public boolean hasLostValue(String variable) {
    return lost.contains(variable);
  }

  public boolean isNull(String variable) {
    String wrapper = wrappers.get(variable);
    try {
      return wrapper != null && field(wrapper, variable).get(null) == null;
    } catch (IllegalAccessException unexpected) {
      throw new LinkageError("cannot read " + variable, unexpected);
    }
  }

  /** Sets a variable, unless it is a primitive. */
  public void assign(String variable, @Nullable Object value) {
    Field field = field(Objects.requireNonNull(wrappers.get(variable)), variable);
    try {
      if (!field.getType().isPrimitive()) {
        field.set(null, value);
      }
    } catch (IllegalAccessException unexpected) {
      throw new LinkageError("cannot set " + variable, unexpected);
    }
  }

  private static boolean copy(Field from, Field to) {
    try {
      boolean sameType = from.getGenericType().equals(to.getGenericType());
      if (sameType) {
        to.set(null, from.get(null));
      }
      return sameType;
    } catch (IllegalAccessException unexpected) {
      throw new LinkageError("cannot copy " + to.getName(), unexpected);
    }
  }

  private Field field(String wrapper, String variable) {
    try {
      Field field = loader.running(wrapper).getDeclaredField(variable);
      field.setAccessible(true);
      return field;
    } catch (ReflectiveOperationException unexpected) {
      throw new LinkageError("JShell has no field for " + variable, unexpected);
    }
  }
}
