package passbook.experiment;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.EnumSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import passbook.experiment.programs.Formulas;
import passbook.experiment.search.FormulaSample;
import passbook.experiment.search.Referee;
import passbook.experiment.search.Sample;
import passbook.frontend.jvm.JavaProgram;
import passbook.graph.Opcode;
import passbook.opt.Canonicalizer;
import passbook.opt.CasMode;
import passbook.source.SourceText;

/** A search must exercise a rewrite, and say so if it could not. */
class RewriteSearchTest {
  private static final String RARE = "int: mul x 12345 -> mul x 12344";

  private static final JavaProgram OWN =
      JavaProgram.compile(
          new SourceText(
              "Own.java",
              """
              class Box { int a; Box next; }
              class Own {
                static int total = 77;
                static void scale(Box box, int[] cells) { total += cells[0] * 12345 + box.next.a; }
                static int endless(int n) { while (n != 3) n += 2; return n * 12345; }
                static void prints(int n) { System.out.println(n * 12345); }
              }
              """));

  private static Counterexamples quick(String rule) {
    return Counterexamples.of(Rewrite.of(rule)).withPrograms(0);
  }

  private static Counterexamples onOwn(String method) {
    return quick(RARE)
        .withoutFixedPrograms()
        .withoutFormulas()
        .withMethods(new MethodSet(method, OWN, OWN.find(method)));
  }

  @ParameterizedTest
  @CsvSource({
    "int: div x 8 -> shr x 3, return x / 8;",
    "long: div x 1024 -> shr x 10, return x / 1024L;",
    "long: rem x 4 -> and x 3, return x % 4L;",
    "float: mul x 0 -> 0, return x * 0.0f;",
    "double: add x 0 -> x, Arguments: x = -0.0",
    "double: sub x x -> 0, Expected:  returns NaN",
    "int: cmpl x x -> 0, Arguments: x = NaN",
    "int: shl x 32 -> 0, return x << 32;",
    "int: shr shl x #a #a -> x, return (x << 1) >> 1;",
    "long: div mul x 2 2 -> x, return (x * 2L) / 2L;",
    "int: ge neg x 0 -> ge 0 x, Arguments: x = -2147483648",
    "int: le add x 1 x -> le 1 0, Arguments: x = 2147483647",
    "int: to_char to_byte x -> to_char x, return (char) ((byte) x);",
    "double: add add x y z -> add x add y z, return (x + ",
  })
  void aTemptingRewriteIsRefutedInOneLine(String rule, String evidence) {
    Counterexample found = quick(rule).search().counterexample().orElseThrow();
    assertThat(found.toString()).contains("miscompiles", evidence);
    assertThat(found.statements()).isLessThanOrEqualTo(2);
  }

  @ParameterizedTest
  @ValueSource(strings = {"int: shr shl x 24 24 -> to_byte x", "double: add x -0.0 -> x"})
  void aRightRewritePassesWithItsCount(String rule) {
    Search search = quick(rule).search();
    assertThat(search.passed()).as(search.toString()).isTrue();
    assertThat(search.toString()).contains("The pass changed " + search.changed() + " of them");
  }

  @Test
  void aRewriteIsFoundUnderASchedule() {
    Search search =
        Counterexamples.of(Rewrite.of("int: div x 8 -> shr x 3").andThen(Pipeline::schedule))
            .search();
    assertThat(search.toString()).contains("return x / 8;", "Expected:");
  }

  @Test
  void shrinkingFindsTheOperationAtFault() {
    Search search =
        Counterexamples.of(Rewrite.of("long: rem x #a -> 0")).withoutFixedPrograms().search();
    assertThat(search.counterexample().orElseThrow().statements()).isLessThanOrEqualTo(3);
  }

  @Test
  void theFormulasHaveEveryOperationOfJava() {
    Set<Opcode> seen = EnumSet.noneOf(Opcode.class);
    FormulaSample.singles()
        .forEach(sample -> sample.graph().nodes().forEach(node -> seen.add(node.code())));
    assertThat(seen)
        .containsAll(EnumSet.range(Opcode.CONSTANT, Opcode.CONVERT))
        .contains(Opcode.CMPL, Opcode.CMPG);
  }

  @Test
  void theCanonicaliserAgreesWithTheJvmOnRandomFormulas() {
    Random random = new Random(1);
    Referee folding = new Referee(List.of(new Canonicalizer()::run), false, List.of());
    for (Sample sample :
        FormulaSample.compile(Stream.generate(() -> Formulas.random(random)).limit(300).toList())) {
      assertThat(folding.judge(sample).fault()).isEmpty();
    }
  }

  @Test
  void aPassThatChangesNothingThatRunsHasNotPassed() {
    Search search = onOwn("prints").search();
    assertThat(search.passed()).isFalse();
    assertThat(search.toString())
        .contains("never applied", "200 random programs", "1 could only be checked")
        .doesNotContain("No counterexample");
    assertThatThrownBy(search::counterexample).hasMessageContaining("never applied");
  }

  @Test
  void norHasACasRuleThatMetNoCas() {
    Counterexamples settings =
        Counterexamples.of(graph -> Pipeline.schedule(graph, CasMode.UNFENCED));
    assertThat(settings.withoutFormulas().withPrograms(0).search().toString())
        .contains("never applied", "withFences()");
  }

  @Test
  void ownMethodsAreRunOnMadeUpObjectsAndTheirStaticsPutBack() throws Exception {
    assertThat(onOwn("scale").search().toString())
        .contains("miscompiles", "box = {a = ", "cells = [", "leaving total = ");
    var total = OWN.running().load("Own").getDeclaredField("total");
    total.setAccessible(true);
    assertThat(total.get(null)).isEqualTo(77);
  }

  @Test
  void runsOfAnOwnMethodThatDoNotEndAreLeftOut() {
    assertThat(onOwn("endless").search().toString())
        .contains("Expected:  returns 37035", "Actual:    returns 37032");
  }
}
