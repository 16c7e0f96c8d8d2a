package passbook.loop.code;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import passbook.isl.IslMap;
import passbook.scop.Scop;
import passbook.scop.order.Dependence;

/** Tells which generated loops carry no dependence. */
final class Parallelism {
  /** For code that runs when the guard has failed, and of which nothing is known. */
  static final Parallelism UNKNOWN = new Parallelism(null, false);

  /** Dependences between two statements, from time to time. */
  private record Link(String source, String target, IslMap times) {}

  private final @Nullable List<Link> links;
  private final boolean isWanted;

  private Parallelism(@Nullable List<Link> links, boolean isWanted) {
    this.links = links;
    this.isWanted = isWanted;
  }

  static Parallelism of(Scop scop, boolean isWanted) {
    return new Parallelism(
        Dependence.allIn(scop).stream()
            .map(Dependence::relation)
            .map(
                pairs ->
                    new Link(
                        pairs.domainName(),
                        pairs.rangeName(),
                        pairs
                            .applyDomain(
                                scop.statement(pairs.domainName()).orElseThrow().schedule())
                            .applyRange(
                                scop.statement(pairs.rangeName()).orElseThrow().schedule())))
            .toList(),
        isWanted);
  }

  /** Whether such loops are to run on all cores. */
  boolean isWanted() {
    return isWanted;
  }

  /** Statements that write a scalar share its variable, even where no dependence shows it. */
  boolean isParallel(int dimension, List<Piece> inside) {
    Set<String> names =
        inside.stream().map(piece -> piece.statement.name()).collect(Collectors.toSet());
    return links != null
        && inside.stream()
            .flatMap(piece -> piece.accesses().stream())
            .noneMatch(access -> access.isWrite() && access.array().isScalar())
        && links.stream()
            .filter(link -> names.contains(link.source()) && names.contains(link.target()))
            .noneMatch(link -> isCarried(link.times(), dimension));
  }

  private static boolean isCarried(IslMap times, int dimension) {
    for (int outer = 0; outer < dimension; outer++) {
      times = times.equate(outer, outer);
    }
    return !times.orderLess(dimension, dimension).isEmpty();
  }
}
