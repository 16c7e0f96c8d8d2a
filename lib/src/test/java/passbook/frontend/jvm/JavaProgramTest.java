package passbook.frontend.jvm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import passbook.TestFiles;
import passbook.experiment.GraphText;
import passbook.experiment.Pipeline;
import passbook.graph.Field;
import passbook.graph.Graph;
import passbook.graph.Method;
import passbook.graph.Opcode;
import passbook.graph.RefusedException;
import passbook.graph.Schedule;
import passbook.source.SourceText;
import passbook.verify.ScheduleChecker;

class JavaProgramTest {
  @Test
  void nodesKeepTheirLineAndVariable() {
    Graph graph =
        TestFiles.graphOf("static int f(Box box) {\n int count = box.a;\n return count;\n}");
    assertThat(graph.describeWithLine(graph.nodes(Opcode.LOAD).get(0)))
        .isEqualTo("count = box.a (line 3)");
  }

  @Test
  void anInheritedFieldIsNamedByItsDeclaringClass() {
    Graph graph =
        TestFiles.graphOf(
            "static class Crate extends Box {} static int f(Crate crate) { return crate.a; }");
    assertThat(graph.nodes(Opcode.LOAD).get(0).location())
        .isEqualTo(new Field("Demo$Box", "a", "I", false));
  }

  @Test
  void aStaticFinalFromNewIsAConstantThatNeedsNoCheck() {
    Graph graph =
        TestFiles.graphOf(
            "static final Box ONE = new Box(), MAYBE = ONE.next; static int f() { return ONE.a + MAYBE.a; }");
    assertThat(graph.nodes(Opcode.LOAD)).hasSize(2);
    assertThat(graph.nodes(Opcode.NULL_CHECK))
        .extracting(graph::describe)
        .containsExactly("null-check MAYBE");
  }

  @Test
  void standardOutputIsReadEachTime() {
    assertThat(TestFiles.graphOf("static Object f() { return System.out; }").nodes(Opcode.LOAD))
        .hasSize(1);
  }

  @Test
  void namesThatFitNoMethodOrSeveralSayWhatThereIs() {
    assertThatThrownBy(() -> JavaProgram.jdk().graph("HashMap.nowhere"))
        .hasMessageContainingAll("HashMap.nowhere", "hash");
    assertThatThrownBy(() -> JavaProgram.jdk().graph("Arrays.binarySearch0"))
        .hasMessageContaining("Arrays.binarySearch0(int[], int, int, int)");
    assertThat(JavaProgram.jdk().graph("java.util.HashMap.Node.getKey").method().owner())
        .isEqualTo("java/util/HashMap$Node");
  }

  @Test
  void aCompileErrorHasItsPlace() {
    assertThatThrownBy(
            () ->
                JavaProgram.compile(
                    new SourceText("A.java", "class A {\n\tint f() { return gone; }\n}")))
        .hasMessageStartingWith("A.java:2:19: cannot find symbol")
        .hasMessageContaining("gone");
  }

  @Test
  void anInvalidMethodIsRefusedByNameAndTheOthersGoThrough(@TempDir Path folder)
      throws IOException {
    ClassWriter writer = new ClassWriter(0);
    writer.visit(Opcodes.V17, 0, "Odd", null, "java/lang/Object", null);
    for (int first : List.of(Opcodes.IADD, Opcodes.ICONST_1)) {
      MethodVisitor method =
          writer.visitMethod(
              Opcodes.ACC_STATIC, first == Opcodes.IADD ? "bad" : "good", "()I", null, null);
      method.visitInsn(first);
      method.visitInsn(Opcodes.IRETURN);
      method.visitMaxs(1, 0);
    }
    JavaProgram program =
        JavaProgram.read(Files.write(folder.resolve("Odd.class"), writer.toByteArray()).toString());
    assertThatThrownBy(() -> program.graph("bad"))
        .isInstanceOf(RefusedException.class)
        .hasMessageContainingAll("Odd.bad", "runs empty");
    assertThat(program.graph("good").nodes(Opcode.RETURN)).hasSize(1);
  }

  @Test
  void everyMethodOfAJdkPackageIsScheduledLegallyAndReadsBackFromItsText() {
    JavaProgram program = JavaProgram.read("jrt:/java.base/java/util/concurrent");
    assertThat(program.methods()).hasSizeGreaterThan(1000);
    for (Method method : program.methods()) {
      Schedule schedule = Pipeline.schedule(program.graph(method).orElseThrow());
      assertThat(ScheduleChecker.check(schedule).messages()).as("%s", method).isEmpty();
      SourceText text = new SourceText("text", schedule.graph().toString());
      assertThat(GraphText.parse(text, program).only()).isEqualTo(schedule.graph());
    }
  }
}
