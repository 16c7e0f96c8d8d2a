package passbook.isl;

import static passbook.isl.LibIsl.IN;
import static passbook.isl.LibIsl.OUT;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import passbook.source.Internal;

/** A relation between the tuples of two spaces, such as <code>{ S[i] -> A[i + 1] }</code>. */
public final class IslMap extends IslValue<IslMap> {
  IslMap(long address, int width) {
    super(ValueKind.MAP, address, width);
  }

  /** Reads isl's notation. */
  public static IslMap parse(String text) {
    try (Call call = Call.parsing(text)) {
      return call.map(Syntax.read(ValueKind.MAP, call.context(), text));
    }
  }

  /** Relates every element of the one to every element of the other. */
  public static IslMap fromDomainAndRange(IslSet domain, IslSet range) {
    try (Call call = Call.start()) {
      return call.map(LibMap.isl_map_from_domain_and_range(call.give(domain), call.give(range)));
    }
  }

  /** The inputs that have an output. */
  public IslSet domain() {
    try (Call call = Call.start()) {
      return call.set(LibMap.isl_map_domain(call.give(this)));
    }
  }

  /** The outputs that have an input. */
  public IslSet range() {
    try (Call call = Call.start()) {
      return call.set(LibMap.isl_map_range(call.give(this)));
    }
  }

  /** From {@code A -> B}, {@code B -> A}. */
  public IslMap reverse() {
    try (Call call = Call.start()) {
      return call.map(LibMap.isl_map_reverse(call.give(this)));
    }
  }

  /** From {@code A -> B} and {@code B -> C}, {@code A -> C}. */
  public IslMap applyRange(IslMap next) {
    try (Call call = Call.start()) {
      return call.map(LibMap.isl_map_apply_range(call.give(this), call.give(next)));
    }
  }

  /** From {@code A -> B} and {@code A -> C}, {@code C -> B}. */
  public IslMap applyDomain(IslMap other) {
    try (Call call = Call.start()) {
      return call.map(LibMap.isl_map_apply_domain(call.give(this), call.give(other)));
    }
  }

  /** The pairs whose input is in a set. */
  public IslMap intersectDomain(IslSet set) {
    try (Call call = Call.start()) {
      return call.map(LibMap.isl_map_intersect_domain(call.give(this), call.give(set)));
    }
  }

  /** The pairs whose output is in a set. */
  public IslMap intersectRange(IslSet set) {
    try (Call call = Call.start()) {
      return call.map(LibMap.isl_map_intersect_range(call.give(this), call.give(set)));
    }
  }

  /** The pairs whose input is not in a set. */
  public IslMap subtractDomain(IslSet set) {
    try (Call call = Call.start()) {
      return call.map(LibMap.isl_map_subtract_domain(call.give(this), call.give(set)));
    }
  }

  /** The pairs whose output is not in a set. */
  public IslMap subtractRange(IslSet set) {
    try (Call call = Call.start()) {
      return call.map(LibMap.isl_map_subtract_range(call.give(this), call.give(set)));
    }
  }

  /** Drops the constraints on inputs that the context implies. */
  public IslMap gistDomain(IslSet context) {
    try (Call call = Call.start()) {
      return call.map(LibMap.isl_map_gist_domain(call.give(this), call.give(context)));
    }
  }

  /** The set of pairs {@code [A -> B]}. */
  public IslSet wrap() {
    try (Call call = Call.widening()) {
      return call.set(LibMap.isl_map_wrap(call.give(this)));
    }
  }

  /** From {@code A -> C} and {@code B -> C}, {@code [A -> B] -> C}. */
  public IslMap domainProduct(IslMap other) {
    try (Call call = Call.widening()) {
      return call.map(LibMap.isl_map_domain_product(call.give(this), call.give(other)));
    }
  }

  /** From {@code A -> B} and {@code A -> C}, {@code A -> [B -> C]}. */
  public IslMap rangeProduct(IslMap other) {
    try (Call call = Call.widening()) {
      return call.map(LibMap.isl_map_range_product(call.give(this), call.give(other)));
    }
  }

  /** As {@link #rangeProduct}, with both outputs in one plain tuple. */
  public IslMap flatRangeProduct(IslMap other) {
    try (Call call = Call.widening()) {
      return call.map(LibMap.isl_map_flat_range_product(call.give(this), call.give(other)));
    }
  }

  /** From {@code A -> B} and {@code C -> D}, {@code [A -> C] -> [B -> D]}. */
  public IslMap product(IslMap other) {
    try (Call call = Call.widening()) {
      return call.map(LibMap.isl_map_product(call.give(this), call.give(other)));
    }
  }

  /** From {@code A -> B}, {@code [A -> B] -> A}. */
  public IslMap domainMap() {
    try (Call call = Call.widening()) {
      return call.map(LibMap.isl_map_domain_map(call.give(this)));
    }
  }

  /** From {@code A -> B}, {@code [A -> B] -> B}. */
  public IslMap rangeMap() {
    try (Call call = Call.widening()) {
      return call.map(LibMap.isl_map_range_map(call.give(this)));
    }
  }

  /** From {@code [A -> B] -> C}, {@code A -> C}. */
  public IslMap domainFactorDomain() {
    try (Call call = Call.start()) {
      return call.map(LibMap.isl_map_domain_factor_domain(call.give(this)));
    }
  }

  /** From {@code [A -> B] -> C}, {@code B -> C}. */
  public IslMap domainFactorRange() {
    try (Call call = Call.start()) {
      return call.map(LibMap.isl_map_domain_factor_range(call.give(this)));
    }
  }

  /** From {@code A -> [B -> C]}, {@code A -> B}. */
  public IslMap rangeFactorDomain() {
    try (Call call = Call.start()) {
      return call.map(LibMap.isl_map_range_factor_domain(call.give(this)));
    }
  }

