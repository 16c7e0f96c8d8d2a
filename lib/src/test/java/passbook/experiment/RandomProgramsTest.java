package passbook.experiment;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import passbook.alloc.LinearScan;
import passbook.experiment.programs.RandomProgram;
import passbook.experiment.programs.RandomPrograms;
import passbook.experiment.programs.RandomStatement;
import passbook.experiment.programs.RandomStatement.Clause;
import passbook.frontend.jvm.JavaProgram;
import passbook.graph.Schedule;
import passbook.lir.Machine;
import passbook.verify.SymbolicVerifier;

class RandomProgramsTest {
  private static final List<RandomProgram> PROGRAMS =
      LongStream.range(0, 40).mapToObj(RandomPrograms::generate).toList();

  @Test
  void theSeedDecidesTheProgram() {
    assertThat(RandomPrograms.generate(7)).isEqualTo(PROGRAMS.get(7));
    assertThat(PROGRAMS).extracting(RandomProgram::body).doesNotHaveDuplicates();
  }

  @Test
  void programsStillCompileWithStatementsTakenOut() {
    java.util.Random random = new java.util.Random(1);
    List<RandomProgram> thinned =
        PROGRAMS.stream()
            .map(
                program ->
                    new RandomProgram(program.seed(), thin(program.body(), random), List.of()))
            .toList();
    assertThat(RandomPrograms.compile(thinned).classNames()).hasSize(PROGRAMS.size() + 1);
  }

  private static List<RandomStatement> thin(List<RandomStatement> body, java.util.Random random) {
    return body.stream()
        .filter(statement -> random.nextBoolean())
        .map(
            statement ->
                new RandomStatement(
                    statement.clauses().stream()
                        .map(clause -> new Clause(clause.head(), thin(clause.body(), random)))
                        .toList(),
                    statement.lastLine()))
        .toList();
  }

  @Test
  void theirAllocationsVerify() {
    JavaProgram compiled = RandomPrograms.compile(PROGRAMS);
    for (RandomProgram program : PROGRAMS) {
      Schedule schedule = Pipeline.schedule(compiled.graph(program.className() + ".run"));
      for (Machine machine : List.of(Machine.generic(4), Machine.x86())) {
        assertThat(SymbolicVerifier.verify(LinearScan.allocate(schedule, machine)).findings())
            .as(program::toString)
            .isEmpty();
      }
    }
  }
}
