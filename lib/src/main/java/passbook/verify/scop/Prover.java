package passbook.verify.scop;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import passbook.isl.IslBudget;
import passbook.isl.IslException;
import passbook.isl.IslOutOfBudget;
import passbook.isl.IslSet;
import passbook.scop.Scop;
import passbook.scop.ScopArray;
import passbook.scop.ScopContext;
import passbook.scop.Sizes;

/** Attempts the proofs for the SCoPs that derive from one model, each within a budget. */
final class Prover {
  static final long BUDGET = 20_000_000;

  private static final Pattern DIVISOR = Pattern.compile("(?:/|mod )(\\d+)");

  /**
   * What stands in the way of a proof.
   *
   * @param thatMatter the doubts without those that no result depends on, which costs more to know
   */
  record Attempt(List<Doubt> doubts, Supplier<List<Doubt>> thatMatter) {}

  private final Scop original;
  private final Tuples tuples = new Tuples();
  private final IdentityHashMap<Scop, ValueGraph> graphs = new IdentityHashMap<>();

  Prover(Scop original) {
    this.original = original;
  }

  Attempt attempt(Scop before, Scop after) {
    List<Doubt> doubts = new ArrayList<>();
    IslSet sizes = after.context().known().intersect(after.guard().sizes());
    IslSet unguarded = sizes.subtract(before.guard().sizes());
    if (!unguarded.isEmpty()) {
      doubts.add(new Doubt("the result", at(unguarded), "the guard has been weakened"));
    }
    if (before.statements().equals(after.statements())) {

      return new Attempt(doubts, () -> doubts);
    }
    try {
      Proof proof =
          IslBudget.run(
              budget(after),
              () -> {
                doubts.addAll(strayElements(before, after, sizes));
                return new Proof(graph(before), graph(after), doubts);
              });
      return new Attempt(doubts, () -> proof.thatMatter(doubts));
    } catch (BeyondProof | IslException givenOut) {
      String obstacle =
          givenOut instanceof IslOutOfBudget
              ? "the proof is too large for isl"
              : String.valueOf(givenOut.getMessage());
      doubts.add(new Doubt("the result", at(sizes), obstacle));
      return new Attempt(doubts, () -> doubts);
    }
  }

  /**
   * An operation costs far more with each divisor in the subscripts, so there are fewer of them.
   */
  private long budget(Scop scop) {
    long divisors =
        scop.statements().stream()
            .flatMap(statement -> statement.accesses().stream())
            .flatMap(access -> DIVISOR.matcher(access.relation().toString()).results())
            .map(match -> match.group(1))
            .distinct()
            .count();
    return IslBudget.forDepth(
        1 + BUDGET / Math.max(1, divisors * divisors * divisors), original.depth());
  }

  private static IslSet at(IslSet sizes) {
    return IslSet.parse("{ [] }").intersectParams(sizes);
  }

  private ValueGraph graph(Scop scop) {
    return graphs.computeIfAbsent(scop, unused -> new ValueGraph(scop, original, tuples));
  }

  /**
   * The proof takes different subscripts for different memory. The guard ensures that only of the
   * elements that the model touches, so a new one must be shown to lie within its array's sizes.
   */
  private static List<Doubt> strayElements(Scop before, Scop after, IslSet sizes) {
    List<Doubt> doubts = new ArrayList<>();
    for (ScopArray array : after.arrays()) {
      if (array.sizes().stream().anyMatch(size -> !size.equals("*"))) {
        IslSet stray =
            array
                .elementsTouchedBy(after.statements())
                .intersectParams(sizes)
                .subtract(within(array, after))
                .subtract(array.elementsTouchedBy(before.statements()));
        if (!stray.isEmpty()) {
          doubts.add(new Doubt("what overlaps the stray element " + array.name(), stray, ""));
        }
      }
    }
    return doubts;
  }

  private static IslSet within(ScopArray array, Scop scop) {
    List<String> subscripts = new ArrayList<>();

    StringBuilder bounds = new StringBuilder("true");
    for (String size : array.sizes()) {
      String subscript = "i" + subscripts.size();
      subscripts.add(subscript);
      String bound = size.matches("\\d+") ? size : "0";
      for (ScopContext.Parameter parameter : scop.context().parameters()) {
        if (parameter.expression().equals(size)) {
          bound = parameter.name();
        }
      }
      bounds.append(size.equals("*") ? "" : " and 0 <= " + subscript + " < " + bound);
    }

    return IslSet.parse(
        Sizes.of(scop).names() + " -> { " + array.name() + subscripts + " : " + bounds + " }");
  }
}
