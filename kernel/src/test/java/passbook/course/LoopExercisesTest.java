package passbook.course;

import static org.assertj.core.api.Assertions.assertThat;
import static passbook.notebook.Passbook.expand;
import static passbook.notebook.Passbook.force;
import static passbook.notebook.Passbook.interchange;
import static passbook.notebook.Passbook.reorder;
import static passbook.notebook.Passbook.skew;
import static passbook.notebook.Passbook.tile;

import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import passbook.scop.Scop;

class LoopExercisesTest {
  private static String wavefront(UnaryOperator<Scop> answer) {
    return Exercises.WAVEFRONT.judge(answer).toString();
  }

  @Test
  void aWrongRuleIsShownOneDistance() {
    assertThat(Exercises.LEGAL_PERMUTATION.judge((distances, order) -> true).toString())
        .contains("order [1, 0] you say legal, but the target of [1, -2]");
    assertThat(
            Exercises.LEGAL_PERMUTATION
                .judge(
                    (distances, order) ->
                        distances.stream().flatMap(List::stream).allMatch(step -> step >= 0))
                .toString())
        .contains("[[1, -2]] and the order [0, 1] you say illegal");
  }

  @Test
  void aWavefrontMustBeRightParallelAndShort() {
    assertThat(wavefront(nest -> reorder(nest, "{ line 4[i, j] -> [3i + j, i] }")))
        .contains(": right.", "39 steps");
    assertThat(wavefront(nest -> force(() -> interchange(nest, "i", "j")))).contains("not proved");
    assertThat(wavefront(nest -> interchange(skew(nest, "j", "i", 2), "i", "j")))
        .contains("carries a dependence");
    assertThat(wavefront(nest -> interchange(skew(nest, "j", "i", 4), "i", "j")))
        .contains("takes 49 steps");
    assertThat(wavefront(nest -> tile(nest, List.of(1, 4), "i", "j"))).contains("two loops");
  }

  @Test
  void stripsAreNoTiles() {
    assertThat(Exercises.SKEWED_TILES.judge(nest -> tile(nest, List.of(1, 4), "i", "j")).toString())
        .contains("reach [1, 4]");
  }

  @Test
  void eachStepOfTheProductEarnsItsShare() {
    assertThat(Exercises.TILED_PRODUCT.judge(nest -> nest).credit()).isEqualTo(new Credit(0, 3));
    Grade tiled =
        Exercises.TILED_PRODUCT.judge(nest -> tile(expand(nest, "sum").after(), 4, "i", "j", "k"));
    assertThat(tiled.credit()).isEqualTo(new Credit(2, 3));
    assertThat(tiled.toString()).contains("k, goes across the rows of a");
  }

  @Test
  void aCacheThatNeverEvictsIsShownAShortTrace() {
    assertThat(
            Exercises.CACHE_MISSES.judge((trace, capacity) -> Set.copyOf(trace).size()).toString())
        .containsPattern("For \\[\\d(, \\d){2,5}], with a capacity of \\d, the misses are");
  }
}
