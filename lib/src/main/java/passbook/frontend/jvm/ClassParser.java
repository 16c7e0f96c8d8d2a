package passbook.frontend.jvm;

import java.nio.ByteBuffer;
import java.util.Objects;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.JSRInlinerAdapter;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;
import passbook.source.InputException;

/** Turns the bytes of a class file, which may be damaged, into ASM's tree. */
final class ClassParser {
  private static final int MAGIC = 0xCAFEBABE;
  private static final int VERSION_OFFSET = 6;

  /** The class files of Java 17 have version 61. */
  private static final int VERSION_OF_JAVA_0 = 44;

  private ClassParser() {}

  /**
   * Parses a class.
   *
   * @param file names it in errors
   * @param flags what {@link ClassReader} may skip
   */
  static ClassNode parse(String file, byte[] bytes, int flags) {
    if (bytes.length < Integer.BYTES || ByteBuffer.wrap(bytes).getInt() != MAGIC) {
      throw new InputException(file, "not a class file");
    }
    ClassNode parsed = new SubroutineFreeClass();
    try {
      new BoundedReader(bytes).accept(parsed, flags);
    } catch (RuntimeException | AssertionError | StackOverflowError failure) {
      // ASM trusts its input, so any of these means a damaged file.
      boolean tooNew = String.valueOf(failure.getMessage()).startsWith("Unsupported class file");
      throw new InputException(
          file, tooNew ? tooNew(bytes) : "the class file is truncated or corrupt");
    }
    if (!WellFormed.declarations(parsed)) {
      throw new InputException(
          file, "the class file is corrupt: a name or a descriptor is not valid");
    }
    for (MethodNode method : parsed.methods) {
      if (method.instructions.size() > 0) {
        // ASM builds its index on first use, which threads must not share.
        method.instructions.get(0);
      }
    }
    return parsed;
  }

  private static String tooNew(byte[] bytes) {
    int java = ByteBuffer.wrap(bytes).getShort(VERSION_OFFSET) - VERSION_OF_JAVA_0;
    return "this class file is for Java "
        + java
        + ", which is newer than Passbook reads; compile it with javac --release 17";
  }

  /** Checks the length that an attribute claims before it makes room for it. */
  private static final class BoundedReader extends ClassReader {
    private final int size;

    BoundedReader(byte[] bytes) {
      super(bytes);
      size = bytes.length;
    }

    @Override
    public byte[] readBytes(int offset, int length) {
      return super.readBytes(Objects.checkFromIndexSize(offset, length, size), length);
    }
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
