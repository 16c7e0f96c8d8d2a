package passbook.zone;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import passbook.ir.IrInstruction;
import passbook.isl.IslMap;
import passbook.isl.IslSet;
import passbook.scop.Access;
import passbook.scop.Scop;
import passbook.scop.ScopArray;
import passbook.scop.Statement;
import passbook.zone.Removal.Cause;
import passbook.zone.decision.AccessList;
import passbook.zone.decision.AccessList.Entry;
import passbook.zone.decision.PassLog;
import passbook.zone.model.Needs;
import passbook.zone.model.SideEffects;
import passbook.zone.model.Site;

/**
 * Polly's Simplify: removes what forwarding and DeLICM leave behind. In one round it removes
 *
 * <ol>
 *   <li>a statement that never runs;
 *   <li>a write of no element;
 *   <li>a write that its statement overwrites before any read of the array;
 *   <li>a write whose elements a later write of the same value can take over;
 *   <li>a write that puts back the value just read from there;
 *   <li>by mark and sweep, each access and instruction that no effect depends on;
 *   <li>a statement that no longer writes.
 * </ol>
 *
 * <p>Guarantees the same final arrays and the same values after the SCoP. Steps 2 to 5 look at one
 * statement at a time. Leaves domains, schedules and the list of arrays alone. Once the budget is
 * spent, only the last two steps run, since they ask nothing of isl.
 */
public final class Simplify implements SimplifyPass {
  @Override
  public PassResult run(Scop scop, ZoneSetup setup) {
    List<String> counters = Stream.of(Cause.values()).map(Cause::counter).toList();
    PassLog log = new PassLog(ZonePass.SIMPLIFY, scop, setup, counters);
    Scop pruned = log.underBudget(() -> pruneStatements(scop, log));
    return log.result(removeIdleStatements(sweep(pruned, mark(pruned), log), log));
  }

  /** Steps 1 to 5. A statement on which the budget runs out stays as it is. */
  private static Scop pruneStatements(Scop scop, PassLog log) {
    boolean regionsMayLoop = scop.hasNonAffineLoop();
    List<Statement> kept = new ArrayList<>();
    for (Statement statement : scop.statements()) {
      if (log.attempt(() -> instances(statement, scop).isEmpty()).orElse(false)) {
        report(Removal.of(statement, Cause.EMPTY_DOMAIN), log);
      } else {
        kept.add(
            log.attempt(() -> pruneWrites(statement, scop, regionsMayLoop, log)).orElse(statement));
      }
    }
    return scop.withStatements(kept);
  }

  private static IslSet instances(Statement statement, Scop scop) {
    return statement.domain().intersectParams(scop.context().known());
  }

  private static Statement pruneWrites(
      Statement statement, Scop scop, boolean regionsMayLoop, PassLog log) {
    AccessList accesses = new AccessList(statement, instances(statement, scop));
    removeEmptyWrites(accesses);
    removeOverwrittenWrites(accesses);
    coalesceWrites(accesses);
    removeRedundantWrites(accesses, access -> runsInOrder(access, statement, regionsMayLoop));
    accesses.removals().forEach(removal -> report(removal, log));
    return accesses.statement();
  }

  /** Step 2. */
  private static void removeEmptyWrites(AccessList accesses) {
    for (Entry entry : accesses.entries()) {
      if (entry.access().isWrite() && entry.access().relation().isEmpty()) {
        accesses.remove(entry, Cause.EMPTY_ACCESS);
      }
    }
  }

  /** Step 3. Any read of the array counts as a read of every element. */
  private static void removeOverwrittenWrites(AccessList accesses) {
    Map<String, IslMap> writtenLater = new HashMap<>();
    for (Entry entry : accesses.backwards()) {
      if (entry.access().isRead()) {
        writtenLater.remove(entry.array());
        continue;
      }
      IslMap later = writtenLater.getOrDefault(entry.array(), entry.elements().empty());
      if (entry.elements().isSubset(later)) {
        accesses.remove(entry, Cause.OVERWRITTEN);
      }
      if (entry.access().kind() == Access.Kind.MUST_WRITE) {
        // A union of too many pieces is cut down, which only removes fewer writes.
        writtenLater.put(entry.array(), AccessList.unionOrLess(later, entry.elements()));
      }
    }
  }

  /** Step 4. */
  private static void coalesceWrites(AccessList accesses) {
    List<Entry> later = new ArrayList<>();
    for (Entry entry : accesses.backwards()) {
      Optional<Entry> partner = entry.storedValue().flatMap(value -> partner(entry, later));
      if (partner.isPresent()) {
        accesses.merge(entry, partner.get());
      } else {
        later.add(0, entry);
      }
    }
  }

