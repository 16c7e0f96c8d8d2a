package passbook.frontend.jvm;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;
import passbook.graph.Method;

/** Finds class files, the user's first and then the JDK's, and reads them without running them. */
final class Classes {
  private final ClassSource source;
  private final Map<String, Optional<ClassNode>> outlines = new ConcurrentHashMap<>();
  private final Map<String, Optional<ClassNode>> withCode = new ConcurrentHashMap<>();
  private final Map<ClassNode, Map<String, List<MethodNode>>> methodsByName =
      new ConcurrentHashMap<>();
  private final Map<String, Boolean> inJdk = new ConcurrentHashMap<>();

  Classes(ClassSource source) {
    this.source = source;
  }

  /** A class with its members, though perhaps not their code; null if it is missing. */
  @Nullable ClassNode outline(String name) {
    return outlines.computeIfAbsent(name, this::readOutline).orElse(null);
  }

  private Optional<ClassNode> readOutline(String name) {
    Optional<ClassNode> whole = withCode.getOrDefault(name, Optional.empty());
    return whole.or(() -> read(name, ClassReader.SKIP_CODE));
  }

  @Nullable MethodNode code(Method method) {
    ClassNode owner =
        withCode
            .computeIfAbsent(method.owner(), key -> read(key, ClassReader.SKIP_FRAMES))
            .orElse(null);
    MethodNode found = owner == null ? null : declared(owner, method.name(), method.descriptor());
    return found == null || found.instructions.size() == 0 ? null : found;
  }

  boolean isInJdk(String name) {
    return inJdk.computeIfAbsent(name, SystemClasses::isInJdk);
  }

  private Optional<ClassNode> read(String name, int flags) {
    return source
        .bytes(name)
        .or(() -> SystemClasses.bytes(name))
        .map(bytes -> ClassParser.parse(name + ".class", bytes, flags));
  }

  @Nullable MethodNode declared(ClassNode owner, String name, String descriptor) {
    Map<String, List<MethodNode>> byName =
        methodsByName.computeIfAbsent(
            owner,
            type -> type.methods.stream().collect(Collectors.groupingBy(method -> method.name)));
    for (MethodNode method : byName.getOrDefault(name, List.of())) {
      if (method.desc.equals(descriptor)) {
        return method;
      }
    }
    return null;
  }
}
