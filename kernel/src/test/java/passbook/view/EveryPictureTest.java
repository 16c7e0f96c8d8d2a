package passbook.view;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What holds for all four kinds of picture. */
class EveryPictureTest {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "java.util.Arrays.binarySearch0([IIII)I",
        "java.util.HashMap.getNode",
        "java.util.HashMap.putVal",
        "java.lang.Object.<init>"
      })
  void noLabelOverlapsAnotherOrLeavesThePaper(String method) {
    for (Picture picture : Samples.everyPicture(Samples.fromJdk(method))) {
      assertThat(Svg.of(picture).illegibleLabels()).isEmpty();
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"ar-EG", "de-DE", "tr-TR"})
  void theSameMethodDrawsTheSameWayInAnyLocale(String locale) {
    List<String> first =
        Samples.everyPicture(Samples.fromJdk("java.util.HashMap.getNode")).stream()
            .map(Picture::html)
            .toList();
    Locale before = Locale.getDefault();
    Locale.setDefault(Locale.forLanguageTag(locale));
    try {
      assertThat(
              Samples.everyPicture(Samples.fromJdk("java.util.HashMap.getNode")).stream()
                  .map(Picture::html))
          .containsExactlyElementsOf(first);
    } finally {
      Locale.setDefault(before);
    }
  }

  @Test
  void aConstructorsNameStaysText() {
    for (Picture picture : Samples.everyPicture(Samples.fromJdk("java.lang.Object.<init>"))) {
      assertThat(Svg.of(picture).words().get(0)).contains("<init>");
      assertThat(picture.html()).contains("&lt;init&gt;").doesNotContain("<init>");
      assertThat(picture.toString()).contains("<init>");
    }
  }

  @Test
  void eachSavesAsPng() {
    for (Picture picture : Samples.everyPicture(Samples.schedule(Samples.SUM))) {
      picture.save(folder.resolve("picture.png"));
      assertThat(folder.resolve("picture.png").toFile().length()).isGreaterThan(5_000);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"if (box.a > p) box.b = p++;\n", "p += box.a; box.a = p;\n"})
  void aLargeMethodStaysSmallAndSaysWhatIsLeftOut(String statement) {
    for (Picture picture :
        Samples.everyPicture(Samples.schedule(statement.repeat(600) + "return p;"))) {
      assertThat(picture.html().length() + picture.text().length()).isLessThan(2_000_000);
      assertThat(picture.svg()).containsPattern("Showing|not shown|Cut at");
    }
  }
}
