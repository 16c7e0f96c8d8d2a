package passbook.view;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static passbook.view.Svg.labels;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import passbook.experiment.ZonePipeline;
import passbook.notebook.Passbook;
import passbook.scop.Scop;
import passbook.scop.ScopBuilder;
import passbook.view.zone.ScopFigure;
import passbook.zone.ZoneOptions;
import passbook.zone.ZonePass;

class ZonePicturesTest {
  /** {@code A[i] = phi(B[i])}, where an optional statement overwrites {@code B[i]} on the way. */
  private static Scop relay(String bound, boolean overwrites) {
    String domain = "[n] -> { %s[i] : 0 <= i < " + bound + " }";
    ScopBuilder builder = new ScopBuilder("relay");
    builder.statement(domain.replace("%s", "Fetch"), "[i, 0]").load("x", "B[i]").incoming("p", "x");
    if (overwrites) {
      builder.statement(domain.replace("%s", "Clear"), "[i, 1]").store("B[i]", "0");
    }
    return builder
        .statement(domain.replace("%s", "Put"), "[i, 2]")
        .phi("p")
        .store("A[i]", "p")
        .build();
  }

  private static Picture timeline(
      Scop scop, ZoneOptions options, Map<String, ? extends Number> values) {
    return Passbook.chart(ZonePipeline.zones(scop, options), values);
  }

  @Test
  void aSpanEndsAtTheWriteThatReplacesItsValue() {
    assertThat(timeline(relay("n", true), ZoneOptions.DEFAULT, Map.of("n", 2)).text())
        .contains(
            """
            B[1]: read at 3, must-write at 4
              holds %x(1) in zones 0 to 4
              holds 0.0 in zones 5 to 6
            """);
  }

  @Test
  void normalisationGetsARowOfItsOwnAndItsRelation() {
    Picture on = timeline(relay("n", false), ZoneOptions.DEFAULT, Map.of("n", 1));
    assertThat(on.text())
        .contains("holds %p(0) in zones 1 to 1\n  normalised, holds %x(0) in zones 1 to 1");
    assertThat(labels(on)).contains("PHI %p", "normalised", "i = 0", "%p(i) = %x(i)");
    assertThat(labels(timeline(relay("n", false), ZoneOptions.LIKE_POLLY, Map.of())))
        .doesNotContain("normalised");
  }

  @Test
  void defaultParametersRunALoopThreeTimes() {
    assertThat(timeline(relay("n - 10", false), ZoneOptions.DEFAULT, Map.of()).text())
        .startsWith("Zones of @relay at n = 13\n");
  }

  @Test
  void aLongRunIsCutAndSaysSo() {
    assertThat(labels(timeline(relay("1000000000", false), ZoneOptions.DEFAULT, Map.of())))
        .anyMatch(label -> label.startsWith("Showing the first 40 statement instances"))
        .anyMatch(label -> label.startsWith("Showing the first 12 elements"));
  }

  @Test
  void anElementThatIsLoadedCountlessTimesShowsTheLoadsThatAreDrawn() {
    Scop scop =
        new ScopBuilder("fill")
            .statement("{ S[i] : 0 <= i < 1000000000 }", "[i]")
            .load("x", "B[0]")
            .store("A[i]", "x")
            .build();
    assertThat(timeline(scop, ZoneOptions.DEFAULT, Map.of()).text())
        .contains("holds %x(39) in zones 0 to 40")
        .doesNotContain("%x(40)");
  }

  @Test
  void anEmptyRunSaysSo() {
    assertThat(labels(timeline(relay("n", false), ZoneOptions.DEFAULT, Map.of("n", 0))))
        .contains("No statement runs at these values.");
  }

  @Test
  void refusesUnknownAndFractionalParameters() {
    Scop scop = relay("n", false);
    assertThatThrownBy(() -> timeline(scop, ZoneOptions.DEFAULT, Map.of("m", 2)))
        .hasMessage("there is no parameter m; this SCoP has n");
    assertThatThrownBy(() -> timeline(scop, ZoneOptions.DEFAULT, Map.of("n", 2.5)))
        .hasMessageContaining("whole number");
  }

  @Test
  void aScopListsItsAccesses() {
    assertThat(labels(Passbook.picture(relay("n", false))))
        .containsSubsequence("reads", "B[i]", "writes", "PHI %p", "passes on %x")
        .anyMatch(label -> label.startsWith("Fetch[i] : 0 <= i < n, at time [i, 0]"));
  }

  @Test
  void aPassShowsEachScalarReadWithItsReason() {
    assertThat(forwarded(relay("n", false)))
        .containsSubsequence("PHI %p", "B[i]")
        .anyMatch(label -> label.startsWith("forwarded: %p"));
    assertThat(forwarded(relay("n", true)))
        .contains("Nothing changed.")
        .anyMatch(label -> label.startsWith("kept: %p"));
  }

  @Test
  void aReadThatForwardingAddsStandsBeforeTheStoreThatUsesIt() {
    ScopBuilder builder = new ScopBuilder("tree");
    builder.statement("{ Make[] }", "[0]").load("x", "B[0]").compute("y", "x", "*", "2");
    builder.statement("{ Use[] }", "[1]").store("A[0]", "y");
    assertThat(forwarded(builder.build()))
        .containsSubsequence("added with a forwarded tree", "writes", "A[0]");
  }

  @Test
  void aStatementWithTooManyAccessesIsCutAndNoneOfThemCountsAsAdded() {
    ScopBuilder builder = new ScopBuilder("long");
    var statement = builder.statement("{ S[] }", "[0]");
    for (int index = 0; index <= ScopFigure.MAX_ROWS; index++) {
      statement.store("A[" + index + "]", "0");
    }
    Scop scop = builder.build();
    assertThat(labels(Passbook.picture(scop))).contains(ScopFigure.CUT);
    assertThat(forwarded(scop))
        .contains(ScopFigure.CUT)
        .doesNotContain("added with a forwarded tree");
  }

  private static List<String> forwarded(Scop scop) {
    return labels(Passbook.picture(ZonePipeline.run(scop, ZonePass.OPTREE, ZoneOptions.DEFAULT)));
  }
}
