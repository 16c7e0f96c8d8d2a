package passbook.zone;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import passbook.isl.IslMap;
import passbook.isl.IslSet;

/**
 * What keeping one scalar in an array would mean.
 *
 * @param homes for each access of the scalar, {@code instance -> element}
 * @param occupied the {@code [element -> zone]} in which it would be alive
 * @param known the values in those zones
 * @param writes the {@code [element -> timepoint]} at which it would be written
 * @param written the values of those writes
 */
record Proposal(
    Map<Site, IslMap> homes, IslSet occupied, ValueFlow known, IslSet writes, ValueFlow written) {
  /**
   * One write's share of a proposal.
   *
   * @param home from the instances that write to their elements
   * @param lifetime from those instances to the zones in which their value is needed
   */
  static Proposal of(Site write, IslMap home, IslMap lifetime, ValueFlow value) {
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

  Proposal union(Proposal other) {
    return new Proposal(
        withHomes(other.homes).homes,
        occupied.union(other.occupied).coalesce(),
        known.union(other.known),
        writes.union(other.writes).coalesce(),
        written.union(other.written));
  }

  Proposal withHomes(Map<Site, IslMap> more) {
    Map<Site, IslMap> all = new LinkedHashMap<>(homes);
    all.putAll(more);
    return new Proposal(Collections.unmodifiableMap(all), occupied, known, writes, written);
  }
}
