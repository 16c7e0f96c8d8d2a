package passbook.zone;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import passbook.ir.IrInstruction;
import passbook.isl.IslMap;
import passbook.isl.IslSet;
import passbook.scop.Access;
import passbook.scop.Statement;

/**
 * Proposes homes for scalars, given a target store. The home at a timepoint is the element that the
 * target's next instance overwrites, since its old content is the likeliest to be dead.
 */
final class Proposer {
  private final Analysis analysis;
  private final Site target;
  private final TimeOrder order;
  private final Map<String, Optional<IslMap>> homes = new HashMap<>();

  Proposer(Analysis analysis, Site target) {
    this.analysis = analysis;
    this.target = target;
    order = new TimeOrder(analysis.timeline);
  }

  /** A value lives from its definition to its last use. Empty if a definition has no home. */
  Optional<Proposal> forValue(Site definition, List<Site> uses) {
    return home(definition.statement()).map(home -> valueAt(home, definition, uses));
  }

  private Proposal valueAt(IslMap home, Site definition, List<Site> uses) {
    Statement definer = definition.statement();
    Map<Site, IslMap> reads = new LinkedHashMap<>();
    IslMap useTimes = definer.schedule().empty();
    for (Site use : uses) {
      IslMap source = analysis.values.definition(use.statement(), definer);
      reads.put(use, source.applyRange(home));
      useTimes =
          useTimes.union(source.reverse().applyRange(analysis.timeline.schedule(use.statement())));
    }
    ValueFlow value = analysis.values.of(definition.access().originalArray().base(), definer);
    return Proposal.of(definition, home, lifetime(definer, useTimes), value).withHomes(reads);
  }

  /**
   * A PHI's cell lives from the incoming write to the read. A write that never reaches the read
   * gets no element, and so becomes partial. Empty if a read has no home.
   */
  Optional<Proposal> forPhi(Site read, IrInstruction phi) {
    return home(read.statement()).map(home -> phiAt(home, read, phi));
  }

  private Proposal phiAt(IslMap home, Site read, IrInstruction phi) {
    List<Site> writes = analysis.phiEdges.writesOf(phi);
    List<Proposal> edges = new ArrayList<>();
    for (int edge = 0; edge < writes.size(); edge++) {
      Site write = writes.get(edge);
      IslMap reader = analysis.phiEdges.incoming(phi).get(edge).reverse();
      IslMap readTimes = reader.applyRange(analysis.timeline.schedule(read.statement()));
      List<Access.Incoming> incoming = write.access().incoming();
      ValueFlow value =
          incoming.size() == 1
              ? analysis.values.of(incoming.get(0).value(), write.statement())
              : ValueFlow.UNKNOWN;
      edges.add(
          Proposal.of(
              write,
              reader.applyRange(home).coalesce(),
              lifetime(write.statement(), readTimes),
              value));
    }
    return edges.stream().reduce(Proposal::union).orElseThrow().withHomes(Map.of(read, home));
  }

  private IslMap lifetime(Statement writer, IslMap useTimes) {
    IslMap lastUse = useTimes.coalesce().lexmax().coalesce();
    return order.between(writer.schedule().intersectDomain(lastUse.domain()), lastUse);
  }

  /** {@code instance -> element}, if every instance of the statement has one. */
  private Optional<IslMap> home(Statement statement) {
    return homes.computeIfAbsent(
        statement.name(),
        unused -> {
          IslMap stores = analysis.timeline.schedule(target.statement());
          IslMap home =
              order
                  .firstAtOrAfter(
                      analysis.timeline.schedule(statement),
                      IslMap.fromDomainAndRange(statement.domain().universe(), stores.range()))
                  .applyRange(stores.reverse())
                  .applyRange(target.relation())
                  .coalesce();
          IslSet instances = statement.domain().intersectParams(analysis.parameters());
          return instances.isSubset(home.domain()) ? Optional.of(home) : Optional.empty();
        });
  }
}
