package passbook.isl;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import passbook.source.Interruption;

class IslTest {
  private static final IslMap STEP = IslMap.parse("[n] -> { S[i] -> S[i + 1] : 0 <= i < n }");

  @Test
  void computesAndEnumerates() {
    assertThat(STEP.transitiveClosure().exact()).isTrue();
    assertThat(STEP.fixParameters(Map.of("n", 2)).range().points(2))
        .containsExactly(List.of(1L), List.of(2L));
    assertThatThrownBy(() -> STEP.range().points(9)).hasMessageContaining("fix the parameters");
    assertThat(IslUnionSet.parse("{ C[]; A[]; B[] }").sets())
        .extracting(IslSet::name)
        .containsExactly("A", "B", "C");
  }

  @Test
  void misuseIsAnException() {
    IslMap other = IslMap.parse("{ T[i] -> [i] }");
    assertThatThrownBy(() -> STEP.applyRange(other)).hasMessageContaining("spaces don't match");
    assertThatThrownBy(() -> STEP.isSubset(other)).hasMessageContaining("spaces don't match");
    assertThatThrownBy(() -> IslSet.parse("{ S[i] : j > 0 }"))
        .hasMessageContaining("unknown identifier")
        .hasMessageContaining("column 10");
  }

  @Test
  void anExhaustedBudgetIsNeitherTrueNorFalse() {
    assertThatThrownBy(() -> IslBudget.run(3, STEP::isInjective))
        .isInstanceOf(IslOutOfBudget.class);
    assertThatThrownBy(() -> IslBudget.run(3, () -> IslBudget.run(1_000_000, STEP::isInjective)))
        .isInstanceOf(IslOutOfBudget.class);
    assertThat(IslBudget.run(1_000_000, STEP::isInjective)).isTrue();
  }

  @Test
  void anInterruptAbortsALongOperation() throws InterruptedException {
    String holes =
        IntStream.range(0, 30)
            .mapToObj(index -> "(x" + index + " = 0 and y" + index + " = 0)")
            .collect(joining(" or "));
    String tuple =
        IntStream.range(0, 30)
            .mapToObj(index -> "x" + index + ", y" + index)
            .collect(joining(", "));
    IslSet set = IslSet.parse("{ [" + tuple + "] : " + holes + " }");
    var task = new java.util.concurrent.FutureTask<>(set::complement);
    Thread worker = new Thread(task);
    worker.start();
    while (!Context.get().lock.isLocked()) {
      Thread.onSpinWait();
    }
    worker.interrupt();
    assertThatThrownBy(task::get).hasCauseInstanceOf(Interruption.class);
    assertThat(STEP.isInjective()).isTrue();
  }

  @Test
  void threadsShareValues() {
    assertThat(
            IntStream.range(0, 2000)
                .parallel()
                .allMatch(unused -> STEP.reverse().reverse().isEqual(STEP)))
        .isTrue();
  }

  @Test
  void aChosenLibraryHasNoFallback() {
    assertThat(Loader.candidates(Map.of("PASSBOOK_ISL", "/absent/libisl.so"), ""))
        .containsExactly("/absent/libisl.so");
  }

  @Test
  void theLibraryThatTheLauncherFetchedIsPreferred(@TempDir Path checkout) throws IOException {
    Path folder = Files.createDirectories(checkout.resolve(".env.isl/lib"));
    Files.createFile(folder.resolve("libisl.so.23"));
    Files.createFile(folder.resolve("libisl.23.dylib"));
    assertThat(Loader.candidates(Map.of(), checkout.toString()).get(0))
        .startsWith(folder.toString());
  }

  @Test
  void aFailureNamesItsOperation() {
    assertThatThrownBy(() -> IslSet.parse("{ [i] }").lexmin()).hasMessageStartingWith("lexmin: ");
  }
}
