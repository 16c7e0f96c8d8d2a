package passbook.scop.order;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import passbook.ir.IrBlock;
import passbook.ir.IrInstruction;
import passbook.isl.IslBudget;
import passbook.isl.IslFlow;
import passbook.isl.IslMap;
import passbook.isl.IslSet;
import passbook.isl.IslUnionMap;
import passbook.scop.Access;
import passbook.scop.Scop;
import passbook.scop.ScopArray;
import passbook.scop.Statement;
import passbook.scop.UserNames;
import passbook.source.PassbookException;

/**
 * Exact dependences. Each access is a statement of its own to isl, so that the order within an
 * instance counts: a read that follows its own instance's write depends on nothing earlier.
 */
final class ExactFlow {
  /** One access, under a name of its own. */
  private record Site(Statement statement, Access access, IslMap elements, IslMap time) {}

  private final Scop scop;
  private final IslSet sizes;
  private final Map<String, Site> sites = new LinkedHashMap<>();

  ExactFlow(Scop scop) {
    this.scop = scop;
    sizes = scop.context().definedBehaviour();
    for (Statement statement : scop.statements()) {
      IslSet instances = instances(statement);
      for (Access access : inOrder(statement)) {
        String name = "access" + sites.size();
        IslMap turn =
            IslMap.fromDomainAndRange(
                instances.universe(), IslSet.parse("{ [" + sites.size() + "] }"));
        sites.put(
            name,
            new Site(
                statement,
                access,
                access.relation().intersectDomain(instances).withDomainName(name),
                statement.schedule().flatRangeProduct(turn).withDomainName(name)));
      }
    }
  }

  /** The bounds of the integer types only slow isl down, unless a loop needs them to end. */
  private IslSet instances(Statement statement) {
    IslSet instances =
        statement.domain().isBounded()
            ? statement.domain()
            : statement.domain().intersectParams(sizes);
    if (!instances.isBounded()) {
      throw new PassbookException(
          UserNames.of(scop).statement(statement)
              + " runs without end, so its dependences cannot be found");
    }
    return instances;
  }

  /** Scalar reads, then loads and stores as the instructions come, and then scalar writes. */
  private static List<Access> inOrder(Statement statement) {
    List<IrInstruction> instructions = new ArrayList<>(statement.instructions());
    statement.blocks().stream()
        .skip(1)
        .sorted(
            Comparator.comparingInt((IrBlock block) -> block.function().flow().rank(block.id())))
        .forEach(block -> instructions.addAll(block.instructions()));
    Comparator<Access> byPlace =
        Comparator.comparingInt(
            access ->
                !access.originalArray().isScalar()
                    ? instructions.indexOf(access.instruction())
                    : access.isRead() ? Integer.MIN_VALUE : Integer.MAX_VALUE);
    return statement.accesses().stream().sorted(byPlace.thenComparing(Access::isWrite)).toList();
  }

  List<Dependence> dependences() {
    List<Dependence> all = new ArrayList<>();
    for (ScopArray array : scop.arrays()) {
      List<Site> touching =
          sites.values().stream().filter(site -> site.access().array().equals(array)).toList();
      if (touching.stream().anyMatch(site -> site.access().isWrite())) {
        all.addAll(
            IslBudget.promptly(
                (long) touching.size() * touching.size() * scop.depth(),
                () -> through(array, touching)));
      }
    }
    List<String> order = scop.statements().stream().map(Statement::name).toList();
    all.sort(
        Comparator.comparing(Dependence::kind)
            .thenComparingInt(each -> order.indexOf(each.source().name()))
            .thenComparingInt(each -> order.indexOf(each.target().name())));
    return List.copyOf(all);
  }

  /** Only a certain write hides the accesses before it. */
  private List<Dependence> through(ScopArray array, List<Site> touching) {
    IslUnionMap times =
        touching.stream()
            .map(site -> site.time().toUnion())
            .reduce(IslUnionMap.empty(), IslUnionMap::union);
    IslUnionMap reads = elements(touching, Access::isRead);
    IslUnionMap certain = elements(touching, access -> access.kind() == Access.Kind.MUST_WRITE);
    IslUnionMap possible = elements(touching, access -> access.kind() == Access.Kind.MAY_WRITE);
    IslUnionMap intoReads = IslFlow.of(reads, certain, possible, times).dependences();
    IslUnionMap intoWrites =
        IslFlow.of(certain.union(possible), certain, possible.union(reads), times).dependences();

    Map<List<Object>, Dependence> merged = new LinkedHashMap<>();
    for (IslMap pairs : intoReads.union(intoWrites).maps()) {
      Dependence found = between(array, pairs);
      if (!found.relation().intersectParams(sizes).isEmpty()) {
        merged.merge(
            List.of(found.kind(), found.source().name(), found.target().name()),
            found,
            ExactFlow::both);
      }
    }
    return List.copyOf(merged.values());
  }

  private static IslUnionMap elements(List<Site> sites, Predicate<Access> wanted) {
    return sites.stream()
        .filter(site -> wanted.test(site.access()))
        .map(site -> site.elements().toUnion())
        .reduce(IslUnionMap.empty(), IslUnionMap::union);
  }

  /** No order can part two accesses of one instance, so those are left out. */
  private Dependence between(ScopArray array, IslMap pairs) {
    Site from = requireNonNull(sites.get(pairs.domainName()));
    Site to = requireNonNull(sites.get(pairs.rangeName()));
    IslMap relation =
        pairs.withDomainName(from.statement().name()).withRangeName(to.statement().name());
    if (from.statement().name().equals(to.statement().name())) {
      relation = relation.subtract(from.statement().domain().universe().identity());
    }
    Dependence.Kind kind =
        to.access().isRead()
            ? Dependence.Kind.FLOW
            : from.access().isRead() ? Dependence.Kind.ANTI : Dependence.Kind.OUTPUT;
    return new Dependence(kind, array, from.statement(), to.statement(), relation.coalesce());
  }

  private static Dependence both(Dependence one, Dependence other) {
    return new Dependence(
        one.kind(),
        one.array(),
        one.source(),
        one.target(),
        one.relation().union(other.relation()).coalesce());
  }
}
