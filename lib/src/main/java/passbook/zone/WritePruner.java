package passbook.zone;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import passbook.ir.IrInstruction;
import passbook.ir.IrValue;
import passbook.isl.IslMap;
import passbook.isl.IslSet;
import passbook.scop.Access;
import passbook.scop.Statement;
import passbook.zone.Removal.Cause;

/** Removes the writes of one statement that are empty, overwritten, mergeable or redundant. */
final class WritePruner {
  /** Beyond this many pieces, subset tests can take exponential time. */
  private static final int MAX_DISJUNCTS = 4;

  /** An access that a step may replace or remove. */
  private static final class Entry {
    private Access access;
    private IslMap elements;
    private boolean isRemoved;

    Entry(Access access, IslMap elements) {
      this.access = access;
      this.elements = elements;
    }

    String array() {
      return access.array().name();
    }

    boolean overlaps(Entry other) {
      return array().equals(other.array()) && !elements.intersect(other.elements).isEmpty();
    }
  }

  private final Statement statement;
  private final boolean hasNonAffineLoop;
  private final List<Entry> entries = new ArrayList<>();
  private final List<Removal> removals = new ArrayList<>();

  WritePruner(Statement statement, IslSet instances, boolean hasNonAffineLoop) {
    this.statement = statement;
    this.hasNonAffineLoop = hasNonAffineLoop;
    for (Access access : statement.accesses()) {
      entries.add(new Entry(access, access.relation().intersectDomain(instances)));
    }
  }

  Statement prune() {
    removeEmpty();
    removeOverwritten();
    coalesce();
    removeRedundant();
    return statement.withAccesses(remaining().map(entry -> entry.access).toList());
  }

  List<Removal> removals() {
    return List.copyOf(removals);
  }

  private void removeEmpty() {
    for (Entry entry : entries) {
      if (entry.access.isWrite() && entry.access.relation().isEmpty()) {
        remove(entry, Cause.EMPTY_ACCESS);
      }
    }
  }

  private void removeOverwritten() {
    Map<String, IslMap> writtenLater = new HashMap<>();
    for (Entry entry : backwards()) {
      if (entry.access.isRead()) {
        writtenLater.remove(entry.array());
        continue;
      }
      IslMap later = writtenLater.getOrDefault(entry.array(), entry.elements.empty());
      if (entry.elements.isSubset(later)) {
        remove(entry, Cause.OVERWRITTEN);
      }
      if (entry.access.kind() == Access.Kind.MUST_WRITE) {
        boolean fits = later.disjunctCount() + entry.elements.disjunctCount() <= MAX_DISJUNCTS;
        writtenLater.put(entry.array(), fits ? later.union(entry.elements) : later.empty());
      }
    }
  }

  private void coalesce() {
    List<Entry> later = new ArrayList<>();
    for (Entry entry : backwards()) {
      Entry partner = partner(entry, later);
      if (partner == null) {
        later.add(0, entry);
      } else {
        partner.elements = partner.elements.union(entry.elements).coalesce();
        partner.access = partner.access.redirected(partner.access.array(), partner.elements);
        remove(entry, Cause.COALESCED);
      }
    }
  }

  /** The first of the accesses after a write that can write in its place. */
  private static @Nullable Entry partner(Entry write, List<Entry> later) {
    IrValue value = storedValue(write.access);
    if (value == null) {
      return null;
    }
    for (int index = 0; index < later.size(); index++) {
      Entry candidate = later.get(index);
      if (candidate.array().equals(write.array())
          && value.equals(storedValue(candidate.access))
          && agree(write.elements, candidate.elements)
          && later.subList(0, index).stream().noneMatch(candidate::overlaps)) {
        return candidate;
      } else if (candidate.overlaps(write)) {
        return null;
      }
    }
    return null;
  }

  /** Whether two accesses touch the same elements wherever both run. */
  private static boolean agree(IslMap first, IslMap second) {
    return first.intersectDomain(second.domain()).isEqual(second.intersectDomain(first.domain()));
  }

  private void removeRedundant() {
    List<Entry> reads = new ArrayList<>();
    for (Entry entry : inOrder()) {
      if (entry.access.isWrite()) {
        if (isOrdered(entry.access) && putsBack(entry, reads)) {
          remove(entry, Cause.REDUNDANT);
        }
        reads.removeIf(read -> read.array().equals(entry.array()));
      } else if (isOrdered(entry.access)) {
        reads.add(entry);
      }
    }
  }

  private static boolean putsBack(Entry write, List<Entry> reads) {
    IrValue value = storedValue(write.access);
    // Equality, since a read with a non-affine subscript names more elements than it loads.
    return value != null
        && reads.stream()
            .filter(read -> read.array().equals(write.array()) && value.equals(read.access.value()))
            .anyMatch(
                read ->
                    read.elements.intersectDomain(write.elements.domain()).isEqual(write.elements));
  }

  /** The one value that an access is sure to write; null if there is none. */
  private static @Nullable IrValue storedValue(Access access) {
    if (access.kind() != Access.Kind.MUST_WRITE) {
      return null;
    }
    return switch (access.originalArray().kind()) {
      case ARRAY, VALUE -> access.value();
      case PHI, EXIT_PHI -> access.incoming().size() == 1 ? access.incoming().get(0).value() : null;
    };
  }

  /** Whether an access runs once, at its place in the order. */
  private boolean isOrdered(Access access) {
    IrInstruction instruction = access.instruction();
    return !statement.isRegion()
        || access.originalArray().isScalar()
        || (!hasNonAffineLoop && instruction != null && instruction.block() == statement.entry());
  }

  private List<Entry> inOrder() {
    return remaining().sorted(Comparator.comparing(entry -> Site.Phase.of(entry.access))).toList();
  }

  /** From the last access back, as far as the order is certain. */
  private List<Entry> backwards() {
    List<Entry> reversed = new ArrayList<>(inOrder());
    Collections.reverse(reversed);
    return reversed.stream()
        .takeWhile(entry -> !statement.isRegion() || entry.access.originalArray().isScalar())
        .toList();
  }

  private Stream<Entry> remaining() {
    return entries.stream().filter(entry -> !entry.isRemoved);
  }

  private void remove(Entry entry, Cause cause) {
    entry.isRemoved = true;
    removals.add(Removal.of(statement, entry.access, cause));
  }
}
