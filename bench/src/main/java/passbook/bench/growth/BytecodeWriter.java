package passbook.bench.growth;

import java.util.List;
import java.util.Optional;
import java.util.function.IntConsumer;
import java.util.stream.Stream;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import passbook.frontend.jvm.ClassSource;

/** Writes a class with one method, {@code static int run(Grown, Unsafe, int)}, and its fields. */
final class BytecodeWriter implements MethodWriter {
  private static final String CLASS = "Grown";
  private static final int OBJECT = 0;
  private static final int UNSAFE = 1;
  private static final int FIRST_VARIABLE = 2;
  private static final int HEADER_BYTES = 12;

  private final ClassWriter type = new ClassWriter(ClassWriter.COMPUTE_MAXS);
  private final MethodVisitor code;
  private int fields;

  private BytecodeWriter() {
    type.visit(Opcodes.V1_5, Opcodes.ACC_PUBLIC, CLASS, null, "java/lang/Object", null);
    code = type.visitMethod(Opcodes.ACC_STATIC, "run", "(LGrown;Lsun/misc/Unsafe;I)I", null, null);
  }

  static ClassSource classOf(MethodShape shape, int size) {
    BytecodeWriter writer = new BytecodeWriter();
    shape.write(writer, size);
    return new OneClass(writer.finish());
  }

  private byte[] finish() {
    load(0);
    code.visitInsn(Opcodes.IRETURN);
    code.visitMaxs(0, 0);
    for (int field = 0; field < fields; field++) {
      type.visitField(0, "field" + field, "I", null, null);
    }
    return type.toByteArray();
  }

  @Override
  public void add(int target, int left, int right) {
    load(left);
    load(right);
    code.visitInsn(Opcodes.IADD);
    store(target);
  }

  @Override
  public void read(int target, int field) {
    code.visitVarInsn(Opcodes.ALOAD, OBJECT);
    access(Opcodes.GETFIELD, field);
    store(target);
  }

  @Override
  public void write(int field, int source) {
    code.visitVarInsn(Opcodes.ALOAD, OBJECT);
    load(source);
    access(Opcodes.PUTFIELD, field);
  }

  @Override
  public void compareAndSwap(int field, int source) {
    code.visitVarInsn(Opcodes.ALOAD, UNSAFE);
    code.visitVarInsn(Opcodes.ALOAD, OBJECT);
    code.visitLdcInsn(HEADER_BYTES + (long) Integer.BYTES * field);
    code.visitInsn(Opcodes.ICONST_0);
    load(source);
    code.visitMethodInsn(
        Opcodes.INVOKEVIRTUAL,
        "sun/misc/Unsafe",
        "compareAndSwapInt",
        "(Ljava/lang/Object;JII)Z",
        false);
    code.visitInsn(Opcodes.POP);
  }

  @Override
  public void ifPositive(int variable, Runnable body) {
    Label end = new Label();
    load(variable);
    code.visitJumpInsn(Opcodes.IFLE, end);
    body.run();
    code.visitLabel(end);
  }

  @Override
  public void repeat(int variable, Runnable body) {
    Label start = new Label();
    code.visitLabel(start);
    body.run();
    load(variable);
    code.visitJumpInsn(Opcodes.IFGT, start);
  }

  @Override
  public void choose(int arms, IntConsumer arm) {
    Label end = new Label();
    Label[] starts = Stream.generate(Label::new).limit(arms).toArray(Label[]::new);
    load(0);
    code.visitTableSwitchInsn(0, arms - 1, end, starts);
    for (int index = 0; index < arms; index++) {
      code.visitLabel(starts[index]);
      arm.accept(index);
      code.visitJumpInsn(Opcodes.GOTO, end);
    }
    code.visitLabel(end);
  }

  private void load(int variable) {
    code.visitVarInsn(Opcodes.ILOAD, FIRST_VARIABLE + variable);
  }

  private void store(int variable) {
    code.visitVarInsn(Opcodes.ISTORE, FIRST_VARIABLE + variable);
  }

  private void access(int opcode, int field) {
    fields = Math.max(fields, field + 1);
    code.visitFieldInsn(opcode, CLASS, "field" + field, "I");
  }

  private static final class OneClass implements ClassSource {
    private final byte[] classFile;

    OneClass(byte[] classFile) {
      this.classFile = classFile;
    }

    @Override
    public List<String> classNames() {
      return List.of(CLASS);
    }

    @Override
    public Optional<byte[]> bytes(String className) {
      return className.equals(CLASS) ? Optional.of(classFile) : Optional.empty();
    }

    @Override
    public List<String> sourceLines(String className, String methodName, String descriptor) {
      return List.of();
    }

    @Override
    public Class<?> load(String className) throws ClassNotFoundException {
      return SYSTEM.load(className);
    }
  }
}
