package passbook.zone.decision;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import passbook.isl.IslMap;
import passbook.isl.IslSet;
import passbook.scop.Access;
import passbook.scop.ScopArray;
import passbook.zone.model.ArrayUsage;
import passbook.zone.model.ValueFlow;
import passbook.zone.model.Witness;
import passbook.zone.model.ZoneModel;

/** How one array is used, by the program and by the scalars that have been moved into it so far. */
public final class Occupancy {
  private final ScopArray array;
  private final IslMap zoneAfter;
  private final IslSet unused;
  private final List<Proposal> accepted = new ArrayList<>();
  private IslSet writes;
  private ValueFlow written = ValueFlow.UNKNOWN;

  /** The array as the program alone uses it. */
  public Occupancy(ZoneModel model, ScopArray array) {
    this.array = array;
    ArrayUsage usage = model.usage(array);
    zoneAfter = usage.zoneAfter();
    unused = usage.unused();
    writes = usage.moments(Access::isWrite);
    for (Witness witness : model.contents().witnesses(array)) {
      if (!witness.isLoad()) {
        IslMap moment = witness.element().rangeProduct(witness.instances().schedule());
        written = written.union(witness.recorded().through(moment.reverse()));
      }
    }
  }

  public ScopArray array() {
    return array;
  }

  /** From each {@code [element -> timepoint]} to the same element in the zone that follows. */
  public IslMap zoneAfter() {
    return zoneAfter;
  }

  /**
   * The {@code [element -> zone]} whose content the program will not read. A scalar may live there
   * by now.
   */
  public IslSet unused() {
    return unused;
  }

  /** Each {@code [element -> timepoint]} at which the program or a scalar writes. */
  public IslSet writes() {
    return writes;
  }

  /** The values of those writes, where they are known. */
  public ValueFlow written() {
    return written;
  }

  /** The scalars that have moved in. */
  public List<Proposal> accepted() {
    return Collections.unmodifiableList(accepted);
  }

  /** Moves a scalar in, and checks nothing. */
  public void accept(Proposal proposal) {
    accepted.add(proposal);
    writes = writes.union(proposal.writes()).coalesce();
    written = written.union(proposal.written());
  }
}
