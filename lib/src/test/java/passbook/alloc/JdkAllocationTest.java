package passbook.alloc;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import passbook.experiment.Pipeline;
import passbook.frontend.jvm.JavaProgram;
import passbook.graph.Graph;
import passbook.graph.Schedule;
import passbook.lir.Allocation;
import passbook.lir.Machine;
import passbook.source.SourceText;
import passbook.verify.RegisterVerdict;
import passbook.verify.SymbolicVerifier;

class JdkAllocationTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "java/util/HashMap",
        "java/util/concurrent/ConcurrentHashMap",
        "java/math/BigDecimal",
        "java/io/ObjectInputStream",
        "java/lang/Math"
      })
  void everyMethodVerifiesAndParsesBack(String className) {
    JavaProgram program = JavaProgram.jdk();
    List<Graph> graphs =
        program.methodsOf(className).stream()
            .flatMap(method -> program.graph(method).stream())
            .toList();
    assertThat(graphs).hasSizeGreaterThan(20);
    for (Graph graph : graphs) {
      Schedule schedule = Pipeline.schedule(graph);
      for (Machine machine :
          List.of(
              Machine.generic(3),
              Machine.generic(4),
              Machine.generic(16),
              Machine.x86(),
              Machine.riscV())) {
        RegisterVerdict verdict = SymbolicVerifier.verify(LinearScan.allocate(schedule, machine));
        assertThat(verdict.findings()).as(() -> machine + ", " + verdict).isEmpty();
      }
      String text = LinearScan.allocate(schedule, Machine.x86()).toString();
      assertThat(Allocation.parse(new SourceText("printed", text), Machine.x86()))
          .hasToString(text);
    }
  }
}
