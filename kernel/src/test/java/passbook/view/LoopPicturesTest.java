package passbook.view;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static passbook.notebook.Passbook.dependences;
import static passbook.notebook.Passbook.interchange;
import static passbook.notebook.Passbook.iterations;
import static passbook.notebook.Passbook.scop;
import static passbook.notebook.Passbook.skew;
import static passbook.notebook.Passbook.tile;
import static passbook.notebook.Passbook.whyNot;

import java.util.Map;
import java.util.stream.Collectors;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import passbook.experiment.Programs;
import passbook.isl.IslMap;
import passbook.isl.IslSet;
import passbook.scop.Scop;
import passbook.source.SourceText;
import passbook.view.draw.Palette;

class LoopPicturesTest {
  private static final String SOURCE =
      """
      class Waves {
        static void wave(int n, double[][] a) {
          for (int i = 1; i < n; i++)
            for (int j = 1; j < n - 1; j++)
              a[i][j] = a[i - 1][j + 1] + a[i][j - 1];
        }
      }
      """;
  private static final Scop WAVE =
      scop(Programs.parse(new SourceText("Waves.java", SOURCE)).graph("wave"));

  private static Picture picture(Object value) {
    return Displays.pictureOf(value).orElseThrow();
  }

  @Test
  void dependencesShowTheirDistancesAndWhatEachLoopCarries() {
    assertThat(String.join("|", Svg.labels(picture(dependences(WAVE)))))
        .contains("for j|carries flow on a", "(i, j) = (0, 1)", "or (1, -1)");
  }

  @Test
  void pointsAreNumberedInTheOrderOfTheTiles() {
    Picture picture = iterations(Map.of("n", 5), tile(skew(WAVE, "j", "i"), 2, "i", "j"));
    assertThat(Svg.labels(picture))
        .contains("i + j = 2", "i = 4", "T1", "T7", "12")
        .doesNotContain("13", "T8");
    Svg svg = Svg.of(picture);
    Map<String, Svg.Text> points =
        svg.texts().stream().collect(Collectors.toMap(Svg.Text::content, text -> text));
    assertThat(points.get("6").baseline()).isEqualTo(points.get("4").baseline());
    assertThat(points.get("7").centre()).isCloseTo(points.get("5").centre(), Offset.offset(1.0));
    assertThat(picture.text()).contains("7. line 5 (i = 3, j = 1)");
  }

  @Test
  void aRefusalMarksItsPairInBothOrdersEvenAtLargeSizes() {
    Picture small = picture(whyNot(() -> interchange(WAVE, "i", "j")));
    assertThat(Svg.labels(small)).contains("Before: i, j", "After: j, i");
    Picture large = picture(whyNot(() -> tile(WAVE, 500, "i", "j")));
    assertThat(Svg.labels(large)).contains("j = 499", "j = 500").hasSizeLessThan(150);
    assertThat(Svg.of(large).shapes("fill", Palette.RED)).hasSize(2);
  }

  @Test
  void wrongRequestsAreExplained() {
    assertThatThrownBy(() -> iterations(Map.of("m", 3), WAVE))
        .hasMessage("'m' is not among the parameters [n]");
    assertThatThrownBy(() -> iterations()).hasMessageContaining("1 to 4 SCoPs");
    assertThatThrownBy(() -> whyNot(() -> skew(WAVE, "j", "i"))).hasMessageContaining("is legal");
  }

  @Test
  void aSetOrAMapDrawsItselfUnderItsText() {
    IslSet triangle = IslSet.parse("[n] -> { S[i, j] : 0 <= j <= i < n }");
    Display shown = Displays.of(triangle).orElseThrow();
    assertThat(shown.text()).isEqualTo(triangle.toString());
    assertThat(shown.html()).contains("S[i, j] : ", "&lt;", "<img", "as 10 points");
    assertThat(Svg.labels(picture(IslMap.parse("{ S[i] -> A[2i + 1] : i >= 0 }"))))
        .contains("i = 3", "A[7]", "Only a part is shown.");
    assertThat(
            Svg.of(picture(IslMap.parse("{ [i] -> [i + 1] : 0 <= i < 3 }")))
                .shapes("fill", Palette.BLUE))
        .hasSize(3);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{ [] }",
        "[n] -> { : n > 0 }",
        "{ [i] : false }",
        "{ [a, b, c, d] }",
        "{ [[i] -> [j]] }",
        "{ [100000000000000000000] }"
      })
  void whatCannotBeDrawnStaysText(String set) {
    assertThat(Displays.of(IslSet.parse(set))).isEmpty();
  }
}
