package passbook.zone.model;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import passbook.ir.IrBlock;
import passbook.ir.IrInstruction;
import passbook.ir.IrValue;
import passbook.isl.IslMap;
import passbook.isl.IslSet;
import passbook.scop.Scop;
import passbook.scop.ScopArray;
import passbook.scop.Statement;
import passbook.source.PassbookException;

/** For each instance of a PHI, the incoming edge that ran last, and the value that it brought. */
public final class PhiEdges {
  private final Scop scop;

  private final Timeline timeline;
  private final ValueInstances values;
  private final IslSet followed;
  private final Map<IrInstruction, Site> reads = new LinkedHashMap<>();
  private final Map<IrInstruction, List<Site>> writes = new HashMap<>();
  private final Map<List<String>, List<IslMap>> incoming = new HashMap<>();

  /**
   * Finds the PHIs of a SCoP.
   *
   * @param followed the parameter values for which they are followed back
   */
  PhiEdges(Scop scop, Timeline timeline, ValueInstances values, IslSet followed) {
    this.followed = followed;

    this.scop = scop;
    this.timeline = timeline;
    this.values = values;
    for (Site site :
        Site.all(scop, access -> access.originalArray().kind() == ScopArray.Kind.PHI)) {
      IrInstruction phi = (IrInstruction) site.access().originalArray().base();
      if (site.access().isRead()) {
        reads.put(phi, site);
      } else {
        writes.computeIfAbsent(phi, unused -> new ArrayList<>()).add(site);
      }
    }
  }

  /** The PHIs that a statement reads, in order. */
  public List<IrInstruction> phis() {
    return List.copyOf(reads.keySet());
  }

  /** The statement that reads a PHI. */
  public Statement statementOf(IrInstruction phi) {
    Site read = reads.get(phi);
    if (read == null) {
      throw new PassbookException(
          phi.reference() + " is no PHI that a statement of this SCoP reads");
    }
    return read.statement();
  }

  /** The writes that bring a PHI its values, one in each statement that has an edge to it. */
  public List<Site> writesOf(IrInstruction phi) {
    return writes.getOrDefault(phi, List.of());
  }

  /** Whether {@link #received} can tell a PHI's edges apart. */
  public boolean isTraceable(IrInstruction phi) {
    return reads.containsKey(phi) && hasPlainWrites(phi);
  }

  /**
   * Each write brings one edge. Once a PHI's read is redirected, writes may have been swept away.
   */
  private boolean hasPlainWrites(IrInstruction phi) {
    long edges = phi.blocks().stream().filter(scop.region().blocks()::contains).count();
    return writesOf(phi).stream().allMatch(write -> write.access().incoming().size() == 1)
        && (requireNonNull(reads.get(phi)).access().array().isScalar()
            || writesOf(phi).size() == edges);
  }

  /** For each of {@link #writesOf}, a map from the PHI's instances to those that supply them. */
  public List<IslMap> incoming(IrInstruction phi) {
    Statement user = statementOf(phi);
    List<Statement> sources = writesOf(phi).stream().map(Site::statement).toList();
    // The PHIs of one statement mostly have the same sources, and then share the answer.
    return incoming.computeIfAbsent(
        Stream.concat(Stream.of(user), sources.stream()).map(Statement::name).toList(),
        unused -> timeline.latestBefore(user, user.domain().intersectParams(followed), sources));
  }

  /** What each instance of a PHI receives from a statement, one step back. */
  public ValueFlow received(IrInstruction phi) {
    ValueFlow flow = ValueFlow.UNKNOWN;
    List<Site> edges = writesOf(phi);
    for (int edge = 0; edge < edges.size(); edge++) {
      Site write = edges.get(edge);
      IrValue value = write.access().incoming().get(0).value();
      flow = flow.union(values.of(value, write.statement()).through(incoming(phi).get(edge)));
    }
    return flow;
  }

  /** An instance with no incoming statement has the value of the one edge that enters the SCoP. */
  public ValueFlow fromOutside(IrInstruction phi) {
    List<IrBlock> entering =
        phi.blocks().stream().filter(block -> !scop.region().blocks().contains(block)).toList();
    if (entering.size() != 1 || scop.contains(phi.incoming(entering.get(0)))) {
      return ValueFlow.UNKNOWN;
    }
    IslSet first = statementOf(phi).domain().intersectParams(followed);
    for (IslMap supplied : incoming(phi)) {
      first = first.subtract(supplied.domain());
    }
    return values.invariant(phi.incoming(entering.get(0)), first);
  }
}
