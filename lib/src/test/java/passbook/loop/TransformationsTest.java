package passbook.loop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import passbook.experiment.JavaScops;
import passbook.experiment.Programs;
import passbook.experiment.ZonePipeline;
import passbook.frontend.llvm.LlvmReader;
import passbook.graph.Program;
import passbook.scop.Granularity;
import passbook.scop.Scop;
import passbook.scop.detect.Scops;
import passbook.scop.order.Dependence;
import passbook.source.PassbookException;
import passbook.source.SourceText;
import passbook.verify.scop.ScopVerdict;
import passbook.verify.scop.ScopVerifier;
import passbook.zone.ZonePass;

class TransformationsTest {
  private static final Program PROGRAM =
      Programs.parse(SourceText.read(Path.of("src/test/resources/nests/Reordered.java")));
  private static final List<String> IJK = List.of("i", "j", "k");

  private static Scop scop(String method) {
    return JavaScops.of(PROGRAM.graph(method));
  }

  private static Transformations on(Scop scop) {
    return new Transformations(scop);
  }

  private static List<String> loops(Scop scop) {
    return LoopNest.of(scop).loops().stream().map(ScopLoop::name).toList();
  }

  private static void assertProved(Scop before, Scop after) {
    ScopVerdict verdict = ScopVerifier.verify(before, after);
    assertThat(verdict.isProved()).as(verdict.toString()).isTrue();
  }

  @Test
  void aScalarForbidsTilingUntilItLivesInAnArray() {
    Scop before = scop("multiply");
    assertThatThrownBy(() -> on(before).tile(32, IJK))
        .isInstanceOf(IllegalOrder.class)
        .hasMessageContainingAll(
            "cannot tile i, j, k: with n = 2, ",
            " sum before line 5 (i = 0, j = 1)",
            "delicm or expand");
    assertThat(
            ScopVerifier.verify(before, Transformations.force(() -> on(before).tile(32, IJK)))
                .status())
        .isEqualTo(ScopVerdict.Status.DIFFERENT);

    Scop mapped = ZonePipeline.run(before, ZonePass.DELICM).after();
    assertThat(Dependences.of(mapped).toString())
        .contains(
            "for i: parallel\n  for j: parallel\n    for k: carries flow on c", "tiled: (i, j, k)");
    assertProved(before, on(mapped).tile(32, IJK));

    Expansion expansion = Expansion.of(before, "sum");
    assertThat(expansion.toString())
        .startsWith("Adds sumArray[n][n], which costs 8,000,000 bytes at n = 1000.");
    assertThat(expansion.bytes(Map.of("n", 3))).isEqualTo(72);
    assertThat(expansion.after().guard().toString()).isEqualTo(before.guard().toString());
    assertProved(before, on(expansion.after()).interchange("j", "k"));
  }

  @Test
  void skewingMakesAStencilTileableAndItsWavefrontParallel() {
    Scop wave = scop("wave");
    assertThat(Dependences.of(wave).toString())
        .startsWith("flow on a, from line 15 to line 15: distance (i, j) = (0, 1) or (1, -1)\n")
        .contains("No loops may");
    assertThatThrownBy(() -> on(wave).interchange("i", "j"))
        .hasMessage(
            "cannot interchange i and j: with n = 4, line 15 (i = 1, j = 2) writes a[1][2] before line 15 (i = 2, j = 1) reads it, and the new order swaps the two.");

    Scop tiled = on(on(wave).skew("j", "i", 1)).tile(2, List.of("i", "j"));
    assertThat(loops(tiled)).containsExactly("floor(i / 2)", "floor((i + j) / 2)", "i", "i + j");
    assertProved(wave, on(tiled).interchange("i / 2", "(i + j) / 2"));

    Dependences front = Dependences.of(on(on(wave).skew("j", "i", 2)).interchange("i", "j"));
    assertThat(front.nest().loops().stream().map(front::isParallel)).containsExactly(false, true);
  }

  @Test
  void loopsCountWhatTheUsersCountersDo() {
    Scop upper = scop("upper");
    assertThat(Dependences.of(upper).toString())
        .contains("(i, j) = (-1, 0)", "for i, downwards: carries flow on a", "for j: parallel");
    Scop swapped = on(upper).interchange("i", "j");
    assertThat(LoopNest.of(swapped).toString()).startsWith("for j\n  for i, downwards\n");
    assertProved(upper, swapped);
    assertThatThrownBy(() -> on(upper).reverse("i"))
        .hasMessageContaining("line 21 (i = 1, j = 1) writes a[1][1]");
  }

  @Test
  void fusingAndDistributingUndoEachOther() {
    Scop three = scop("three");
    Scop fused = on(three).fuse("i", "i");
    assertThat(loops(fused)).containsExactly("i", "m");
    assertProved(three, fused);
    assertThatThrownBy(() -> on(fused).fuse("m", "i"))
        .hasMessageContaining("line 26 (i = 1) writes b[1] before line 27 (m = 0) reads it");
    for (List<String> cuts : List.of(List.<String>of(), List.of("line 26"))) {
      assertThat(LoopNest.of(on(fused).distribute("i", cuts)))
          .hasToString(LoopNest.of(three).toString());
    }
    assertThatThrownBy(() -> on(on(three).reverse("m")).fuse("line 26", "m"))
        .hasMessageContaining("reverse one first");
    assertThatThrownBy(() -> on(fused).distribute("m", List.of()))
        .hasMessageContaining("in one piece");
    assertThatThrownBy(() -> on(fused).distribute("i", List.of("line 27")))
        .hasMessageContaining("not one statement or loop inside i");
  }

