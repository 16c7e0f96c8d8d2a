package passbook.experiment.code;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;
import passbook.experiment.JavaScops;
import passbook.frontend.jvm.JavaProgram;
import passbook.graph.Graph;
import passbook.source.Interruption;
import passbook.source.SourceText;
import passbook.source.Timeable;

class RacesTest {
  private static final JavaProgram PROGRAM =
      JavaProgram.compile(
          new SourceText(
              "cell",
              """
              static int scale = 2;
              static void rows(int n, double[] flat, double[] sums) {
                for (int i = 0; i < n; i++) for (int j = 0; j < n; j++) sums[i] += flat[i * n + j];
              }
              static void columns(int n, double[] flat, double[] sums) {
                for (int i = 0; i < n; i++) for (int j = 0; j < n; j++) sums[i] += flat[j * n + i];
              }
              static int same(int n) { return n; }
              static int small(int n) { return n % 4; }
              static int divided(int n) { return n / (n - 5); }
              static int scaled(int n) { return n * scale; }
              static int helped(int n) { return scaled(n); }
              static Object boxed(int n) { return n; }
              """));
  private static final Graph ROWS = PROGRAM.graph("rows");
  private static final JavaCode GENERATED = JavaCode.of(JavaScops.of(ROWS));

  private static Race race(Timeable first, Timeable second, int... sizes) {
    return Races.run(first, second, null, sizes, size -> {});
  }

  private static Race race(String first, String second, int... sizes) {
    return race(PROGRAM.graph(first), PROGRAM.graph(second), sizes);
  }

  @Test
  void aMethodRacesItsCodeAtEachSize() {
    List<Integer> started = new ArrayList<>();
    Race race = Races.run(ROWS, GENERATED, null, new int[] {9, 3}, started::add);
    assertThat(race.faults()).isEmpty();
    assertThat(race.heats()).extracting(Race.Heat::size).containsExactly(3, 9).isEqualTo(started);
    assertThat(race.toString()).startsWith("rows against generated rows");
  }

  @Test
  void aFlatArrayIsAsLongAsTheGuardNeeds() {
    Runner runner = Runner.of(ROWS);
    Object[] made = RaceArguments.make(runner.parameterTypes(), 7, runner.needs());
    assertThat((double[]) made[1]).hasSize(49).doesNotHaveDuplicates();
    assertThat((double[]) made[2]).hasSize(7);
    assertThat(RaceArguments.make(runner.parameterTypes(), 7, runner.needs())).isEqualTo(made);
  }

  @Test
  void differentResultsGetNoRatio() {
    Race race = race("same", "small", 3, 5);
    assertThat(race.heats()).extracting(Race.Heat::size).containsExactly(3);
    assertThat(race.faults())
        .containsExactly("No ratio at size 5: the two return different results.");
    assertThat(race("rows", "columns").faults())
        .containsExactly("No ratio at size 32: the two leave different values in argument 3.");
    assertThat(race("same", "divided", 5).toString())
        .contains("divided throws java.lang.ArithmeticException");
  }

  @Test
  void aFailingGuardGetsNoRatio() {
    IntFunction<Object[]> shared =
        n -> {
          double[] both = new double[n * n];
          return new Object[] {n, both, both};
        };
    Race race = Races.run(ROWS, GENERATED, shared, new int[] {4}, size -> {});
    assertThat(race.heats()).isEmpty();
    assertThat(race.toString()).contains("the guard of generated rows fails");
  }

  @Test
  void whatCannotBeTimedIsRefused() {
    assertThatThrownBy(() -> race("same", "helped"))
        .hasMessageContaining("helped uses the variable scale");
    assertThatThrownBy(() -> race("same", "rows")).hasMessageContaining("same types");
    assertThatThrownBy(() -> race("boxed", "boxed")).hasMessageContaining("only primitives");
    assertThatThrownBy(() -> race("same", "same", 0)).hasMessageContaining("at least 1");
    assertThatThrownBy(() -> race(GENERATED, GENERATED, Integer.MAX_VALUE))
        .hasMessageContaining("memory");
  }

  @Test
  void anInterruptEndsIt() {
    try {
      assertThatThrownBy(
              () ->
                  Races.run(
                      ROWS,
                      GENERATED,
                      n -> new Object[] {n, new double[n * n], new double[n]},
                      new int[] {4},
                      size -> Thread.currentThread().interrupt()))
          .isInstanceOf(Interruption.class);
    } finally {
      Thread.interrupted();
    }
  }

  @Test
  void theRatioIsTheMedianOfTheRounds() {
    Race.Heat heat = new Race.Heat(8, List.of(4.0, 9.0, 2.0), List.of(1.0, 3.0, 1.0));
    assertThat(new Race("a", "b", List.of(heat), List.of()).toString())
        .contains("At size 8, b is 3.0 times as fast.", "2.0 to 4.0");
    Race.Heat close = new Race.Heat(8, List.of(4.0, 9.0, 0.5), List.of(1.0, 3.0, 1.0));
    assertThat(new Race("a", "b", List.of(close), List.of()).toString()).contains("neither");
  }
}
