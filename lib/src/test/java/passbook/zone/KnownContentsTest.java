package passbook.zone;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import passbook.experiment.RandomLoopNests;
import passbook.experiment.ZonePipeline;
import passbook.frontend.llvm.LlvmReader;
import passbook.ir.IrValue;
import passbook.isl.IslMap;
import passbook.isl.IslUnionMap;
import passbook.scop.Access;
import passbook.scop.Granularity;
import passbook.scop.Scop;
import passbook.scop.ScopArray;
import passbook.scop.Statement;
import passbook.scop.detect.Scops;
import passbook.zone.model.Site;
import passbook.zone.model.ValueFlow;
import passbook.zone.model.Witness;
import passbook.zone.model.ZoneModel;

/** Holds the symbolic answers against execution, on seeded random loop nests. */
class KnownContentsTest {
  private static final Map<String, Integer> THREE = Map.of("n", 3);

  static IntStream seeds() {
    return IntStream.range(0, Integer.getInteger("seeds", 16));
  }

  private static Scop nest(int seed) {
    Granularity granularity = seed % 2 == 0 ? Granularity.BB : Granularity.SCALAR_INDEP;
    return Scops.detect(LlvmReader.read(RandomLoopNests.generate(seed)), granularity)
        .scops()
        .get(0);
  }

  /** {@code [instance -> element] -> value instance}, for the zones just before a statement. */
  private static IslUnionMap knownBefore(Zones zones, Statement statement) {
    IslUnionMap toZone = statement.schedule().intersectDomain(statement.domain()).toUnion();
    return zones.compatibleElements().identity().product(toZone).applyRange(zones.known());
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void whatIsKnownIsTrueAndEveryPlainLoadIsKnown(int seed) {
    Scop scop = nest(seed);
    Zones zones = ZonePipeline.zones(scop, ZoneOptions.DEFAULT);
    BruteForce run = new BruteForce(scop, THREE);
    Set<String> facts = new HashSet<>();
    for (Statement statement : scop.statements()) {
      for (IslMap known : knownBefore(zones, statement).maps()) {
        IslMap place = known.domain().unwrap();
        IslMap made = known.range().isWrapping() ? known.range().unwrap() : null;
        IrValue value =
            zones.value(made == null ? known.rangeName() : made.rangeName()).orElseThrow();
        for (List<Long> point : run.pairs(known)) {
          String element = place.domainName() + point.subList(0, place.inputDimensions());
          String reader =
              statement.name() + point.subList(place.inputDimensions(), known.inputDimensions());
          String maker =
              made == null
                  ? reader
                  : made.domainName() + point.subList(known.inputDimensions(), point.size());
          assertThat(run.heldBefore(reader, element))
              .as("%s before %s", element, reader)
              .isEqualTo(run.token(value, maker));
          facts.add(element + reader + value);
        }
      }
    }
    for (BruteForce.Instance instance : run.instances) {
      List<Access> accesses = instance.statement().accesses();
      for (Access access : instance.statement().isRegion() ? List.<Access>of() : accesses) {
        if (access.array().isScalar()) {
          continue;
        }
        if (access.isWrite()) {
          break;
        }
        assertThat(facts)
            .contains(run.element(access.relation(), instance) + instance.point() + access.value());
      }
    }
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void everyRedirectedReadFindsItsValue(int seed) {
    Scop scop = nest(seed);
    BruteForce run = new BruteForce(scop, THREE);
    Scop after = ZonePipeline.run(scop, ZonePass.OPTREE, ZoneOptions.DEFAULT).after();
    for (BruteForce.Instance instance : run.instances) {
      for (Access access : after.statement(instance.statement().name()).orElseThrow().accesses()) {
        if (access.isRedirected()) {
          assertThat(run.heldBefore(instance.point(), run.element(access.relation(), instance)))
              .as("%s in %s", access, instance.point())
              .isEqualTo(run.token(access.value(), instance.point()));
        }
      }
    }
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void theSearchOnDemandAgreesWithTheWholeMap(int seed) {
    Scop scop = nest(seed);
    ZoneModel model = ZoneModel.of(scop, ZonePipeline.setup());
    for (Site read : Site.all(scop, access -> access.isRead() && access.array().isScalar())) {
      Statement target = read.statement();
      ValueFlow value = model.values().of(read.access().value(), target);
      IslUnionMap timeAndValue =
          model
              .timeline()
              .schedule(target)
              .toUnion()
              .rangeProduct(model.values().toIsl(model.normalization().stored(value)));
      for (ScopArray array : model.compatibleArrays()) {
        IslUnionMap known = IslUnionMap.empty();
        for (Witness witness : model.contents().witnesses(array)) {
          known =
              known.union(
                  model
                      .values()
                      .toIsl(witness.recorded().through(model.contents().reach(witness))));
        }
        Optional<IslMap> searched =
            model
                .contents()
                .elementsHolding(
                    model.normalization().sought(value),
                    model.timeline().instances(target),
                    array,
                    witness -> true);
        assertThat(searched.map(IslMap::toUnion).orElse(IslUnionMap.empty()))
            .isEqualTo(timeAndValue.applyRange(known.curry().reverse()));
      }
    }
  }
}
