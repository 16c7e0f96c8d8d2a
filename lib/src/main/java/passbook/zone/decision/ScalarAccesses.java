package passbook.zone.decision;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import passbook.ir.IrValue;
import passbook.scop.Access;
import passbook.scop.Scop;
import passbook.scop.ScopArray;
import passbook.scop.Statement;
import passbook.zone.model.Site;

/** The accesses to a SCoP's scalars, and the homes that they have been given so far. */
public final class ScalarAccesses {
  private final Scop scop;
  private final Map<String, List<Site>> byScalar = new HashMap<>();
  private final Map<Site, ArrayHome> homes = new HashMap<>();

  public ScalarAccesses(Scop scop) {
    this.scop = scop;
    for (Site site : Site.all(scop, access -> access.originalArray().isScalar())) {
      byScalar
          .computeIfAbsent(site.access().originalArray().name(), unused -> new ArrayList<>())
          .add(site);
    }
  }

  /** The reads that bring what a store or PHI write writes, or else all that might feed it. */
  public List<Site> sources(Site write) {
    Access access = write.access();
    Stream<IrValue> values =
        access.incoming().isEmpty()
            ? Stream.ofNullable(access.value())
            : access.incoming().stream().map(Access.Incoming::value);
    List<Site> direct =
        values
            .flatMap(
                value ->
                    inputs(write.statement())
                        .filter(read -> read.access().originalArray().base().equals(value))
                        .limit(1))
            .toList();
    return direct.isEmpty() ? scalarReads(write.statement()) : direct;
  }

  /** The reads of a statement that still point at scalars. */
  public List<Site> scalarReads(Statement statement) {
    return inputs(statement).filter(this::isScalar).toList();
  }

  /** The reads of values and PHIs, wherever they now point. */
  private static Stream<Site> inputs(Statement statement) {
    return IntStream.range(0, statement.accesses().size())
        .mapToObj(position -> new Site(statement, position))
        .filter(site -> site.access().isRead() && site.access().originalArray().isScalar());
  }

  /** Whether neither this pass nor an earlier one has redirected an access to an array. */
  public boolean isScalar(Site site) {
    return site.access().array().isScalar() && !homes.containsKey(site);
  }

  /** The accesses that the program makes to a scalar, among those that pass a test. */
  public List<Site> accesses(ScopArray scalar, Predicate<Access> test) {
    return byScalar.getOrDefault(scalar.name(), List.of()).stream()
        .filter(site -> test.test(site.access()))
        .toList();
  }

  public void redirect(Map<Site, ArrayHome> more) {
    homes.putAll(more);
  }

  /** The SCoP with each access at its home. */
  public Scop redirected() {
    return scop.withStatements(scop.statements().stream().map(this::redirected).toList());
  }

  private Statement redirected(Statement statement) {
    List<Access> accesses = new ArrayList<>();
    for (Access access : statement.accesses()) {
      ArrayHome home = homes.get(new Site(statement, accesses.size()));
      accesses.add(home == null ? access : access.redirected(home.array(), home.element()));
    }
    return statement.withAccesses(accesses);
  }
}
