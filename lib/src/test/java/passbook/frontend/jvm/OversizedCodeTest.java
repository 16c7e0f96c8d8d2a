package passbook.frontend.jvm;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.objectweb.asm.Attribute;
import org.objectweb.asm.ByteVector;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.ConstantDynamic;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import passbook.frontend.jvm.translate.PoolEntries;
import passbook.graph.RefusedException;
import passbook.source.Limits;
import passbook.source.SourceText;

/** Small inputs that ask for much memory, stack or time. */
class OversizedCodeTest {
  @TempDir Path folder;

  @Test
  void sourceThatOverflowsTheCompilersStackIsRefused() {
    String sum = "(".repeat(50_000) + "1" + ")".repeat(50_000);
    assertThatThrownBy(
            () ->
                JavaProgram.compile(new SourceText("Deep.java", "int f() { return " + sum + "; }")))
        .hasMessageStartingWith("Deep.java: the code nests too deep");
    assertThatThrownBy(
            () ->
                JavaProgram.compile(
                    new SourceText("Deep.java", "class A { int a = " + sum + "; }")))
        .hasMessageStartingWith("Deep.java: the code nests too deep");
  }

  @Test
  void javaSourceHasALowerLimitThanOtherText() {
    SourceText source = new SourceText("Long.java", " ".repeat(Limits.JAVA_CHARACTERS + 1));
    assertThatThrownBy(() -> JavaProgram.compile(source))
        .hasMessageStartingWith("Long.java: larger than the limit of 2 MB");
  }

  @Test
  void aJarIsRefusedForTheSizesThatItDeclares() throws IOException {
    Path jar = jar(1, ".class");
    ByteBuffer bytes =
        ByteBuffer.wrap(Files.readAllBytes(jar)).order(java.nio.ByteOrder.LITTLE_ENDIAN);
    int directory = bytes.getInt(bytes.limit() - 6);
    Files.write(jar, bytes.putInt(directory + 24, Limits.UNPACKED_JAR_BYTES + 1).array());
    assertThatThrownBy(() -> JavaProgram.read(jar.toString()))
        .hasMessage(jar + ": its classes unpack to more than the limit of 128 MB");
  }

  @Test
  void aJarIsRefusedForItsEntries() throws IOException {
    Path jar = jar(Limits.JAR_ENTRIES + 1, ".txt");
    assertThatThrownBy(() -> JavaProgram.read(jar.toString()))
        .hasMessage(jar + ": it has more than the limit of 200000 entries");
  }

  @Test
  void anAttributeCannotClaimMoreThanTheFileHolds() {
    ClassWriter writer = new ClassWriter(0);
    writer.visit(Opcodes.V17, 0, "A", null, "java/lang/Object", null);
    writer.visitAttribute(
        new Attribute("Unknown") {
          @Override
          protected ByteVector write(
              ClassWriter owner, byte[] code, int length, int stack, int locals) {
            return new ByteVector();
          }
        });
    byte[] bytes = writer.toByteArray();
    ByteBuffer.wrap(bytes).putInt(bytes.length - Integer.BYTES, Integer.MAX_VALUE);
    assertThatThrownBy(() -> ClassParser.parse("A.class", bytes, 0))
        .hasMessage("A.class: the class file is truncated or corrupt");
  }

  @Test
  void aWideFrameOnManyBranchesIsRefused() {
    JavaProgram program =
        method(
            65_535,
            code -> {
              Label[] arms = Stream.generate(Label::new).limit(300).toArray(Label[]::new);
              code.visitInsn(Opcodes.ICONST_0);
              code.visitTableSwitchInsn(0, arms.length - 1, arms[0], arms);
              for (Label arm : arms) {
                code.visitLabel(arm);
                code.visitInsn(Opcodes.RETURN);
              }
            });
    assertRefused(program, "variables on open branches");
  }

  @Test
  void manyHandlersOverManyBlocksAreRefused() {
    JavaProgram program =
        method(
            0,
            code -> {
              Label[] starts = Stream.generate(Label::new).limit(700).toArray(Label[]::new);
              Label end = new Label();
              // Each block has one more outermost handler than the last, so no two share a test.
              for (int index = 0; index < starts.length; index++) {
                code.visitTryCatchBlock(starts[index], end, end, "E" + index);
              }
              for (Label start : starts) {
                code.visitLabel(start);
                code.visitMethodInsn(Opcodes.INVOKESTATIC, "A", "f", "()V", false);
              }
              code.visitLabel(end);
              code.visitInsn(Opcodes.RETURN);
            });
    assertRefused(program, "blocks and exception tests");
  }

  @Test
  void aConstantThatDoublesAtEachLevelIsRefused() {
    Handle bootstrap = new Handle(Opcodes.H_INVOKESTATIC, "A", "make", "()I", false);
    Object constant = 1;
    for (int level = 0; level < 60; level++) {
      constant = new ConstantDynamic("part", "I", bootstrap, constant, constant);
    }
    Object whole = constant;
    assertThatThrownBy(() -> PoolEntries.of(whole)).hasMessageEndingWith("parts in one constant");
  }

  private static void assertRefused(JavaProgram program, String limit) {
    assertThatThrownBy(() -> program.graph("f"))
        .isInstanceOf(RefusedException.class)
        .hasMessageEndingWith(limit);
  }

  private static JavaProgram method(int locals, Consumer<MethodVisitor> body) {
    ClassWriter writer = new ClassWriter(0);
    writer.visit(Opcodes.V17, 0, "A", null, "java/lang/Object", null);
    MethodVisitor code = writer.visitMethod(Opcodes.ACC_STATIC, "f", "()V", null, null);
    body.accept(code);
    code.visitMaxs(1, locals);
    return JavaProgram.of(new ClassFiles(Map.of("A", writer.toByteArray())));
  }

  private Path jar(int entries, String extension) throws IOException {
    Path jar = folder.resolve("big.jar");
    try (ZipOutputStream stream =
        new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(jar)))) {
      for (int index = 0; index < entries; index++) {
        ZipEntry empty = new ZipEntry(index + extension);
        empty.setMethod(ZipEntry.STORED);
        empty.setSize(0);
        empty.setCrc(0);
        stream.putNextEntry(empty);
      }
    }
    return jar;
  }
}
