package passbook.frontend.jvm;

import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.JSRInlinerAdapter;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;
import passbook.graph.Method;
import passbook.source.InputException;

/** Finds class files, the user's first and then the JDK's, and reads them without running them. */
final class Classes {
  private final ClassSource source;
  private final Map<String, Optional<ClassNode>> outlines = new ConcurrentHashMap<>();
  private final Map<String, Optional<ClassNode>> withCode = new ConcurrentHashMap<>();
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
        .map(bytes -> parse(name + ".class", bytes, flags));
  }

  static ClassNode parse(String file, byte[] bytes, int flags) {
    if (bytes.length < 4 || java.nio.ByteBuffer.wrap(bytes).getInt() != 0xCAFEBABE) {
      throw new InputException(file, "not a class file");
    }
    ClassNode parsed = new SubroutineFreeClass();
    try {
      new ClassReader(bytes).accept(parsed, flags);
    } catch (RuntimeException | StackOverflowError | OutOfMemoryError e) {
      // ASM trusts its input, so any of these means a damaged file.
      String message = String.valueOf(e.getMessage());
      throw new InputException(
          file,
          message.startsWith("Unsupported class file")
              ? message
              : "the class file is truncated or corrupt");
    }
    if (!WellFormed.declarations(parsed)) {
      throw new InputException(
          file, "the class file is corrupt: a name or a descriptor is not valid");
    }
    for (MethodNode method : parsed.methods) {
      if (method.instructions.size() > 0) {
        method.instructions.get(
            0); // ASM builds its index on first use, which threads must not share.
      }
    }
    return parsed;
  }

  static @Nullable MethodNode declared(ClassNode owner, String name, String descriptor) {
    for (MethodNode method : owner.methods) {
      if (method.name.equals(name) && method.desc.equals(descriptor)) {
        return method;
      }
    }
    return null;
  }

  /** Before Java 6, {@code finally} was a subroutine. Those are copied to their callers. */
  private static final class SubroutineFreeClass extends ClassNode {
    SubroutineFreeClass() {
      super(Opcodes.ASM9);
    }

    @Override
    public MethodVisitor visitMethod(
        int access, String name, String descriptor, String signature, String[] exceptions) {
      MethodVisitor method = super.visitMethod(access, name, descriptor, signature, exceptions);
      return (version & 0xFFFF) > Opcodes.V1_6
          ? method
          : new JSRInlinerAdapter(method, access, name, descriptor, signature, exceptions);
    }
  }
}
