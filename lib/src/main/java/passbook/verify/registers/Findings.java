package passbook.verify.registers;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import passbook.cfg.Ints;
import passbook.lir.Allocation;
import passbook.lir.Operand;
import passbook.lir.Storage;
import passbook.source.Internal;
import passbook.verify.AllocationSite;
import passbook.verify.RegisterFinding;
import passbook.verify.RegisterFinding.Loss;
import passbook.verify.RegisterFinding.WrongValue;

/**
 * Gathers what a symbolic verifier finds, block by block. A failed read is only noted; where its
 * value was lost, and which move is missing, is worked out when someone asks the verdict.
 */
public final class Findings {
  /** An operand, or a phi's input, and where it is read. */
  record Read(AllocationSite site, Operand operand, Storage storage) {
    static Read of(WrongValue finding) {
      return new Read(finding.site(), finding.expected(), finding.storage());
    }
  }

  /** What the latest visit to a block found. */
  private static final class Visit {
    final List<Function<LossFinder, RegisterFinding>> findings = new ArrayList<>();
    final Set<Read> failedReads = new LinkedHashSet<>();
  }

  private final NavigableMap<Integer, Visit> visits = new TreeMap<>();
  private int block;

  /** None so far. */
  public Findings() {}

  /** Begins a visit to a block. What is found from now on replaces what its last visit found. */
  public void startOver(int visited) {
    block = visited;
    if (!visits.isEmpty()) {
      visits.remove(visited);
    }
  }

  public void add(RegisterFinding finding) {
    visit().findings.add(losses -> finding);
  }

  /** Notes that an operand, or a phi's input, is not in its place in the state before its site. */
  public void missing(AllocationSite site, Operand operand, Storage place, LocationState state) {
    Read read = new Read(site, operand, place);
    fail(read, state, losses -> losses.before(read));
  }

  /**
   * Notes that an operand is not in its place in the state after its instruction. If it was missing
   * before the instruction too, that finding is enough.
   */
  public void destroyed(AllocationSite site, Operand operand, Storage place, LocationState state) {
    Read read = new Read(site, operand, place);
    if (!visit().failedReads.contains(read)) {
      fail(read, state, losses -> losses.within(read));
    }
  }

  private void fail(Read read, LocationState state, Function<LossFinder, Loss> loss) {
    Ints found = state.valuesAmong(state.get(read.storage()));
    visit().failedReads.add(read);
    visit()
        .findings
        .add(
            losses ->
                new WrongValue(
                    read.site(), read.operand(), read.storage(), found, loss.apply(losses)));
  }

  private Visit visit() {
    return visits.computeIfAbsent(block, unused -> new Visit());
  }

  public boolean isEmpty() {
    return visits.isEmpty();
  }

  Set<Read> failedReads() {
    Set<Read> all = new LinkedHashSet<>();
    visits.values().forEach(visit -> all.addAll(visit.failedReads));
    return all;
  }

  /**
   * The missing moves, and then every other finding in the order of the code. It runs the verifier
   * that gave these findings again, on their allocation and on repairs of it.
   */
  @Internal
  public List<RegisterFinding> explain(SymbolicAnalysis verifier, Allocation allocation) {
    if (isEmpty()) {
      return List.of();
    }
    FixedPoint states = new FixedPoint(verifier, allocation);
    LossFinder losses = new LossFinder(states);
    List<RegisterFinding> all =
        visits.values().stream()
            .flatMap(visit -> visit.findings.stream())
            .map(finding -> finding.apply(losses))
            .toList();
    return new MissingMoves(states, losses, failedReads()).fold(all);
  }
}
