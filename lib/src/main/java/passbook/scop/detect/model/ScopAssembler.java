package passbook.scop.detect.model;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import passbook.ir.IrInstruction;
import passbook.ir.IrValue;
import passbook.isl.IslBudget;
import passbook.isl.IslMap;
import passbook.isl.IslOutOfBudget;
import passbook.isl.IslSet;
import passbook.scop.Access;
import passbook.scop.Granularity;
import passbook.scop.Guard;
import passbook.scop.Scop;
import passbook.scop.ScopArray;
import passbook.scop.ScopContext;
import passbook.scop.ScopRegion;
import passbook.scop.Statement;
import passbook.scop.bridge.JavaMethod;
import passbook.scop.detect.ArrayReference;
import passbook.scop.detect.Candidate;
import passbook.scop.detect.Part;
import passbook.scop.detect.Region;
import passbook.scop.detect.Rejected;
import passbook.scop.detect.Rejection;
import passbook.scop.scev.Effects;
import passbook.scop.scev.Loop;
import passbook.source.Interruption;

/** Builds the model of a detected region: statements, accesses, domains, schedules, context. */
public final class ScopAssembler {
  private final Candidate candidate;
  private final ScopRegion region;
  private final Parameters parameters = new Parameters();
  private final Assumptions assumptions;
  private final Domains domains;

  private ScopAssembler(Candidate candidate) {
    Region found = candidate.region();
    this.candidate = candidate;
    region = new ScopRegion(found.entry(), found.exit(), new LinkedHashSet<>(found.blocks()));
    assumptions = new Assumptions(candidate, parameters);
    domains = new Domains(candidate, parameters, assumptions);
  }

  /** Returns the model, or throws {@link Rejected}. */
  public static Scop build(
      Candidate candidate, Granularity granularity, Optional<JavaMethod> original) {

    try {
      long instructions =
          candidate.region().blocks().stream()
              .mapToLong(block -> block.instructions().size())
              .sum();
      return IslBudget.promptly(
          instructions, () -> new ScopAssembler(candidate).build(granularity, original));

    } catch (IslOutOfBudget refused) {
      throw new Rejected(
          Rejection.Reason.TOO_COMPLEX,
          candidate.region().entry(),
          String.valueOf(refused.getMessage()));
    }
  }

  private Scop build(Granularity granularity, Optional<JavaMethod> original) {
    List<PendingStatement> all = StatementSplitter.split(candidate, granularity);
    AccessCollector.collect(candidate, region, all);
    List<PendingStatement> running =
        all.stream().filter(draft -> !draft.needs().isEmpty() && !domain(draft).isEmpty()).toList();
    List<PendingStatement> writing =
        running.stream()
            .filter(
                draft -> draft.needs().stream().anyMatch(need -> need.kind() != Access.Kind.READ))
            .toList();
    if (writing.isEmpty()) {
      throw new Rejected(
          Rejection.Reason.NO_EFFECT,
          region.entry(),
          "nothing in it that can run writes to memory or computes a value used later");
    }
    // Statements that only read are dropped last: they still add arrays and assumptions.
    ArrayTable arrays = new ArrayTable(region, running);
    Map<PendingStatement, List<Access>> accesses = new HashMap<>();
    running.forEach(draft -> accesses.put(draft, accesses(draft, arrays)));
    IslSet anyRuns =
        writing.stream()
            .map(draft -> domain(draft).params())
            .reduce((left, right) -> left.union(right).coalesce())
            .orElseThrow();
    List<Guard.Bound> bounds =
        new CheckedAhead(candidate, parameters, assumptions).collect(domains);
    ScopContext context = assumptions.context(domains, anyRuns);
    Timepoints schedules = new Timepoints(candidate, writing);
    List<Statement> statements =
        writing.stream()
            .map(
                draft ->
                    statement(
                        draft,
                        schedules.of(draft, parameters),
                        requireNonNull(accesses.get(draft)),
                        context.known()))
            .toList();
    return new Scop(
        region,
        context,
        arrays.all(),
        statements,
        true,
        new Guard(
            assumptions.conditions(context.known(), anyRuns),
            bounds,
            statements,
            original,
            candidate.steadyLoads()),
        List.of(),
        LoadsAhead.of(candidate, arrays),
        new Formulary(candidate, parameters, arrays));
  }

  private List<Access> accesses(PendingStatement draft, ArrayTable arrays) {
    IslSet domain = domain(draft);
    AccessRelations relations =
        new AccessRelations(parameters, assumptions, draft.part().entry(), domain);
    List<Access> accesses = new ArrayList<>();
    for (PendingStatement.Need need : draft.needs()) {
      Interruption.poll();
      ArrayReference reference = need.reference();
      IslMap relation =
          reference == null
              ? parameters.pairs(domain.dimensions(), 0, "true")
              : relations.relation(reference, arrays.layout(need.base()));
      ScopArray array = arrays.array(need);
      accesses.add(
          Access.of(
                  need.kind(),
                  array,
                  relation.withDomainName(draft.name()).withRangeName(array.name()),
                  need.instruction(),
                  value(need))
              .withIncoming(draft.incoming(need)));
    }
    return accesses;
  }

  private static @Nullable IrValue value(PendingStatement.Need need) {
    if (need.reference() == null) {
      return need.base();
    }
    IrInstruction access = requireNonNull(need.instruction());
    return Effects.isLoadOrStore(access) ? ArrayReference.value(access) : null;
  }

  private Statement statement(
      PendingStatement draft, IslMap schedule, List<Access> accesses, IslSet known) {
    Part part = draft.part();
    Region inner = part.region();
    return new Statement(
        draft.name(),
        domain(draft).alignParams(known).gistParams(known).coalesce().withName(draft.name()),
        schedule.withDomainName(draft.name()),
        part.blocks(),
        inner == null ? null : inner.exit(),
        candidate.region().loopsAround(part.entry()).stream().map(Loop::header).toList(),
        draft.instructions(),
        accesses.stream().map(access -> simplified(access, known)).toList());
  }

  private static Access simplified(Access access, IslSet known) {
    return Access.of(
            access.kind(),
            access.array(),
            access.relation().gistParams(known),
            access.instruction(),
            access.value())
        .withIncoming(access.incoming());
  }

  private IslSet domain(PendingStatement draft) {
    return domains.of(draft.part().entry());
  }
}
