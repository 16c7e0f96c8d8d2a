package passbook.zone.decision;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import passbook.ir.IrInstruction;
import passbook.isl.IslMap;
import passbook.isl.IslSet;
import passbook.scop.Access;
import passbook.scop.ScopArray;
import passbook.scop.Statement;
import passbook.source.PassbookException;
import passbook.zone.model.Site;
import passbook.zone.model.ValueFlow;
import passbook.zone.model.ZoneModel;

/**
 * What keeping one scalar in an array would mean.
 *
 * @param homes for each access of the scalar, {@code instance -> element}
 * @param occupied the {@code [element -> zone]} in which it would be alive
 * @param known the values in those zones
 * @param writes the {@code [element -> timepoint]} at which it would be written
 * @param written the values of those writes
 */
public record Proposal(
    Map<Site, IslMap> homes, IslSet occupied, ValueFlow known, IslSet writes, ValueFlow written) {
  /**
   * A value lives from its definition to its last use.
   *
   * @param home from the instances that define it to their elements
   */
  public static Proposal forValue(ZoneModel model, Site definition, List<Site> uses, IslMap home) {
    Statement definer = definition.statement();
    Map<Site, IslMap> reads = new LinkedHashMap<>();
    IslMap useTimes = definer.schedule().empty();
    for (Site use : uses) {
      IslMap source = model.values().definition(use.statement(), definer);
      reads.put(use, source.applyRange(home));
      useTimes =
          useTimes.union(source.reverse().applyRange(model.timeline().schedule(use.statement())));
    }
    ValueFlow value = model.values().of(definition.access().originalArray().base(), definer);
    return of(definition, home, lifetime(model, definer, useTimes), value).withHomes(reads);
  }

  /**
   * A PHI's cell lives from the incoming write to the read. A write that never reaches the read
   * gets no element, and so becomes partial.
   *
   * @param home from the instances that read it to their elements
   */
  public static Proposal forPhi(ZoneModel model, Site read, IslMap home) {
    IrInstruction phi = (IrInstruction) read.access().originalArray().base();
    List<Site> writes = model.phiEdges().writesOf(phi);
    List<Proposal> edges = new ArrayList<>();
    for (int edge = 0; edge < writes.size(); edge++) {
      Site write = writes.get(edge);
      Statement writer = write.statement();
      IslMap reader = model.phiEdges().incoming(phi).get(edge).reverse();
      IslMap readTimes = reader.applyRange(model.timeline().schedule(read.statement()));
      List<Access.Incoming> incoming = write.access().incoming();
      ValueFlow value =
          incoming.size() == 1
              ? model.values().of(incoming.get(0).value(), writer)
              : ValueFlow.UNKNOWN;
      edges.add(
          of(write, reader.applyRange(home).coalesce(), lifetime(model, writer, readTimes), value));
    }
    return edges.stream()
        .reduce(Proposal::union)
        .orElseThrow(() -> new PassbookException("no statement writes the PHI " + phi.reference()))
        .withHomes(Map.of(read, home));
  }

  /** The accesses' homes in an array; empty if some instance would need several elements. */
  public Optional<Map<Site, ArrayHome>> oneHomeEach(ZoneModel model, ScopArray array) {
    Map<Site, ArrayHome> redirects = new LinkedHashMap<>();
    for (Map.Entry<Site, IslMap> home : homes.entrySet()) {
      IslSet instances = model.instances(home.getKey().statement());
      IslMap element = home.getValue().intersectDomain(instances).coalesce();
      if (!element.isSingleValued()) {
        return Optional.empty();
      }
      redirects.put(home.getKey(), ArrayHome.of(array, element, instances));
    }
    return Optional.of(redirects);
  }

  private static IslMap lifetime(ZoneModel model, Statement writer, IslMap useTimes) {
    IslMap lastUse = useTimes.coalesce().lexmax().coalesce();
    return model.timeline().between(writer.schedule().intersectDomain(lastUse.domain()), lastUse);
  }

  /**
   * One write's share of a proposal.
   *
   * @param home from the instances that write to their elements
   * @param lifetime from those instances to the zones in which their value is needed
   */
  private static Proposal of(Site write, IslMap home, IslMap lifetime, ValueFlow value) {
    IslMap zones = home.rangeProduct(lifetime).coalesce();
    IslMap moments =
        home.rangeProduct(write.statement().schedule()).intersectDomain(write.statement().domain());
    return new Proposal(
        Map.of(write, home),
        zones.range().coalesce(),
        value.through(zones.reverse()),
        moments.range().coalesce(),
        value.through(moments.reverse()));
  }

  private Proposal union(Proposal other) {
    return new Proposal(
        withHomes(other.homes).homes,
        occupied.union(other.occupied).coalesce(),
        known.union(other.known),
        writes.union(other.writes).coalesce(),
        written.union(other.written));
  }

  private Proposal withHomes(Map<Site, IslMap> more) {
    Map<Site, IslMap> all = new LinkedHashMap<>(homes);
    all.putAll(more);
    return new Proposal(Collections.unmodifiableMap(all), occupied, known, writes, written);
  }
}
