package passbook.zone;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import passbook.ir.IrConstant;
import passbook.ir.IrInstruction;
import passbook.ir.IrOpcode;
import passbook.ir.IrType;
import passbook.ir.IrValue;
import passbook.isl.IslMap;
import passbook.scop.Access;
import passbook.scop.Scop;
import passbook.scop.ScopArray;
import passbook.scop.Statement;

/** The loads and writes that reveal what an array element holds. */
final class Evidence {
  /**
   * An access that reveals a value. A load's holds before and after it, a write's only after.
   *
   * @param isWide whether the value spans several elements, so that a write to one of them ends it
   * @param element {@code instance -> element}, where no other access of the statement interferes
   */
  record Witness(
      Statement statement, boolean isLoad, boolean isWide, IslMap element, ValueFlow value) {}

  private final ValueInstances values;
  private final UnaryOperator<ValueFlow> canonical;
  private final Map<String, List<Site>> sites = new HashMap<>();
  private final Map<Site, Optional<Witness>> witnesses = new HashMap<>();

  /**
   * Indexes a SCoP's accesses by the array that they now touch.
   *
   * @param canonical the form in which written values are recorded
   */
  Evidence(Scop scop, ValueInstances values, UnaryOperator<ValueFlow> canonical) {
    this.values = values;
    this.canonical = canonical;
    for (Site site : Site.all(scop, access -> true)) {
      sites.computeIfAbsent(site.access().array().name(), unused -> new ArrayList<>()).add(site);
    }
  }

  List<Site> accessesTo(ScopArray array) {
    return sites.getOrDefault(array.name(), List.of());
  }

  /** Every write, may-writes included: each ends what was known before it. */
  List<Site> writesTo(ScopArray array) {
    return accessesTo(array).stream().filter(site -> site.access().isWrite()).toList();
  }

  /** The witnesses of an array, among those that load or write a value which passes a test. */
  List<Witness> about(ScopArray array, Predicate<IrValue> isWanted) {
    return accessesTo(array).stream()
        .filter(site -> revealedBy(site).filter(isWanted).isPresent())
        .flatMap(site -> witnesses.computeIfAbsent(site, this::witness).stream())
        .toList();
  }

  private Optional<Witness> witness(Site site) {
    Access access = site.access();
    IrInstruction instruction = access.instruction();
    IrValue value = revealedBy(site).orElseThrow();
    IslMap element = site.relation();
    boolean isMemset = instruction != null && instruction.isMemset();
    boolean isWide = !isMemset && !element.isSingleValued();
    if (isWide && access.isWrite()) {
      return Optional.empty();
    }
    for (Site other : writesTo(access.array())) {
      if (other.isIn(site.statement()) && !other.equals(site) && interferes(other, site)) {
        IslMap shared = element.intersect(other.access().relation());
        element = isWide ? element.subtractDomain(shared.domain()) : element.subtract(shared);
      }
    }
    ValueFlow flow = values.of(value, site.statement());
    return Optional.of(
        new Witness(
            site.statement(),
            access.isRead(),
            isWide,
            element,
            access.isRead() ? flow : canonical.apply(flow)));
  }

  /** A load after a write sees no zone; a write before a different one reaches none. */
  private static boolean interferes(Site write, Site site) {
    return site.access().isRead()
        ? !site.precedes(write)
        : !write.precedes(site) && !revealedBy(write).equals(revealedBy(site));
  }

  /** The value that an access certainly loads from a whole element, or leaves in one. */
  private static Optional<IrValue> revealedBy(Site site) {
    Access access = site.access();
    IrInstruction instruction = access.instruction();
    IrValue value = access.value();
    if (access.isRead()) {
      boolean isLoad =
          !access.originalArray().isScalar()
              && instruction != null
              && instruction.is(IrOpcode.LOAD);
      value = isLoad && !site.statement().isRegion() ? instruction : null;
    } else if (access.kind() == Access.Kind.MAY_WRITE) {
      value = null;
    } else if (!access.incoming().isEmpty()) {
      value = access.incoming().size() == 1 ? access.incoming().get(0).value() : null;
    } else if (instruction != null && instruction.isMemset()) {
      IrValue filler = instruction.arguments().get(1);
      return filler.equals(zero(filler.type()))
          ? Optional.of(zero(access.array().elementType()))
          : Optional.empty();
    }
    return Optional.ofNullable(value)
        .filter(found -> access.isRead() || found.type().equals(access.array().elementType()));
  }

  private static IrValue zero(IrType type) {
    if (type instanceof IrType.Int) {
      return new IrConstant.Int(type, BigInteger.ZERO);
    }
    return type instanceof IrType.Real ? new IrConstant.Real(type, 0) : new IrConstant.Zero(type);
  }
}
