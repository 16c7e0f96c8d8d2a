package passbook.view;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import passbook.notebook.Passbook;
import passbook.scop.Scop;
import passbook.scop.ScopBuilder;
import passbook.zone.Improvement;
import passbook.zone.ZoneOptions;

class ZoneStepsTest {
  private static Scop dataset(String name) throws IOException {
    return Passbook.scop(Files.readString(Path.of("../datasets/" + name + ".ll")));
  }

  /** {@code A[i] = B[i] * c + B[i] + B[i] ...}, where a statement may overwrite B on the way. */
  private static Scop tree(int additions, boolean overwrites) {
    String domain = "[n] -> { %s[i] : 0 <= i < n }";
    ScopBuilder builder = new ScopBuilder("tree").input("c");
    builder
        .statement(domain.replace("%s", "Make"), "[i, 0]")
        .load("x", "B[i]")
        .compute("s0", "x", "*", "c");
    for (int index = 1; index <= additions; index++) {
      builder.compute("s" + index, "s" + (index - 1), "+", "x");
    }
    if (overwrites) {
      builder.statement(domain.replace("%s", "Clear"), "[i, 1]").store("B[i]", "0");
    }
    return builder
        .statement(domain.replace("%s", "Put"), "[i, 2]")
        .store("A[i]", "s" + additions)
        .build();
  }

  private static void assertLegible(Stepper stepper) {
    for (int step = 1; step <= stepper.size(); step++) {
      assertThat(Svg.of(stepper.step(step)).illegibleLabels()).as("step %d", step).isEmpty();
    }
  }

  @Test
  void aPhiThatReceivesAPhiIsFollowedToItsSource() throws IOException {
    Stepper steps = Passbook.normalisationSteps(dataset("jacobi-1d"), ZoneOptions.DEFAULT);
    assertThat(steps.caption(4)).endsWith("it equals %first or %right or %second.");
    assertThat(steps.step(3).text()).doesNotContain("after normalisation");
    assertThat(steps.step(4).text())
        .contains("%left(0,2) receives %middle(0,1), and after normalisation is %right(0,0)");
    assertLegible(steps);
  }

  @Test
  void aRecursivePhiIsLeftUnlessItsCycleIsClosed() throws IOException {
    Scop scop = dataset("self-referring-phi");
    Stepper left =
        Passbook.normalisationSteps(scop, ZoneOptions.DEFAULT.without(Improvement.RECURSIVE_PHIS));
    Stepper closed = Passbook.normalisationSteps(scop, ZoneOptions.DEFAULT);
    assertThat(left.caption(2)).startsWith("%kept is left: it reaches itself");
    assertThat(left.step(3).text()).contains("Recursive, and so not normalised: %kept");
    assertThat(closed.caption(2)).endsWith("it equals %loaded.");
    assertThat(closed.step(3).text()).doesNotContain("not normalised");
    assertThat(Passbook.normalisationSteps(scop, ZoneOptions.LIKE_POLLY).caption(2))
        .contains("normalisation is off");
  }

  @Test
  void aTreeIsDecidedFromItsLeavesUp() {
    Stepper steps = Passbook.forwardingSteps(tree(1, false), ZoneOptions.DEFAULT);
    assertThat(steps.text())
        .containsSubsequence(
            "%x is loaded again from B[i",
            "%c is read from outside",
            "%s0 is computed again",
            "%s1 is computed again, so",
            "Put afterwards: 1 of 1");
    assertThat(steps.step(steps.size() - 1).text())
        .contains("%s1 is computed again; it uses %s0, %x");
    assertLegible(steps);
  }

  @Test
  void aRefusalClimbsFromItsCause() {
    Stepper steps = Passbook.forwardingSteps(tree(1, true), ZoneOptions.DEFAULT);
    assertThat(steps.text())
        .containsSubsequence(
            "%x cannot be computed again",
            "%s1 needs an operand that cannot be forwarded, so the read stays",
            "Put afterwards: 0 of 1");
    assertLegible(steps);
  }

  @Test
  void aLargeTreeIsShownInParts() {
    Stepper steps = Passbook.forwardingSteps(tree(70, false), ZoneOptions.DEFAULT);
    assertThat(Svg.of(steps.step(45)).words())
        .anyMatch(line -> line.startsWith("Showing nodes 31 to 60"));
  }

  @Test
  void aScopWithNothingToDoSaysSo() {
    Scop scop =
        new ScopBuilder("clear")
            .statement("[n] -> { S[i] : 0 <= i < n }", "[i]")
            .store("A[i]", "0")
            .build();
    assertThat(Passbook.forwardingSteps(scop, ZoneOptions.DEFAULT).text())
        .contains("nothing to forward");
    assertThat(Passbook.normalisationSteps(scop, ZoneOptions.DEFAULT).text())
        .contains("nothing to normalise");
  }
}