  /**
   * The first later write that can stand in for one, if nothing between touches the elements of
   * either.
   */
  private static Optional<Entry> partner(Entry write, List<Entry> later) {
    for (int index = 0; index < later.size(); index++) {
      Entry candidate = later.get(index);
      if (candidate.array().equals(write.array())
          && candidate.storedValue().equals(write.storedValue())
          && agree(write.elements(), candidate.elements())
          && later.subList(0, index).stream().noneMatch(candidate::overlaps)) {
        return Optional.of(candidate);
      } else if (candidate.overlaps(write)) {
        break;
      }
    }
    return Optional.empty();
  }

  /** Whether two accesses touch the same elements wherever both run. */
  private static boolean agree(IslMap first, IslMap second) {
    return first.intersectDomain(second.domain()).isEqual(second.intersectDomain(first.domain()));
  }

  /** Step 5. Any write to the array ends what the reads before it have shown. */
  private static void removeRedundantWrites(AccessList accesses, Predicate<Access> runsInOrder) {
    List<Entry> reads = new ArrayList<>();
    for (Entry entry : accesses.inOrder()) {
      if (entry.access().isWrite()) {
        if (runsInOrder.test(entry.access())
            && reads.stream().anyMatch(read -> putsBack(entry, read))) {
          accesses.remove(entry, Cause.REDUNDANT);
        }
        reads.removeIf(read -> read.array().equals(entry.array()));
      } else if (runsInOrder.test(entry.access())) {
        reads.add(entry);
      }
    }
  }

  /**
   * The elements must be equal, since a read with a non-affine subscript names more than it loads.
   */
  private static boolean putsBack(Entry write, Entry read) {
    return read.array().equals(write.array())
        && write.storedValue().filter(value -> value.equals(read.access().value())).isPresent()
        && read.elements().intersectDomain(write.elements().domain()).isEqual(write.elements());
  }

  /**
   * Whether an access runs once, at its place. In a region, only scalars and the entry block do.
   */
  private static boolean runsInOrder(Access access, Statement statement, boolean regionsMayLoop) {
    IrInstruction instruction = access.instruction();
    return !statement.isRegion()
        || access.originalArray().isScalar()
        || (!regionsMayLoop && instruction != null && instruction.block() == statement.entry());
  }

  /**
   * Step 6, first half: the roots are lasting writes, side effects, and the inside of each region.
   */
  private static Needs mark(Scop scop) {
    Needs needs = new Needs(scop);
    for (Site write : Site.all(scop, Access::isWrite)) {
      if (outlivesScop(write.access().array(), scop)) {
        needs.add(write);
      }
    }
    for (Statement statement : scop.statements()) {
      for (IrInstruction instruction : statement.instructions()) {
        // A store is needed only while it has its access.
        if (SideEffects.writesOtherThanByStore(instruction)) {
          needs.add(statement, instruction);
        }
      }
      if (statement.isRegion()) {
        needs.add(statement, statement.entry().terminator());
        statement.blocks().stream()
            .skip(1)
            .flatMap(block -> block.instructions().stream())
            .forEach(instruction -> needs.add(statement, instruction));
      }
    }
    return needs;
  }

  private static boolean outlivesScop(ScopArray array, Scop scop) {
    return switch (array.kind()) {
      case ARRAY, EXIT_PHI -> true;
      case VALUE -> scop.escapes(array.base());
      case PHI -> false;
    };
  }

  /** Step 6, second half. */
  private static Scop sweep(Scop scop, Needs needs, PassLog log) {
    List<Statement> swept = new ArrayList<>();
    for (Statement statement : scop.statements()) {
      List<Access> accesses = new ArrayList<>();
      for (int position = 0; position < statement.accesses().size(); position++) {
        Site site = new Site(statement, position);
        if (needs.includes(site)) {
          accesses.add(site.access());
        } else {
          report(Removal.of(statement, site.access(), Cause.DEAD_ACCESS), log);
        }
      }
      // Forwarding may copy an instruction twice. The first copy serves every user.
      Set<IrInstruction> instructions = new LinkedHashSet<>();
      for (IrInstruction instruction : statement.instructions()) {
        if (!needs.includes(statement, instruction) || !instructions.add(instruction)) {
          report(Removal.of(statement, instruction), log);
        }
      }
      swept.add(statement.withAccesses(accesses).withInstructions(List.copyOf(instructions)));
    }
    return scop.withStatements(swept);
  }

  /** Step 7. */
  private static Scop removeIdleStatements(Scop scop, PassLog log) {
    List<Statement> kept = new ArrayList<>();
    for (Statement statement : scop.statements()) {
      if (statement.accesses().stream().anyMatch(Access::isWrite)) {
        kept.add(statement);
      } else {
        report(Removal.of(statement, Cause.NO_WRITE), log);
      }
    }
    return scop.withStatements(kept);
  }

  private static void report(Removal removal, PassLog log) {
    log.add(removal);
    log.count(removal.cause().counter());
  }
}
