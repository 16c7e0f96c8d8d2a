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

/**
 * Answers questions about inheritance. Where a class is missing, the answer is the cautious one.
 */
final class Hierarchy {
  /** A field and its access flags. */
  record DeclaredField(Field field, int access) {
    boolean has(int flag) {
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
  @Nullable DeclaredField field(String owner, String name, @Nullable String descriptor) {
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
        // The JVM searches interfaces before the superclass.
        if (type.superName != null) {
          pending.push(type.superName);
        }
        type.interfaces.forEach(pending::push);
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
   * Whether code in one class may run an initialiser by touching another. The JDK's initialisers do
   * not count, as they leave the program's own memory alone.
   */
  boolean mayInitialize(String from, String touched) {
    if (from.equals(touched) || classes.isInJdk(touched)) {
      return false;
    }
    List<ClassNode> running = ancestry(from).orElse(List.of());
    return ancestry(touched)
        .map(
            types ->
                types.stream().anyMatch(type -> !running.contains(type) && hasInitializer(type)))
        .orElse(true);
  }

  private boolean hasInitializer(ClassNode type) {
    return !classes.isInJdk(type.name) && classes.declared(type, "<clinit>", "()V") != null;
  }

  /** The fields of an object, inherited ones first; none if a class is missing. */
  List<Field> instanceFields(String className) {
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
