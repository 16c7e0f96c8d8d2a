package passbook.frontend.jvm;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Map;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import passbook.graph.RefusedException;
import passbook.source.InputException;

/** Class files that ASM reads without complaint, and that no compiler would write. */
class WellFormedTest {
  private static byte[] classWith(String descriptor, Consumer<MethodVisitor> code) {
    ClassWriter writer = new ClassWriter(0);
    writer.visit(Opcodes.V17, 0, "Demo", null, "java/lang/Object", null);
    MethodVisitor method = writer.visitMethod(Opcodes.ACC_STATIC, "f", descriptor, null, null);
    code.accept(method);
    method.visitInsn(Opcodes.RETURN);
    method.visitMaxs(2, 2);
    return writer.toByteArray();
  }

  private static JavaProgram programOf(byte[] bytes) {
    return JavaProgram.of(new ClassFiles(Map.of("Demo", bytes)));
  }

  private static void assertRefused(Consumer<MethodVisitor> code, String reason) {
    JavaProgram program = programOf(classWith("()V", code));
    assertThatThrownBy(() -> program.graph("f"))
        .isInstanceOf(RefusedException.class)
        .hasMessageContaining(reason);
  }

  @ParameterizedTest
  @CsvSource({"(Q)V", "(V)V", "(La//b;)V", "(L;)V", "()VV", "()["})
  void aDamagedDeclarationRefusesTheClass(String descriptor) {
    byte[] bytes = classWith(descriptor, code -> {});
    assertThatThrownBy(() -> programOf(bytes).methods())
        .isInstanceOf(InputException.class)
        .hasMessageContaining("corrupt");
  }

  @ParameterizedTest
  @CsvSource({"a.b, x, I", "Box, x.y, I", "Box, x, Q", "Box, x, LBox", "Box, '', I"})
  void aDamagedInstructionRefusesItsMethod(String owner, String name, String descriptor) {
    assertRefused(
        code -> code.visitFieldInsn(Opcodes.GETSTATIC, owner, name, descriptor), "damaged");
  }

  @Test
  void aFieldThatIsUsedUnlikeItsDeclarationRefusesTheMethod() {
    assertRefused(
        code -> code.visitFieldInsn(Opcodes.GETSTATIC, "java/lang/Integer", "value", "I"),
        "the field Integer.value is not static");
    assertRefused(
        code -> {
          code.visitInsn(Opcodes.ACONST_NULL);
          code.visitFieldInsn(Opcodes.GETFIELD, "java/lang/Integer", "SIZE", "I");
        },
        "the field Integer.SIZE is static");
  }

  @Test
  void aDamagedConstantRefusesItsMethod() {
    Handle getter = new Handle(Opcodes.H_GETSTATIC, "Box", "x", "La//b;", false);
    assertRefused(code -> code.visitLdcInsn(getter), "damaged");
  }

  @ParameterizedTest
  @CsvSource({"2, 1", "1, 1"})
  void switchKeysThatDoNotRiseRefuseTheirMethod(int first, int second) {
    assertRefused(
        code -> {
          Label next = new Label();
          code.visitInsn(Opcodes.ICONST_0);
          code.visitLookupSwitchInsn(next, new int[] {first, second}, new Label[] {next, next});
          code.visitLabel(next);
        },
        "the keys of a switch do not rise");
  }
}