  @ParameterizedTest
  @CsvSource({"i of line 26", "i@26", "line 26", "i #2"})
  void aLineOrANumberTellsLoopsOfOneNameApart(String name) {
    assertThat(
            LoopNest.of(on(scop("three")).reverse(name)).loops().stream().map(ScopLoop::isDownward))
        .containsExactly(false, true, false);
  }

  @Test
  void aWrongNameIsToldTheRightOnes() {
    Transformations three = on(scop("three"));
    assertThatThrownBy(() -> three.reverse("i"))
        .hasMessageEndingWith("say one of 'i of line 25', 'i of line 26'");
    assertThatThrownBy(() -> three.reverse(""))
        .hasMessageEndingWith("the loops are 'i of line 25', 'i of line 26', 'm'");
    assertThatThrownBy(() -> three.interchange("i", "m"))
        .hasMessageContaining("one inside another");
    assertThatThrownBy(() -> three.tile(0, List.of("m"))).hasMessageContaining("at least 1");
    assertThatThrownBy(() -> three.tile(2, List.of()))
        .hasMessageContaining("name at least one loop");
    assertThatThrownBy(() -> Expansion.of(scop("multiply"), "c"))
        .hasMessageEndingWith("the scalars are 'sum'");
  }

  @Test
  void aScheduleMayUseEitherKindOfName() {
    Scop upper = scop("upper");
    String polly = upper.statements().get(0).name();
    Scop bySource = on(upper).reorder("{ line 21[i, j] -> [j, n - i] }");
    assertThat(
            on(upper)
                .reorder("{ " + polly + "[a, b] -> [n - 1 - a + b, a + 1] }")
                .statements()
                .get(0)
                .schedule())
        .isEqualTo(bySource.statements().get(0).schedule());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "{ line 21[i, j] -> [i, j] }|cannot use this schedule: with n = 2",
        "{ line 21[i, j] -> [-i] }|two instances the same time",
        "{ line 21[i, j] -> [-i, j] : j > 0 }|leaves out instances of line 21",
        "{ line 21[i, j] -> [-i, any] }|several times",
        "{ line 21[i] -> [i] }|the statements are line 21[i, j]",
        "{ line 9[i, j] -> [i, j] }|there is no statement line 9",
        "[m] -> { line 21[i, j] -> [-i, j + m] }|'m' is not among the parameters [n]"
      })
  void aBadScheduleIsToldWhy(String schedule, String message) {
    assertThatThrownBy(() -> on(scop("upper")).reorder(schedule))
        .isInstanceOf(PassbookException.class)
        .hasMessageContaining(message);
  }

  @Test
  void aWriteThatMayNotHappenHidesNoEarlierOne() {
    Scop scop = scop("sometimes");
    Enumeration run = new Enumeration(scop, Map.of("n", 3L));
    assertThat(run.pairsOf(Dependences.of(scop).list()))
        .isEqualTo(run.pairs)
        .filteredOn(
            pair -> pair.kind() == Dependence.Kind.FLOW && pair.array().equals("MemRef_last"))
        .hasSize(3);
  }

  @Test
  void valuesOfOneVariableShareAnArrayOnlyIfTheyTakeTurns() {
    assertThat(Expansion.of(scop("multiply"), "sum").arrays()).hasSize(1);
    Scop delayed = scop("delayed");
    Expansion expansion = Expansion.of(delayed, "x");
    assertThat(expansion.arrays()).hasSizeGreaterThan(1);
    assertProved(delayed, expansion.after());
  }

  @Test
  void anExpandedScalarStillEscapes() {
    Scop before = scop("total");
    Scop after = Expansion.of(before, "total").after();
    assertProved(before, after);
    assertThat(Dependences.of(after).list()).noneMatch(each -> each.array().isScalar());
    long[] sums = new long[3];
    assertThat(JavaScops.run(after, new long[] {1, 2, 4}, sums).toString())
        .contains("7", "the guard held");
    assertThat(sums).containsExactly(1, 3, 7);
  }

  @Test
  void anExpandedPhiStillGetsItsValueFromBeforeTheScop() {
    String text =
        """
        define double @f(i64 %n, double %first, double* noalias %A) {
        entry:
          br label %head
        head:
          %i = phi i64 [0, %entry], [%next, %body]
          %x = phi double [%first, %entry], [%y, %body]
          %more = icmp slt i64 %i, %n
          br i1 %more, label %body, label %done
        body:
          %p = getelementptr inbounds double, double* %A, i64 %i
          %y = load double, double* %p
          store double %x, double* %p
          %next = add nsw i64 %i, 1
          br label %head
        done:
          ret double %x
        }
        """;
    Scop before =
        Scops.detect(LlvmReader.read(new SourceText("f.ll", text)), Granularity.BB).scops().get(0);
    Scop after = Expansion.of(before, "x").after();
    assertThat(Dependences.of(after).list()).noneMatch(each -> each.array().isScalar());
    assertProved(before, after);
  }
}
