package passbook.loop;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import passbook.experiment.JavaScops;
import passbook.experiment.Programs;
import passbook.experiment.RandomJavaNests;
import passbook.experiment.RandomLoopNests;
import passbook.experiment.ZonePipeline;
import passbook.frontend.llvm.LlvmReader;
import passbook.graph.Program;
import passbook.isl.IslSet;
import passbook.loop.Enumeration.Instance;
import passbook.loop.Enumeration.Pair;
import passbook.scop.Granularity;
import passbook.scop.Scop;
import passbook.scop.ScopArray;
import passbook.scop.Sizes;
import passbook.scop.detect.Scops;
import passbook.scop.order.Dependence;
import passbook.scop.order.Violation;
import passbook.verify.scop.ScopVerdict;
import passbook.verify.scop.ScopVerifier;
import passbook.zone.ZonePass;

/** Holds the analysis and the transformations against enumeration, and against the verifier. */
class RandomNestsTest {
  record Nest(Scop scop, long seed) {}

  static Stream<Named<Nest>> nests() {
    int count = Integer.getInteger("passbook.nests", 3);
    long first = Long.getLong("passbook.seed", 0);
    Program program = Programs.parse(RandomJavaNests.generate(first, count));
    return LongStream.range(first, first + count)
        .boxed()
        .flatMap(
            seed ->
                Stream.of(
                    Named.of(
                        "Java " + seed, new Nest(JavaScops.of(program.graph("nest" + seed)), seed)),
                    Named.of(
                        "IR " + seed,
                        new Nest(
                            Scops.detect(
                                    LlvmReader.read(RandomLoopNests.generate(seed)),
                                    Granularity.SCALAR_INDEP)
                                .scops()
                                .get(0),
                            seed))));
  }

  private static Map<String, Long> sizes(Scop scop) {
    return Sizes.of(scop).nearest(4, scop.context().definedBehaviour()).orElseThrow();
  }

  @ParameterizedTest
  @MethodSource("nests")
  void dependencesAreThoseOfEnumerationInAnyOrder(Nest nest) {
    Scop mapped = ZonePipeline.run(nest.scop(), ZonePass.DELICM).after();
    for (Scop scop :
        List.of(nest.scop(), mapped, RandomTransformations.legal(mapped, nest.seed(), 2))) {
      Dependences dependences = Dependences.of(scop);
      Enumeration run = new Enumeration(scop, sizes(scop));
      assertThat(run.pairsOf(dependences.list())).isEqualTo(run.pairs);
      for (ScopLoop loop : dependences.nest().loops()) {
        assertThat(run.pairsOf(dependences.carriedBy(loop))).containsAll(carried(run, loop));
      }
    }
  }

  private static List<Pair> carried(Enumeration run, ScopLoop loop) {
    return run.pairs.stream()
        .filter(pair -> loop.statements().contains(pair.source().statement()))
        .filter(
            pair ->
                Arrays.mismatch(
                        run.time(pair.source()).toArray(), run.time(pair.target()).toArray())
                    == loop.dimension())
        .toList();
  }

  @ParameterizedTest
  @MethodSource("nests")
  void anOrderIsRefusedJustIfItSwapsAPair(Nest nest) {
    Scop scop = nest.scop();
    Dependences dependences = Dependences.of(scop);
    RandomTransformations random = new RandomTransformations(nest.seed());
    for (Scop after :
        Stream.generate(() -> random.any(dependences.nest()))
            .limit(5)
            .flatMap(Optional::stream)
            .toList()) {
      Optional<Violation> violation = dependences.violation(after);
      Map<String, Long> sizes = violation.map(Violation::parameters).orElse(sizes(scop));
      Enumeration reordered = new Enumeration(after, sizes);
      assertThat(reordered.times.values()).doesNotHaveDuplicates();
      List<Pair> swapped =
          new Enumeration(scop, sizes)
              .pairs.stream()
                  .filter(pair -> reordered.compare(pair.source(), pair.target()) > 0)
                  .toList();
      assertThat(swapped.isEmpty()).isEqualTo(violation.isEmpty());
      violation.ifPresent(found -> assertThat(swapped).contains(pairOf(found)));
    }
  }

  private static Pair pairOf(Violation found) {
    Dependence dependence = found.dependence();
    return new Pair(
        dependence.kind(),
        dependence.array().name(),
        new Instance(dependence.source().name(), found.source()),
        new Instance(dependence.target().name(), found.target()));
  }

  @ParameterizedTest
  @MethodSource("nests")
  void expandingAllScalarsAndThenReorderingKeepsTheResults(Nest nest) {
    Expansion expansion = Expansion.of(nest.scop(), nest.scop().arrays());
    for (ScopArray array : expansion.arrays()) {
      IslSet elements = array.elementsTouchedBy(expansion.after().statements());
      for (int index = 0; index < elements.dimensions(); index++) {
        assertThat(
                Times.dimension(elements.identity(), index)
                    .range()
                    .isSubset(IslSet.parse("{ [s] : s >= 0 }")))
            .isTrue();
      }
    }
    assertThat(expansion.toString()).doesNotContain("{");
    ScopVerdict verdict =
        ScopVerifier.verify(
            nest.scop(), RandomTransformations.legal(expansion.after(), nest.seed(), 2));
    assertThat(verdict.status()).as(verdict.toString()).isEqualTo(ScopVerdict.Status.SAME);
  }
}
