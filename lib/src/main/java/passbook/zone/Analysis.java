package passbook.zone;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import passbook.ir.IrInstruction;
import passbook.ir.IrValue;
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
  final PhiEdges phiEdges;
  final PhiNormalizer normalizer;
  final Evidence evidence;
  final KnownContents contents;
  private final ContentSearch search;
  private @Nullable Map<String, String> exclusions;

  /**
   * An analysis that follows PHIs only where behaviour is defined: elsewhere a loop may never end,
   * and then no write is the latest.
   */
  Analysis(Scop scop, ZoneOptions options) {
    this(scop, options, scop.context().definedBehaviour());
  }

  private Analysis(Scop scop, ZoneOptions options, IslSet followed) {
    this.scop = scop;
    this.options = options;
    timeline = new Timeline(scop);
    values = new ValueInstances(scop, timeline);
    phiEdges = new PhiEdges(scop, options, timeline, values, followed);
    normalizer = new PhiNormalizer(options, values, phiEdges);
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

  /**
   * An analysis whose answers will be cut down to {@link #parameters}. Where it can, it leaves the
   * context out until then, since the context's cases and 64-bit bounds slow every operation. That
   * needs loops that always end, and no recursive PHI, whose closure may be exact only in context.
   */
  static Analysis forSearch(Scop scop, ZoneOptions options) {
    boolean contextCanWait =
        !scop.context().parameters().isEmpty()
            && options.normalizePhi()
            && options.has(Improvement.ASSUME_IN_BOUNDS)
            && scop.arrays().stream()
                .noneMatch(
                    array ->
                        array.kind() == ScopArray.Kind.PHI
                            && PhiOperands.isRecursive((IrInstruction) array.base()))
            && scop.statements().stream().allMatch(statement -> statement.domain().isBounded());
    IslSet defined = scop.context().definedBehaviour();
    return new Analysis(scop, options, contextCanWait ? defined.universe() : defined);
  }

  /**
   * Every form in which a witness may record the value that a statement sees. A PHI that has no
   * image is recorded as itself, and it is cheaper to ask for that everywhere than to find where.
   */
  ValueFlow wanted(IrValue value, Statement user) {
    ValueFlow flow = values.of(value, user);
    if (!options.normalizePhi()
        || !(value instanceof IrInstruction phi)
        || !normalizer.isNormalizable(phi)) {
      return flow;
    }
    ValueFlow image = normalizer.normalize(flow, false);
    return options.has(Improvement.NORMALIZE_STORED_VALUES) ? image.union(flow) : image;
  }

  /** A flow with its PHIs seen through, if the options ask for that. */
  ValueFlow normalized(ValueFlow flow) {
    return options.normalizePhi()
        ? normalizer.normalize(flow, options.has(Improvement.NORMALIZE_STORED_VALUES))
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
