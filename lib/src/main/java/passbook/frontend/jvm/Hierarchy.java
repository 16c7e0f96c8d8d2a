package passbook.frontend.jvm;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldNode;
import passbook.graph.Field;
import passbook.graph.Method;
import passbook.source.Internal;

/**
 * Answers questions about inheritance. Where a class is missing, the answer is the cautious one.
 */
@Internal
public final class Hierarchy {
  /** A field and its access flags. */
  public record DeclaredField(Field field, int access) {
    public boolean has(int flag) {
      return (access & flag) != 0;
    }
  }

  private record FieldReference(String owner, String name, @Nullable String descriptor) {}

  private final Classes classes;
  private final Map<String, Map<String, List<FieldNode>>> fieldsByName = new ConcurrentHashMap<>();
  private final Map<FieldReference, Optional<DeclaredField>> fields = new ConcurrentHashMap<>();
  private final Map<String, Optional<List<ClassNode>>> ancestries = new ConcurrentHashMap<>();

  Hierarchy(Classes classes) {
    this.classes = classes;
  }

  /** The field that a reference means; null if a missing class might declare it. */
  public @Nullable DeclaredField field(String owner, String name, @Nullable String descriptor) {
    return fields
        .computeIfAbsent(
            new FieldReference(owner, name, descriptor),
            key -> Optional.ofNullable(findField(owner, name, descriptor)))
        .orElse(null);
  }

  private List<FieldNode> declaredFields(ClassNode type, String name) {
    return fieldsByName
        .computeIfAbsent(
            type.name,
            unused -> type.fields.stream().collect(Collectors.groupingBy(field -> field.name)))
        .getOrDefault(name, List.of());
  }

  private @Nullable DeclaredField findField(
      String owner, String name, @Nullable String descriptor) {
    Deque<String> pending = new ArrayDeque<>(List.of(owner));
    Set<String> seen = new HashSet<>();
    while (!pending.isEmpty()) {
      ClassNode type = classes.outline(pending.pop());
      if (type == null) {
        return null;
      }
      for (FieldNode field : declaredFields(type, name)) {
        if (descriptor == null || field.desc.equals(descriptor)) {
          boolean isStatic = (field.access & Opcodes.ACC_STATIC) != 0;
          return new DeclaredField(new Field(type.name, name, field.desc, isStatic), field.access);
        }
      }
      if (seen.add(type.name)) {
        // The JVM searches interfaces, in their order, before the superclass.
        if (type.superName != null) {
          pending.push(type.superName);
        }
        new ArrayDeque<>(type.interfaces).descendingIterator().forEachRemaining(pending::push);
      }
    }
    return null;
  }

  /** A class and its superclasses, nearest first; empty if one of them is missing. */
  Optional<List<ClassNode>> ancestry(String name) {
    return ancestries.computeIfAbsent(name, this::findAncestry);
  }

  private Optional<List<ClassNode>> findAncestry(String name) {
    List<ClassNode> ancestry = new ArrayList<>();
    for (String next = name; next != null; next = ancestry.get(ancestry.size() - 1).superName) {
      ClassNode type = classes.outline(next);
      if (type == null || ancestry.contains(type)) {
        return Optional.empty();
      }
      ancestry.add(type);
    }
    return Optional.of(ancestry);
  }

  /**
   * Whether a method may run an initialiser by touching a class, after JVMS 5.5. A class brings
   * with it its superclass, and those of its superinterfaces, direct or not, that have code for
   * instances. An interface brings nothing. The JDK's initialisers do not count, as they leave the
   * program's own memory alone.
   */
  public boolean mayInitialize(Method from, String touched) {
    if (classes.isInJdk(touched)) {
      return false;
    }
    Set<String> begun = begunIn(from);
    if (begun.contains(touched)) {
      return false;
    }
    return ancestry(touched)
        .map(
            types ->
                types.stream()
                    .takeWhile(type -> !begun.contains(type.name) && !classes.isInJdk(type.name))
                    .anyMatch(type -> hasInitializer(type) || bringsInitializer(type, begun)))
        .orElse(true);
  }

  /**
   * The classes whose initialisation has begun whenever a method runs: its own and their
   * superclasses. No superinterface is among them, not even in its own default method, since a
   * superclass's initialiser comes first and can already call that.
   */
  private Set<String> begunIn(Method method) {
    ClassNode owner = classes.outline(method.owner());
    if (owner != null && isInterface(owner) && !method.isStatic()) {
      return Set.of();
    }
    Set<String> begun = new HashSet<>(Set.of(method.owner()));
    ancestry(method.owner()).orElse(List.of()).forEach(type -> begun.add(type.name));
    return begun;
  }

  /** Whether initialising a class may run the initialiser of one of its superinterfaces. */
  private boolean bringsInitializer(ClassNode type, Set<String> begun) {
    Deque<String> pending = new ArrayDeque<>(isInterface(type) ? List.of() : type.interfaces);
    Set<String> seen = new HashSet<>();
    while (!pending.isEmpty()) {
      String name = pending.pop();
      if (seen.add(name) && !classes.isInJdk(name)) {
        ClassNode above = classes.outline(name);
        if (above == null
            || (hasInitializer(above) && hasInstanceCode(above) && !begun.contains(name))) {
          return true;
        }
        pending.addAll(above.interfaces);
      }
    }
    return false;
  }

  private static boolean isInterface(ClassNode type) {
    return (type.access & Opcodes.ACC_INTERFACE) != 0;
  }

  private static boolean hasInstanceCode(ClassNode type) {
    return type.methods.stream()
        .anyMatch(method -> (method.access & (Opcodes.ACC_ABSTRACT | Opcodes.ACC_STATIC)) == 0);
  }

  private boolean hasInitializer(ClassNode type) {
    return classes.declared(type, "<clinit>", "()V") != null;
  }

  /** The fields of an object, inherited ones first; none if a class is missing. */
  public List<Field> instanceFields(String className) {
    List<Field> found = new ArrayList<>();
    for (ClassNode type : ancestry(className).orElse(List.of())) {
      found.addAll(
          0,
          type.fields.stream()
              .filter(field -> (field.access & Opcodes.ACC_STATIC) == 0)
              .map(field -> new Field(type.name, field.name, field.desc, false))
              .toList());
    }
    return found;
  }
}
