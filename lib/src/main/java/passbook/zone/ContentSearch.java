package passbook.zone;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import passbook.ir.IrValue;
import passbook.isl.IslMap;
import passbook.isl.IslSet;
import passbook.scop.InitialContent;
import passbook.scop.ScopArray;
import passbook.scop.Statement;

/**
 * Finds the elements that hold one given value when a statement starts.
 *
 * <p>Polly computes what every element holds at every time, and then looks the value up. This
 * starts from the value: only its load and the writes of it can put it in an element, and it stays
 * there unless a write to that element runs between them and the statement.
 */
final class ContentSearch {
  private final Timeline timeline;
  private final Evidence evidence;
  private final ValueInstances values;
  private final List<InitialContent> initial;

  ContentSearch(
      Timeline timeline, Evidence evidence, ValueInstances values, List<InitialContent> initial) {
    this.values = values;
    this.initial = initial;
    this.timeline = timeline;
    this.evidence = evidence;
  }

  /** {@code target instance -> element} for one array; null if no element of it holds the value. */
  @Nullable IslMap elementsHolding(ValueFlow wanted, Statement target, ScopArray array) {
    List<IslMap> found = new ArrayList<>();
    for (Evidence.Witness witness : evidence.about(array, value -> mayBe(value, wanted))) {
      IslMap pairs = wanted.sameAs(witness.value());
      if (pairs != null) {
        found.add(stillHolding(pairs, target, witness, array));
      }
    }
    for (InitialContent content : initial) {
      IslMap candidates =
          content.array().name().equals(array.name())
              ? wanted.sameAs(values.invariant(content.load(), content.element()))
              : null;
      if (candidates != null) {
        found.add(notYetWritten(candidates, target, array));
      }
    }
    return found.stream()
        .filter(elements -> !elements.isEmpty())
        .reduce(IslMap::union)
        .map(IslMap::coalesce)
        .orElse(null);
  }

  private IslMap notYetWritten(IslMap elements, Statement target, ScopArray array) {
    for (Site write : evidence.writesTo(array)) {
      IslMap written = write.relation().intersectRange(elements.range());
      elements =
          elements.subtract(
              timeline.before(write.statement(), target).reverse().applyRange(written));
    }
    return elements;
  }

  /** Spares the work of looking at accesses of other values, which are most of them. */
  private static boolean mayBe(IrValue value, ValueFlow wanted) {
    Set<IrValue> origins = PhiOperands.origins(value);
    return wanted.pieces().stream()
        .anyMatch(
            piece -> !(piece.identity().key() instanceof IrValue key) || origins.contains(key));
  }

  /**
   * Of the elements that a witness touches, those that the target still finds unchanged.
   *
   * @param pairs {@code target instance -> witness instance} where the two mean the same value
   */
  private IslMap stillHolding(
      IslMap pairs, Statement target, Evidence.Witness witness, ScopArray array) {
    if (evidence.writesTo(array).isEmpty()) {
      return pairs.applyRange(witness.element());
    }
    Statement source = witness.statement();
    IslMap sourceFirst = timeline.before(source, target).reverse();
    IslMap holding = unchanged(pairs.intersect(sourceFirst), target, witness, array, true);
    if (!witness.isLoad()) {
      return holding;
    }
    // A load tells about the zone just before it, so it also serves at its timepoint and earlier.
    return holding.union(unchanged(pairs.subtract(sourceFirst), target, witness, array, false));
  }

  private IslMap unchanged(
      IslMap pairs,
      Statement target,
      Evidence.Witness witness,
      ScopArray array,
      boolean sourceFirst) {
    if (pairs.isEmpty()) {
      return pairs.applyRange(witness.element());
    }
    // Each candidate is a triple [[target -> source] -> element].
    IslMap elements = pairs.rangeMap().applyRange(witness.element());
    IslMap toPair = elements.universe().domainMap();
    IslMap toElement = elements.rangeMap();
    IslMap toTarget = toPair.applyRange(pairs.universe().domainMap());
    IslMap toSource = toPair.applyRange(pairs.universe().rangeMap());
    IslSet surviving = elements.wrap();
    for (Site write : evidence.writesTo(array)) {
      if (surviving.isEmpty()) {
        break;
      }
      Statement writer = write.statement();
      Statement source = witness.statement();
      IslMap clobbering = toElement.applyRange(write.relation().reverse());
      if (clobbering.isEmpty()) {
        continue;
      }
      clobbering =
          clobbering.intersect(
              sourceFirst
                  ? toTarget.applyRange(timeline.before(writer, target).reverse())
                  : toSource.applyRange(timeline.before(writer, source).reverse()));
      if (clobbering.isEmpty()) {
        continue;
      }
      clobbering =
          sourceFirst
              ? clobbering.intersect(toSource.applyRange(after(source, writer, witness.isLoad())))
              : clobbering.intersect(toTarget.applyRange(after(target, writer, true)));
      IslSet lost = clobbering.domain();
      surviving =
          surviving.subtract(witness.isWide() ? lost.apply(toPair).apply(toPair.reverse()) : lost);
    }
    return surviving.unwrap().domainFactorDomain();
  }

  /** A statement's own writes come after its reads, so for a read they count as later. */
  private IslMap after(Statement first, Statement writer, boolean isRead) {
    IslMap later = timeline.before(first, writer);
    return isRead && first.name().equals(writer.name())
        ? later.union(first.domain().identity())
        : later;
  }
}