  /** From {@code A -> [B -> C]}, {@code A -> C}. */
  public IslMap rangeFactorRange() {
    try (Call call = Call.start()) {
      return call.map(LibMap.isl_map_range_factor_range(call.give(this)));
    }
  }

  /** Each output less its input. */
  public IslSet deltas() {
    try (Call call = Call.start()) {
      return call.set(LibMap.isl_map_deltas(call.give(this)));
    }
  }

  /** Whether no input has two outputs. */
  public boolean isSingleValued() {
    try (Call call = Call.start()) {
      return call.truth(LibMap.isl_map_is_single_valued(call.lend(this)));
    }
  }

  /**
   * The text of a single-valued map with a formula for each output, and without the constraints on
   * inputs that a context implies.
   */
  @Internal
  public String formulas(IslSet context) {
    TextSize.check(this);
    try (Call call = Call.start()) {
      long function = LibMap.isl_pw_multi_aff_from_map(call.give(this));
      return call.formulas(LibMap.isl_pw_multi_aff_gist(function, call.give(context)));
    }
  }

  /** Whether no output has two inputs. */
  public boolean isInjective() {
    try (Call call = Call.start()) {
      return call.truth(LibMap.isl_map_is_injective(call.lend(this)));
    }
  }

  /** Relates the inputs of two maps where this one's output comes first. */
  public IslMap lexLess(IslMap other) {
    try (Call call = Call.start()) {
      return call.map(LibMap.isl_map_lex_lt_map(call.give(this), call.give(other)));
    }
  }

  /** Relates the inputs of two maps where this one's output comes last. */
  public IslMap lexGreater(IslMap other) {
    try (Call call = Call.start()) {
      return call.map(LibMap.isl_map_lex_gt_map(call.give(this), call.give(other)));
    }
  }

  /** The pairs in which an input dimension equals an output dimension. */
  public IslMap equate(int input, int output) {
    try (Call call = Call.start()) {
      return call.map(
          LibMap.isl_map_equate(
              call.give(this), IN, Syntax.bounded(input), OUT, Syntax.bounded(output)));
    }
  }

  /** The pairs in which an input dimension is less than an output dimension. */
  public IslMap orderLess(int input, int output) {
    try (Call call = Call.start()) {
      return call.map(
          LibMap.isl_map_order_lt(
              call.give(this), IN, Syntax.bounded(input), OUT, Syntax.bounded(output)));
    }
  }

  /** The pairs in which an input dimension is greater than an output dimension. */
  public IslMap orderGreater(int input, int output) {
    try (Call call = Call.start()) {
      return call.map(
          LibMap.isl_map_order_gt(
              call.give(this), IN, Syntax.bounded(input), OUT, Syntax.bounded(output)));
    }
  }

  /** Drops some dimensions of the outputs. */
  public IslMap projectOutOutputs(int first, int count) {
    try (Call call = Call.start()) {
      return call.map(
          LibMap.isl_map_project_out(
              call.give(this), OUT, Syntax.bounded(first), Syntax.bounded(count)));
    }
  }

  public IslMap withDomainName(String name) {
    try (Call call = Call.start()) {
      return call.map(LibMap.isl_map_set_tuple_name(call.give(this), IN, Syntax.name(name)));
    }
  }

  public IslMap withRangeName(String name) {
    try (Call call = Call.start()) {
      return call.map(LibMap.isl_map_set_tuple_name(call.give(this), OUT, Syntax.name(name)));
    }
  }

  public int inputDimensions() {
    try (Call call = Call.start()) {
      return call.count(LibMap.isl_map_dim(call.lend(this), IN));
    }
  }

  public int outputDimensions() {
    try (Call call = Call.start()) {
      return call.count(LibMap.isl_map_dim(call.lend(this), OUT));
    }
  }

  /** The number of convex pieces in which isl holds it. */
  public int disjunctCount() {
    try (Call call = Call.start()) {
      return call.count(LibMap.isl_map_n_basic_map(call.lend(this)));
    }
  }

  /** Relates each input to all that one or more steps reach. */
  public IslClosure<IslMap> transitiveClosure() {
    try (Call call = Call.start()) {
      int[] exact = new int[1];
      IslMap closure = call.map(LibMap.isl_map_transitive_closure(call.give(this), exact));
      return new IslClosure<>(closure, exact[0] > 0);
    }
  }

  /** Everything in the same space. */
  public IslMap universe() {
    try (Call call = Call.start()) {
      return call.map(LibMap.isl_map_universe(LibMap.isl_map_get_space(call.lend(this))));
    }
  }

  /** Nothing, in the same space. */
  public IslMap empty() {
    try (Call call = Call.start()) {
      return call.map(LibMap.isl_map_empty(LibMap.isl_map_get_space(call.lend(this))));
    }
  }

  public IslUnionMap toUnion() {
    try (Call call = Call.start()) {
      return call.unionMap(LibUnion.isl_union_map_from_map(call.give(this)));
    }
  }

  /** The name of the domain tuple, or the empty string. */
  public String domainName() {
    try (Call call = Call.start()) {
      return Objects.requireNonNullElse(LibMap.isl_map_get_tuple_name(call.lend(this), IN), "");
    }
  }

  /** The name of the range tuple, or the empty string. */
  public String rangeName() {
    try (Call call = Call.start()) {
      return Objects.requireNonNullElse(LibMap.isl_map_get_tuple_name(call.lend(this), OUT), "");
    }
  }

  @Override
  public int hashCode() {
    return 31 * domainName().hashCode() + rangeName().hashCode();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof IslMap map && isEqual(map);
  }

  @Override
  IslMap adopt(Call call, long address) {
    return call.map(address);
  }
}
