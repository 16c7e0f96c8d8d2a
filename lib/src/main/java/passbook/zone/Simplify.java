package passbook.zone;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import passbook.ir.IrInstruction;
import passbook.isl.IslBudget;
import passbook.isl.IslOutOfBudget;
import passbook.isl.IslSet;
import passbook.scop.Access;
import passbook.scop.Scop;
import passbook.scop.Statement;
import passbook.zone.Removal.Cause;

/**
 * Polly's Simplify: removes what forwarding and DeLICM leave behind. It makes one round of
 * statements that never run, needless writes ({@link WritePruner}), whatever no effect depends on
 * ({@link Needs}), and statements that no longer write.
 *
 * <p>Guarantees the same final arrays and the same values after the SCoP. Leaves domains, schedules
 * and the list of arrays alone. Once the budget is spent, only the last two steps run, since they
 * ask nothing of isl.
 */
public final class Simplify {
  private final Tally tally =
      new Tally(Stream.of(Cause.values()).map(Cause::counter).toArray(String[]::new));
  private final List<Removal> removals = new ArrayList<>();
  private boolean outOfBudget;

  private Simplify() {}

  /** Runs the pass once. The SCoP given is not changed. */
  public static PassResult run(Scop scop, ZoneOptions options) {
    Simplify pass = new Simplify();
    Scop pruned = IslBudget.run(options.budget(), () -> pass.pruneWrites(scop));
    Scop after = pass.dropIdleStatements(pass.sweep(pruned));
    pass.removals.forEach(removal -> pass.tally.count(removal.cause().counter()));
    return pass.tally.result(
        ZonePass.SIMPLIFY, scop, after, List.copyOf(pass.removals), pass.outOfBudget);
  }

  private Scop pruneWrites(Scop scop) {
    boolean hasNonAffineLoop = scop.hasNonAffineLoop();
    List<Statement> kept = new ArrayList<>();
    for (Statement statement : scop.statements()) {
      try {
        IslSet instances = statement.domain().intersectParams(scop.context().known());
        if (instances.isEmpty()) {
          removals.add(Removal.of(statement, Cause.EMPTY_DOMAIN));
        } else {
          WritePruner pruner = new WritePruner(statement, instances, hasNonAffineLoop);
          kept.add(pruner.prune());
          removals.addAll(pruner.removals());
        }
      } catch (IslOutOfBudget spent) {
        outOfBudget = true;
        kept.add(statement);
      }
    }
    return scop.withStatements(kept);
  }

  private Scop sweep(Scop scop) {
    Needs needs = Needs.of(scop);
    return scop.withStatements(
        scop.statements().stream().map(statement -> sweep(statement, needs)).toList());
  }

  private Statement sweep(Statement statement, Needs needs) {
    List<Access> accesses = new ArrayList<>();
    for (int position = 0; position < statement.accesses().size(); position++) {
      Site site = new Site(statement, position);
      if (needs.includes(site)) {
        accesses.add(site.access());
      } else {
        removals.add(Removal.of(statement, site.access(), Cause.DEAD_ACCESS));
      }
    }
    // Forwarding may copy an instruction twice. The first copy serves every user.
    Set<IrInstruction> instructions = new LinkedHashSet<>();
    for (IrInstruction instruction : statement.instructions()) {
      if (!needs.includes(statement, instruction) || !instructions.add(instruction)) {
        removals.add(Removal.of(statement, instruction));
      }
    }
    return statement.withAccesses(accesses).withInstructions(List.copyOf(instructions));
  }

  private Scop dropIdleStatements(Scop scop) {
    List<Statement> kept = new ArrayList<>();
    for (Statement statement : scop.statements()) {
      if (statement.accesses().stream().anyMatch(Access::isWrite)) {
        kept.add(statement);
      } else {
        removals.add(Removal.of(statement, Cause.NO_WRITE));
      }
    }
    return scop.withStatements(kept);
  }
}
