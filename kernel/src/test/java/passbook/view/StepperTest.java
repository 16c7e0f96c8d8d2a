package passbook.view;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import passbook.view.draw.Figure;
import passbook.view.draw.Story;
import passbook.view.output.Markup;
import passbook.view.schedule.PlacementFigure;

class StepperTest {
  private static final Figure CHART =
      new PlacementFigure(List.of(Samples.schedule(Samples.PICK)), List.of());

  @TempDir Path folder;

  private record Captions(String title, List<String> captions) implements Story {
    @Override
    public List<Step> steps() {
      return captions.stream().map(caption -> new Step(caption, CHART)).toList();
    }
  }

  private static Stepper counting(int steps) {
    return new Stepper(
        new Captions(
            "Counting",
            IntStream.rangeClosed(1, steps).mapToObj(step -> "Count " + step).toList()));
  }

  @Test
  void eachStepIsFoldedUnderItsCaptionAndTheFirstIsOpen() {
    assertThat(counting(2).html())
        .contains("<details open><summary>Step 1 of 2. Count 1</summary>")
        .contains("<details><summary>Step 2 of 2. Count 2</summary>")
        .doesNotContain("Showing steps");
    assertThat(counting(2).text())
        .isEqualTo("Counting\nStep 1 of 2. Count 1\nStep 2 of 2. Count 2\n");
  }

  @Test
  void namesStayText() {
    String html = new Stepper(new Captions("<init>", List.of("</script><b>"))).html();
    assertThat(html)
        .contains("&lt;init&gt;", "&lt;/script&gt;&lt;b&gt;")
        .containsOnlyOnce("</script>");
  }

  @Test
  void aLongPassStaysUnderTwoMegabytesAndTheRestCanBeAskedFor() {
    Stepper stepper = counting(20_000);
    assertThat(stepper.html().length() + stepper.text().length()).isLessThan(2_000_000);
    assertThat(stepper.html()).contains("Showing steps 1 to ");
    assertThat(stepper.steps(19_999, 20_000).html())
        .contains("Count 20000")
        .doesNotContain("Count 19998");
  }

  @Test
  void aStepThatIsNotThereIsRefused() {
    assertThatThrownBy(() -> counting(3).step(0))
        .hasMessage("there is no step 0: the steps run from 1 to 3");
    assertThatThrownBy(() -> counting(3).steps(2, 4))
        .hasMessageStartingWith("cannot show steps 2 to 4");
  }

  @Test
  void itSavesAsNumberedPicturesOrAsOnePage() {
    counting(12).steps(9, 10).save(folder.resolve("100%.svg"));
    counting(2).save(folder.resolve("steps.html"));
    assertThat(folder.toFile().list())
        .containsExactlyInAnyOrder("100%-09.svg", "100%-10.svg", "steps.html");
    assertThat(folder.resolve("steps.html")).content().contains("Count 2", "type: 'range'");
  }

  @Test
  void dollarSignsAreNotLeftToMathJax() {
    assertThat(new Stepper(new Captions("lambda$main$0", List.of("a\tb"))).html())
        .containsPattern("^<div class=\"[^\"]*mathjax_ignore tex2jax_ignore")
        .contains("lambda$main$0", "a\tb");
  }

  @Test
  void textIsCutBetweenCharacters() {
    assertThat(Markup.shorten("a😀b", 2)).isEqualTo("a…");
  }

  @Test
  void aFileOfAnUnknownKindIsRefusedByItsOwnName() {
    assertThatThrownBy(() -> counting(2).save(folder.resolve("steps")))
        .hasMessageEndingWith("steps: the name must end in .html, .svg or .png");
  }
}
