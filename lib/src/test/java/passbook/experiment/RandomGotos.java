package passbook.experiment;

import static org.objectweb.asm.Opcodes.*;

import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;

/**
 * Bytecode in which any block may jump to any other, so that loops have several entries. The method
 * is {@code static int run(int[] a, int[] b, byte[] c, int x, int y)}. Each jump backwards burns
 * fuel, so it ends.
 */
final class RandomGotos {
  private static final int ARRAYS = 3;
  private static final int INTS = 5;
  private static final int FUEL = ARRAYS + INTS;

  private final Random random;
  private final MethodVisitor code;
  private final List<Label> blocks;
  private final Label exit = new Label();

  private RandomGotos(long seed, MethodVisitor code) {
    this.random = new Random(seed * 0x9E3779B97F4A7C15L);
    this.code = code;
    this.blocks = Stream.generate(Label::new).limit(3 + random.nextInt(7)).toList();
  }

  static byte[] classFile(String name, long seed) {
    ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_FRAMES);
    writer.visit(V17, ACC_PUBLIC, name, null, "java/lang/Object", null);
    new RandomGotos(seed, writer.visitMethod(ACC_STATIC, "run", "([I[I[BII)I", null, null))
        .method();
    return writer.toByteArray();
  }

  static Object[] arguments(int set) {
    int[] first = {5 + set, 18, -7, 40};
    int[] second = set % 2 == 0 ? new int[] {2, 61, 9 * set, -12} : first;
    return new Object[] {first, second, new byte[] {3, 14, -15, 92}, set, 11 - 3 * set};
  }

  private void method() {
    code.visitIntInsn(BIPUSH, 12);
    code.visitVarInsn(ISTORE, FUEL);
    for (int local = ARRAYS + 2; local < FUEL; local++) {
      code.visitVarInsn(ILOAD, ARRAYS + local % 2);
      code.visitVarInsn(ISTORE, local);
    }
    jumpFrom(-1);
    for (int block = 0; block < blocks.size(); block++) {
      block(block);
    }
    code.visitLabel(exit);
    code.visitInsn(ICONST_0);
    for (int local = ARRAYS; local < FUEL; local++) {
      code.visitIntInsn(BIPUSH, 31);
      code.visitInsn(IMUL);
      code.visitVarInsn(ILOAD, local);
      code.visitInsn(IADD);
    }
    code.visitInsn(IRETURN);
    code.visitMaxs(0, 0);
  }

  private void block(int block) {
    Label end = new Label();
    Label handler = new Label();
    boolean handled = random.nextInt(4) == 0;
    if (handled) {
      code.visitTryCatchBlock(blocks.get(block), end, handler, "java/lang/RuntimeException");
    }
    code.visitLabel(blocks.get(block));
    for (int left = 1 + random.nextInt(3); left > 0; left--) {
      statement(handled);
    }
    code.visitLabel(end);
    jumpFrom(block);
    if (handled) {
      code.visitLabel(handler);
      code.visitInsn(POP);
      jumpFrom(block);
    }
  }

  private void statement(boolean mayFail) {
    int array = random.nextInt(ARRAYS);
    boolean bytes = array == ARRAYS - 1;
    switch (random.nextInt(8)) {
      case 0, 1, 2 -> {
        element(array, mayFail);
        code.visitInsn(bytes ? BALOAD : IALOAD);
        code.visitVarInsn(ISTORE, anyInt());
      }
      case 3, 4, 5 -> {
        element(array, mayFail);
        arithmetic();
        code.visitInsn(bytes ? BASTORE : IASTORE);
      }
      case 6 -> {
        arithmetic();
        code.visitVarInsn(ISTORE, anyInt());
      }
      default -> {
        code.visitVarInsn(ALOAD, 0);
        arithmetic();
        code.visitMethodInsn(INVOKESTATIC, "java/util/Arrays", "fill", "([II)V", false);
      }
    }
  }

  private void element(int array, boolean mayFail) {
    code.visitVarInsn(ALOAD, array);
    if (mayFail || random.nextInt(4) == 0) {
      masked(mayFail ? 7 : 3);
    } else {
      code.visitInsn(ICONST_0 + random.nextInt(2));
    }
  }

  private void arithmetic() {
    code.visitVarInsn(ILOAD, anyInt());
    code.visitVarInsn(ILOAD, random.nextBoolean() ? FUEL : anyInt());
    code.visitInsn(List.of(IADD, ISUB, IXOR, IMUL).get(random.nextInt(4)));
  }

  private void masked(int mask) {
    code.visitVarInsn(ILOAD, anyInt());
    code.visitIntInsn(BIPUSH, mask);
    code.visitInsn(IAND);
  }

  /** Branches two or three ways. The last way leads to the next block, so that all are reached. */
  private void jumpFrom(int block) {
    Label[] ways = Stream.generate(Label::new).limit(1 + random.nextInt(2)).toArray(Label[]::new);
    Label onwards = block + 1 < blocks.size() ? blocks.get(block + 1) : exit;
    if (ways.length == 1) {
      masked(1);
      code.visitJumpInsn(IFEQ, onwards);
    } else {
      masked(3);
      code.visitTableSwitchInsn(0, 1, onwards, ways);
    }
    for (Label way : ways) {
      int target = random.nextInt(blocks.size());
      code.visitLabel(way);
      if (target <= block) {
        code.visitIincInsn(FUEL, -1);
        code.visitVarInsn(ILOAD, FUEL);
        code.visitJumpInsn(IFLE, exit);
      }
      code.visitJumpInsn(GOTO, blocks.get(target));
    }
  }

  private int anyInt() {
    return ARRAYS + random.nextInt(INTS);
  }
}
