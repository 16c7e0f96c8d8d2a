package passbook.zone.model;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import passbook.ir.IrInstruction;
import passbook.ir.IrOpcode;
import passbook.isl.IslSet;
import passbook.scop.Scop;
import passbook.scop.ScopArray;
import passbook.scop.Statement;
import passbook.source.PassbookException;
import passbook.zone.Improvement;
import passbook.zone.ZoneOptions;
import passbook.zone.ZoneSetup;

/**
 * One SCoP as the zone passes see it: the parts of the kit, and the two analyses of a {@link
 * ZoneSetup}, wired together. Each does its work when first asked. It is for one thread.
 */
public final class ZoneModel {
  private final Scop scop;
  private final ZoneSetup setup;
  private final Timeline timeline;
  private final ValueInstances values;
  private final PhiEdges phiEdges;
  private final Map<String, List<Site>> accesses = new HashMap<>();
  private final Map<String, ArrayUsage> usages = new HashMap<>();
  private @Nullable Normalization normalization;
  private @Nullable Contents contents;
  private @Nullable Map<String, String> exclusions;

  private ZoneModel(Scop scop, ZoneSetup setup, IslSet followed) {
    this.scop = scop;
    this.setup = setup;
    timeline = new Timeline(scop);
    values = new ValueInstances(scop, timeline);
    phiEdges = new PhiEdges(scop, timeline, values, followed);
    for (Site site : Site.all(scop, access -> true)) {
      accesses.computeIfAbsent(site.access().array().name(), unused -> new ArrayList<>()).add(site);
    }
  }

  /**
   * A model that follows PHIs only where behaviour is defined: elsewhere a loop may never end, and
   * then no write is the latest.
   */
  public static ZoneModel of(Scop scop, ZoneSetup setup) {
    return new ZoneModel(scop, setup, scop.context().definedBehaviour());
  }

  /**
   * A model whose answers will be cut down to {@link #parameters}. Where it can, it leaves the
   * context out until then, since the context's cases and 64-bit bounds slow every operation. That
   * needs loops that always end, and no recursive PHI, whose closure may be exact only in context.
   */
  public static ZoneModel forSearch(Scop scop, ZoneSetup setup) {
    ZoneOptions options = setup.options();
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
    return new ZoneModel(scop, setup, contextCanWait ? defined.universe() : defined);
  }

  public Scop scop() {
    return scop;
  }

  public ZoneOptions options() {
    return setup.options();
  }

  public Timeline timeline() {
    return timeline;
  }

  public ValueInstances values() {
    return values;
  }

  public PhiEdges phiEdges() {
    return phiEdges;
  }

  /** What the PHIs stand for, by the setup's normaliser. */
  public Normalization normalization() {
    if (normalization == null) {
      normalization = setup.normalizer().analyse(this);
    }
    return normalization;
  }

  /** What the elements hold, by the setup's definition. */
  public Contents contents() {
    if (contents == null) {
      contents = setup.contents().analyse(this);
    }
    return contents;
  }

  /** The accesses that now touch an array, in order. */
  public List<Site> accessesTo(ScopArray array) {
    return Collections.unmodifiableList(accesses.getOrDefault(array.name(), List.of()));
  }

  /** When an array is touched. It must have an access. */
  public ArrayUsage usage(ScopArray array) {
    if (accessesTo(array).isEmpty()) {
      throw new PassbookException(array.name() + " has no zones, since no statement touches it");
    }
    return usages.computeIfAbsent(
        array.name(), unused -> new ArrayUsage(timeline, accessesTo(array)));
  }

  /** The arrays that the zones do not describe, each with the reason. */
  public Map<String, String> exclusions() {
    if (exclusions == null) {
      exclusions =
          options().has(Improvement.AWKWARD_STATEMENTS) ? Map.of() : Compatibility.exclusions(scop);
    }
    return exclusions;
  }

  /** The arrays that the zones describe: those that the program itself loads or stores. */
  public List<ScopArray> compatibleArrays() {
    return scop.arrays().stream()
        .filter(array -> !array.isScalar() && !exclusions().containsKey(array.name()))
        .filter(
            array ->
                accessesTo(array).stream()
                    .anyMatch(site -> !site.access().originalArray().isScalar()))
        .toList();
  }

  /** The parameter values for which a redirected access must be right. */
  public IslSet parameters() {
    return options().has(Improvement.ASSUME_IN_BOUNDS)
        ? scop.context().definedBehaviour()
        : scop.context().known();
  }

  /** The instances of a statement that run under those {@link #parameters}. */
  public IslSet instances(Statement statement) {
    return statement.domain().intersectParams(parameters());
  }

  /** What may explain that no array is known to hold a value, or the empty string. */
  public String whyUnknown(IrInstruction value) {
    if (value.is(IrOpcode.PHI) && !options().normalizePhi()) {
      return "it is a PHI, and normalisation is off";
    } else if (value.is(IrOpcode.PHI)
        && PhiOperands.isRecursive(value)
        && !normalization().isNormalized(value)) {
      return "it is a recursive PHI";
    }
    return exclusions().entrySet().stream()
        .map(entry -> entry.getKey() + " is left out, as " + entry.getValue())
        .collect(joining("; "));
  }
}
