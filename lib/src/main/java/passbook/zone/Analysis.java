package passbook.zone;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import passbook.isl.IslMap;
import passbook.isl.IslSet;
import passbook.scop.InitialContent;
import passbook.scop.Scop;
import passbook.scop.ScopArray;
import passbook.scop.Statement;

/**
 * The parts of the zone analysis of one SCoP, wired together. Each does its work when first asked.
 */
final class Analysis {
  final Scop scop;
  final ZoneOptions options;
  final Timeline timeline;
  final ValueInstances values;
  final PhiNormalizer phis;
  final Evidence evidence;
  final KnownContents contents;
  private final ContentSearch search;
  private @Nullable Map<String, String> exclusions;

  Analysis(Scop scop, ZoneOptions options) {
    this.scop = scop;
    this.options = options;
    timeline = new Timeline(scop);
    values = new ValueInstances(scop, timeline);
    phis = new PhiNormalizer(scop, options, timeline, values);
    evidence =
        new Evidence(
            scop,
            values,
            options.has(Improvement.NORMALIZE_STORED_VALUES) ? this::normalized : flow -> flow);
    List<InitialContent> initial =
        options.has(Improvement.LOADS_AHEAD) ? scop.initialContents() : List.of();
    contents = new KnownContents(timeline, evidence, values, initial);
    search = new ContentSearch(timeline, evidence, values, initial);
  }

  /** A flow with its PHIs seen through, if the options ask for that. */
  ValueFlow normalized(ValueFlow flow) {
    return options.normalizePhi()
        ? phis.normalize(flow, options.has(Improvement.NORMALIZE_STORED_VALUES))
        : flow;
  }

  /** The arrays that the zones do not describe, each with the reason. */
  Map<String, String> exclusions() {
    if (exclusions == null) {
      exclusions =
          options.has(Improvement.AWKWARD_STATEMENTS) ? Map.of() : Compatibility.exclusions(scop);
    }
    return exclusions;
  }

  /** The arrays that the zones describe: those that the program itself loads or stores. */
  List<ScopArray> compatibleArrays() {
    return scop.arrays().stream()
        .filter(array -> !array.isScalar() && !exclusions().containsKey(array.name()))
        .filter(
            array ->
                evidence.accessesTo(array).stream()
                    .anyMatch(site -> !site.access().originalArray().isScalar()))
        .toList();
  }

  /** The parameter values for which a redirected access must be right. */
  IslSet parameters() {
    return options.has(Improvement.ASSUME_IN_BOUNDS)
        ? scop.context().definedBehaviour()
        : scop.context().known();
  }

  /**
   * {@code target instance -> element} that holds a value as the target starts; null if none does.
   */
  @Nullable IslMap elementsHolding(ValueFlow wanted, Statement target, ScopArray array) {
    return search.elementsHolding(wanted, target, array);
  }
}
