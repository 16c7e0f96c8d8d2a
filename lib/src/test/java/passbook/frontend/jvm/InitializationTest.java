package passbook.frontend.jvm;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.constant.ConstantDescs;
import java.lang.constant.DirectMethodHandleDesc;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.ConstantDynamic;
import org.objectweb.asm.Handle;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import passbook.experiment.Pipeline;
import passbook.experiment.Runs;
import passbook.graph.Graph;
import passbook.graph.Opcode;
import passbook.graph.Schedule;
import passbook.opt.Feature;
import passbook.schedule.Strategy;
import passbook.source.SourceText;

/**
 * Holds class initialisation (JVMS 5.5) against the JVM. Each initialiser adds a digit to a log.
 */
class InitializationTest {
  private static final String CLASSES =
      """
      class Log { static int log; static int add(int digit) { return log = 10 * log + digit; } }
      interface Coded { int C = Log.add(1); default int code() { return C; } }
      interface Bare { int B = Log.add(2); static int bare() { return 0; } }
      interface Hidden { int H = Log.add(3); private void hidden() {} }
      interface Between extends Coded { static int between() { return 0; } }
      class Direct implements Coded { static int n; static int get() { return n; } int own() { return C; } }
      class Indirect implements Between { static int n; }
      class Heir extends Direct { static int m; }
      class Plain implements Bare { static int n; }
      class Private implements Hidden { static int n; }
      class Base { static int base = Log.add(4); static int inherited() { return base; } }
      final class Leaf extends Base {
        static final int FIXED = Log.add(5), CONSTANT = 7;
        static int loose = 6;
        int fixed() { return FIXED; }
        int loose() { return loose; }
      }
      class Failing { static int n = Log.add(6) / Plain.n; static int get() { return 1; } }
      class Escapes {
        static Escapes escaped() { return (Escapes) Demo.kept; }
        static { Demo.kept = new Escapes(); Plain.n /= Plain.n; }
        int alive() { return 8; }
      }
      class Demo {
        static Object kept;
        static int test(Leaf none, int zero) {
          int before = Log.log, x = 0;
          %s
          return 1_000_000 * before + 1000 * x + Log.log;
        }
      }
      """;

  private static JavaProgram compile(String statements) {
    return JavaProgram.compile(new SourceText("Demo.java", CLASSES.formatted(statements)));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Direct.n = 1; Private.n = 1;",
        "x = Indirect.n;",
        "x = Heir.m;",
        "x = Direct.get();",
        "x = Plain.n + Between.between() + Leaf.CONSTANT + Leaf.inherited();",
        "x = Plain.B + Leaf.base;",
        "Log.add(9); x = new Leaf().fixed();",
        "if (none != null) x = none.fixed() + none.loose();",
        "if (zero > 0) x = new Leaf().fixed() + Leaf.loose;",
        "java.util.function.IntSupplier s = Direct::get; x = Log.log; s.getAsInt();",
        "for (int i = 0; i < 2; i++) try { x += Failing.n + Failing.get(); }"
            + " catch (ExceptionInInitializerError e) { x += 1; } catch (NoClassDefFoundError e) { x += 10; }",
        "try { Escapes.escaped(); } catch (LinkageError e) { x = ((Escapes) kept).alive(); }"
      })
  void runsTheInitialisersThatTheJvmRunsAndWhenItDoes(String statements) throws Exception {
    Class<?> demo = compile(statements).running().load("Demo");
    java.lang.reflect.Method test = demo.getDeclaredMethods()[0];
    test.setAccessible(true);
    Object expected = test.invoke(null, null, 0);
    for (Strategy strategy : List.of(Strategy.EARLIEST, Strategy.LATEST)) {
      Schedule schedule =
          Pipeline.schedule(compile(statements).graph("test"), strategy, Feature.INLINE);
      assertThat(Runs.run(schedule, null, 0).value()).as("%s", schedule).isEqualTo(expected);
    }
  }

  /** javac loads no dynamic constant, but tools that rewrite classes do. */
  @Test
  void aReadDoesNotPassADynamicConstant() {
    Handle add = new Handle(Opcodes.H_INVOKESTATIC, "Log", "add", "(I)I", false);
    DirectMethodHandleDesc invoke = ConstantDescs.BSM_INVOKE;
    Handle bootstrap =
        new Handle(
            invoke.refKind(),
            "java/lang/invoke/ConstantBootstraps",
            "invoke",
            invoke.lookupDescriptor(),
            false);
    ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
    writer.visit(Opcodes.V17, 0, "Log", null, "java/lang/Object", null);
    writer.visitField(Opcodes.ACC_STATIC, "log", "I", null, null);
    MethodVisitor code = writer.visitMethod(Opcodes.ACC_STATIC, "add", "(I)I", null, null);
    code.visitVarInsn(Opcodes.ILOAD, 0);
    code.visitInsn(Opcodes.DUP);
    code.visitFieldInsn(Opcodes.PUTSTATIC, "Log", "log", "I");
    code.visitInsn(Opcodes.IRETURN);
    code.visitMaxs(0, 0);
    code = writer.visitMethod(Opcodes.ACC_STATIC, "test", "()I", null, null);
    code.visitLdcInsn(new ConstantDynamic("seven", "I", bootstrap, add, 7));
    code.visitFieldInsn(Opcodes.GETSTATIC, "Log", "log", "I");
    code.visitInsn(Opcodes.IADD);
    code.visitInsn(Opcodes.IRETURN);
    code.visitMaxs(0, 0);
    Graph graph = JavaProgram.of(new ClassFiles(Map.of("Log", writer.toByteArray()))).graph("test");
    assertThat(graph.nodes(Opcode.CALL)).hasSize(1);
    assertThat(Runs.run(Pipeline.schedule(graph, Strategy.EARLIEST)).value()).isEqualTo(14);
  }

  @ParameterizedTest
  @CsvSource({
    "x = Direct.n;, Demo.test, 1",
    "x = Indirect.n;, Demo.test, 1",
    "x = Private.n;, Demo.test, 1",
    "x = Plain.n;, Demo.test, 0",
    ";, Direct.get, 0",
    ";, Direct.own, 1",
    ";, Coded.code, 1",
    ";, Leaf.loose, 0"
  })
  void onlyATouchThatMayRunAnInitialiserKills(String statements, String method, int count) {
    Graph graph = compile(statements).graph(method);
    assertThat(graph.nodes(Opcode.INITIALIZE)).hasSize(count);
  }
}
