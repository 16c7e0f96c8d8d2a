package passbook.zone.decision;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import passbook.ir.IrValue;
import passbook.isl.IslMap;
import passbook.isl.IslSet;
import passbook.scop.Access;
import passbook.scop.Statement;
import passbook.zone.Removal;
import passbook.zone.model.Site;

/** The accesses of one statement, while a pass removes and merges them. */
public final class AccessList {
  /** Beyond this many pieces, subset tests can take exponential time. */
  private static final int MAX_DISJUNCTS = 4;

  /** An access that is still there. */
  public static final class Entry {
    private final Site site;
    private Access access;
    private IslMap elements;

    private Entry(Site site, IslSet instances) {
      this.site = site;
      access = site.access();
      elements = access.relation().intersectDomain(instances);
    }

    public Access access() {
      return access;
    }

    /** {@code instance -> element}, for the instances that run. */
    public IslMap elements() {
      return elements;
    }

    /** The name of the array that it now touches. */
    public String array() {
      return access.array().name();
    }

    /** The one value that it is certain to write, if it is such a write. */
    public Optional<IrValue> storedValue() {
      return site.storedValue();
    }

    /** Whether some instance touches one element through both. */
    public boolean overlaps(Entry other) {
      return array().equals(other.array()) && !elements.intersect(other.elements).isEmpty();
    }
  }

  private final Statement statement;
  private final List<Entry> entries = new ArrayList<>();
  private final List<Removal> removals = new ArrayList<>();

  /** All the accesses of a statement, of which only some instances count. */
  public AccessList(Statement statement, IslSet instances) {
    this.statement = statement;
    for (int position = 0; position < statement.accesses().size(); position++) {
      entries.add(new Entry(new Site(statement, position), instances));
    }
  }

  /** The union of two maps, or nothing if it would be too intricate to test against. */
  public static IslMap unionOrLess(IslMap first, IslMap second) {
    return first.disjunctCount() + second.disjunctCount() <= MAX_DISJUNCTS
        ? first.union(second)
        : first.empty();
  }

  /** Those that are left, as the statement lists them. */
  public List<Entry> entries() {
    return List.copyOf(entries);
  }

  /** Those that are left, as they run: scalar reads, then loads and stores, then scalar writes. */
  public List<Entry> inOrder() {
    return entries.stream()
        .sorted(Comparator.comparing(entry -> Site.Phase.of(entry.access)))
        .toList();
  }

  /**
   * From the last access back, as far as the order is certain: in a region, only its scalar writes
   * are sure to come last.
   */
  public List<Entry> backwards() {
    List<Entry> reversed = new ArrayList<>(inOrder());
    Collections.reverse(reversed);
    return reversed.stream()
        .takeWhile(entry -> !statement.isRegion() || entry.access.originalArray().isScalar())
        .toList();
  }

  public void remove(Entry entry, Removal.Cause cause) {
    if (entries.remove(entry)) {
      removals.add(Removal.of(statement, entry.access, cause));
    }
  }

  /** Removes a write, and has another write its elements too. */
  public void merge(Entry write, Entry into) {
    into.elements = into.elements.union(write.elements).coalesce();
    into.access = into.access.redirected(into.access.array(), into.elements);
    remove(write, Removal.Cause.COALESCED);
  }

  /** What has been removed, in order. */
  public List<Removal> removals() {
    return List.copyOf(removals);
  }

  /** The statement with the accesses that are left. */
  public Statement statement() {
    return statement.withAccesses(entries.stream().map(Entry::access).toList());
  }
}
