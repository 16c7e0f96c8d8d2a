package passbook.experiment;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import passbook.graph.Program;
import passbook.opt.Feature;
import passbook.run.scop.ScopOutcome;
import passbook.scop.Granularity;
import passbook.scop.Guard;
import passbook.scop.Scop;
import passbook.scop.detect.Detection;
import passbook.source.SourceText;
import passbook.verify.scop.ScopVerdict;
import passbook.verify.scop.ScopVerifier;
import passbook.zone.PassResult;
import passbook.zone.ZoneOptions;

class JavaScopsTest {
  private static final SourceText ORDINARY = read("Ordinary.java");
  private static final Program PROGRAM = Programs.parse(ORDINARY);

  private static SourceText read(String file) {
    return SourceText.read(Path.of("src/test/resources/nests", file));
  }

  private static Stream<Method> methodsOf(Program program, String type) throws Exception {
    return Stream.of(program.running().load(type).getDeclaredMethods())
        .filter(method -> !Modifier.isPrivate(method.getModifiers()))
        .sorted(Comparator.comparing(Method::getName));
  }

  static Stream<Named<Method>> ordinary() throws Exception {
    return methodsOf(PROGRAM, "Ordinary").map(method -> Named.of(method.getName(), method));
  }

  private static Scop afterPasses(Scop scop) {
    List<PassResult> results = ZonePipeline.run(scop, ZonePipeline.DEFAULT, ZoneOptions.DEFAULT);
    return results.get(results.size() - 1).after();
  }

  /** Returns whether the guard held. */
  private static boolean agreesWithJvm(
      Scop scop, Method method, NestArguments shape, int n, long seed) throws Exception {
    Object[] arguments = shape.of(method, n, seed);
    ScopOutcome outcome = JavaScops.run(scop, arguments);
    assertThat(NestArguments.ending(outcome.value(), outcome.thrown(), arguments))
        .as("%s on %s arrays, n = %d, seed %d", method.getName(), shape, n, seed)
        .isEqualTo(NestArguments.onJvm(method, shape.of(method, n, seed)));
    return outcome.guardHeld();
  }

  @ParameterizedTest
  @MethodSource("ordinary")
  void whatStudentsWriteIsOneScopThatDoesWhatTheJvmDoes(Method method) throws Exception {
    Scop before = JavaScops.of(PROGRAM.graph(method.getName()));
    Scop after = afterPasses(before);
    assertThat(agreesWithJvm(before, method, NestArguments.DISTINCT, 4, 0)).isTrue();
    assertThat(agreesWithJvm(after, method, NestArguments.DISTINCT, 5, 1)).isTrue();
    int n = 0;
    for (NestArguments shape : NestArguments.values()) {
      agreesWithJvm(after, method, shape, n++, 2);
    }
    if (ORDINARY.text().contains("// scalars: 0\n  static void " + method.getName() + "(")) {
      assertThat(before.scalarAccesses()).isPositive();
      assertThat(after.scalarAccesses()).isZero();
      assertThat(ScopVerifier.verify(before, after).isProved()).isTrue();
    }
  }

  @Test
  void randomNestsGiveTheJvmsResultBeforeAndAfterThePasses() throws Exception {
    int count = Integer.getInteger("passbook.nests", 8);
    Program program =
        Programs.parse(RandomJavaNests.generate(Long.getLong("passbook.seed", 0), count));
    int held = 0;
    int failed = 0;
    for (Method method : methodsOf(program, "Nests").toList()) {
      Scop before = JavaScops.of(program.graph(method.getName()));
      for (Scop scop : List.of(before, afterPasses(before))) {
        for (NestArguments shape : NestArguments.values()) {
          boolean holds = agreesWithJvm(scop, method, shape, 2 + held % 3, held + failed);
          held += holds ? 1 : 0;
          failed += holds ? 0 : 1;
        }
      }
    }
    assertThat(Math.min(held, failed)).as("%d held, %d failed", held, failed).isGreaterThan(count);
  }

  @Test
  void aMethodThatIsNoScopIsToldWhichExpressionOnWhichLineAndWhy() {
    SourceText source = read("Refused.java");
    List<String> lines = source.text().lines().toList();
    Detection found = JavaScops.detect(Programs.parse(source), "Refused.java", Granularity.BB);
    assertThat(found.scops()).isEmpty();
    assertThat(found.rejections().stream().map(rejection -> rejection.cause()))
        .containsExactlyElementsOf(
            IntStream.range(0, lines.size())
                .filter(line -> lines.get(line).contains(" // "))
                .mapToObj(
                    line ->
                        lines.get(line).replaceFirst(".* // ", "") + " (line " + (line + 1) + ")")
                .toList());
  }

  @Test
  void aHelperNeedsAScheduleThatInlinesIt() {
    var graph = PROGRAM.graph("flatTransposedProduct");
    assertThatThrownBy(() -> JavaScops.of(Pipeline.schedule(graph)))
        .hasMessageContaining("'at(i, k, n)' was not inlined, which needs a short method");
    assertThat(JavaScops.of(Pipeline.schedule(graph, Feature.INLINE)).statements()).isNotEmpty();
  }

  @Test
  void aReadThatTheSchedulerHoistsIsAScalarThatForwardingRemoves() {
    String text =
        """
        class Scale {
          static void scale(int n, float[] factor, double[] values) {
            for (int i = 0; i < n; i++) values[i] *= factor[0];
          }
        }""";
    var graph = Programs.parse(new SourceText("Scale.java", text)).graph("scale");
    assertThat(JavaScops.of(Pipeline.schedule(graph)).scalarAccesses()).isZero();
    Scop hoisted = JavaScops.of(Pipeline.schedule(graph, Feature.PEEL));
    assertThat(hoisted.scalarAccesses()).isPositive();
    assertThat(afterPasses(hoisted).scalarAccesses()).isZero();
  }

  @Test
  void theGuardSaysWhatJavaWouldCheck() {
    assertThat(JavaScops.of(PROGRAM.graph("multiply")).guard())
        .hasToString(
            "nothing is null; and subscripts are in bounds; and the rows of c are distinct;"
                + " and c does not overlap a or b");
  }

  @Test
  void verifyFindsAGuardThatForgetsTheBounds() {
    Scop scop = JavaScops.of(PROGRAM.graph("differences"));
    Guard guard = scop.guard();
    Scop careless =
        new Scop(
            scop.region(),
            scop.context(),
            scop.arrays(),
            scop.statements(),
            true,
            new Guard(
                guard.conditions(), List.of(), guard.statements(), guard.javaMethod(), List.of()),
            List.of(),
            List.of(),
            scop.synthesis());
    ScopVerdict verdict = ScopVerifier.verify(careless);
    assertThat(verdict.status()).isEqualTo(ScopVerdict.Status.DIFFERENT);
    assertThat(verdict.toString()).contains("Java throws");
  }
}
