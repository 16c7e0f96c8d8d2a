package passbook.scop.detect;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import passbook.frontend.llvm.LlvmReader;
import passbook.source.SourceText;

/** Detection leaps along a row of loops, and must stop where single steps would. */
class LoopsInARowTest {
  private static final int LOOPS = 9;

  private static final String LOOP =
      """
      br label %before#
      before#:
      br label %loop#
      loop#:
      %i# = phi i64 [ 0, %before# ], [ %next#, %loop# ]
      %place# = getelementptr inbounds double, double* %A, i64 %i#
      store double 1.0, double* %place#
      %next# = add nsw i64 %i#, 1
      %again# = icmp slt i64 %next#, 8
      br i1 %again#, label %loop#, label %after#
      after#:
      """;

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4, 5, 6, 7})
  @SuppressWarnings("OrphanedFormatString") // It takes LLVM's %A for a format.
  void aLoopThatIsRejectedSplitsTheRow(int rejected) {
    StringBuilder text = new StringBuilder("define void @row(double* noalias %A) {\nentry:\n");
    for (int index = 0; index < LOOPS; index++) {
      String loop = LOOP.replace("#", String.valueOf(index));
      text.append(index == rejected ? loop.replace("store", "store volatile") : loop);
    }
    Detection detection =
        Scops.detect(LlvmReader.read(new SourceText("row.ll", text + "ret void\n}\n")));
    assertThat(detection.scops())
        .extracting(scop -> scop.statements().size())
        .containsExactly(rejected, LOOPS - 1 - rejected);
  }
}
