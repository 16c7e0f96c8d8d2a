package passbook.isl;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Maps between any number of spaces. An operation pairs up the parts whose spaces fit. */
public final class IslUnionMap extends IslValue<IslUnionMap> {
  IslUnionMap(long address, int width) {
    super(ValueKind.UNION_MAP, address, width);
  }

  /** Reads isl's notation. */
  public static IslUnionMap parse(String text) {
    try (Call call = Call.parsing(text)) {
      return call.unionMap(Syntax.read(ValueKind.UNION_MAP, call.context(), text));
    }
  }

  /** Relates every element of the one to every element of the other. */
  public static IslUnionMap fromDomainAndRange(IslUnionSet domain, IslUnionSet range) {
    try (Call call = Call.start()) {
      return call.unionMap(
          LibUnion.isl_union_map_from_domain_and_range(call.give(domain), call.give(range)));
    }
  }

  public static IslUnionMap empty() {
    try (Call call = Call.start()) {
      return call.unionMap(
          LibUnion.isl_union_map_empty(LibIsl.isl_space_params_alloc(call.context(), 0)));
    }
  }

  /** The inputs that have an output. */
  public IslUnionSet domain() {
    try (Call call = Call.start()) {
      return call.unionSet(LibUnion.isl_union_map_domain(call.give(this)));
    }
  }

  /** The outputs that have an input. */
  public IslUnionSet range() {
    try (Call call = Call.start()) {
      return call.unionSet(LibUnion.isl_union_map_range(call.give(this)));
    }
  }

  /** From {@code A -> B}, {@code B -> A}. */
  public IslUnionMap reverse() {
    try (Call call = Call.start()) {
      return call.unionMap(LibUnion.isl_union_map_reverse(call.give(this)));
    }
  }

  /** From {@code A -> B} and {@code B -> C}, {@code A -> C}. */
  public IslUnionMap applyRange(IslUnionMap next) {
    try (Call call = Call.start()) {
      return call.unionMap(LibUnion.isl_union_map_apply_range(call.give(this), call.give(next)));
    }
  }

  /** From {@code A -> B} and {@code A -> C}, {@code C -> B}. */
  public IslUnionMap applyDomain(IslUnionMap other) {
    try (Call call = Call.start()) {
      return call.unionMap(LibUnion.isl_union_map_apply_domain(call.give(this), call.give(other)));
    }
  }

  /** The pairs whose input is in a set. */
  public IslUnionMap intersectDomain(IslUnionSet set) {
    try (Call call = Call.start()) {
      return call.unionMap(
          LibUnion.isl_union_map_intersect_domain(call.give(this), call.give(set)));
    }
  }

  /** The pairs whose output is in a set. */
  public IslUnionMap intersectRange(IslUnionSet set) {
    try (Call call = Call.start()) {
      return call.unionMap(LibUnion.isl_union_map_intersect_range(call.give(this), call.give(set)));
    }
  }

  /** The pairs whose input is not in a set. */
  public IslUnionMap subtractDomain(IslUnionSet set) {
    try (Call call = Call.start()) {
      return call.unionMap(LibUnion.isl_union_map_subtract_domain(call.give(this), call.give(set)));
    }
  }

  /** The pairs whose output is not in a set. */
  public IslUnionMap subtractRange(IslUnionSet set) {
    try (Call call = Call.start()) {
      return call.unionMap(LibUnion.isl_union_map_subtract_range(call.give(this), call.give(set)));
    }
  }

  /** Drops the constraints on inputs that the context implies. */
  public IslUnionMap gistDomain(IslUnionSet context) {
    try (Call call = Call.start()) {
      return call.unionMap(LibUnion.isl_union_map_gist_domain(call.give(this), call.give(context)));
    }
  }

  /** The set of pairs {@code [A -> B]}. */
  public IslUnionSet wrap() {
    try (Call call = Call.widening()) {
      return call.unionSet(LibUnion.isl_union_map_wrap(call.give(this)));
    }
  }

  /** From {@code A -> C} and {@code B -> C}, {@code [A -> B] -> C}. */
  public IslUnionMap domainProduct(IslUnionMap other) {
    try (Call call = Call.widening()) {
      return call.unionMap(
          LibUnion.isl_union_map_domain_product(call.give(this), call.give(other)));
    }
  }

  /** From {@code A -> B} and {@code A -> C}, {@code A -> [B -> C]}. */
  public IslUnionMap rangeProduct(IslUnionMap other) {
    try (Call call = Call.widening()) {
      return call.unionMap(LibUnion.isl_union_map_range_product(call.give(this), call.give(other)));
    }
  }

  /** From {@code A -> B} and {@code C -> D}, {@code [A -> C] -> [B -> D]}. */
  public IslUnionMap product(IslUnionMap other) {
    try (Call call = Call.widening()) {
      return call.unionMap(LibUnion.isl_union_map_product(call.give(this), call.give(other)));
    }
  }

  /** From {@code [A -> B] -> C}, {@code A -> [B -> C]}. */
  public IslUnionMap curry() {
    try (Call call = Call.widening()) {
      return call.unionMap(LibUnion.isl_union_map_curry(call.give(this)));
    }
  }

  /** From {@code A -> [B -> C]}, {@code [A -> B] -> C}. */
  public IslUnionMap uncurry() {
    try (Call call = Call.widening()) {
      return call.unionMap(LibUnion.isl_union_map_uncurry(call.give(this)));
    }
  }

  /** From {@code A -> B}, {@code [A -> B] -> A}. */
  public IslUnionMap domainMap() {
    try (Call call = Call.widening()) {
      return call.unionMap(LibUnion.isl_union_map_domain_map(call.give(this)));
    }
  }

  /** From {@code A -> B}, {@code [A -> B] -> B}. */
  public IslUnionMap rangeMap() {
    try (Call call = Call.widening()) {
      return call.unionMap(LibUnion.isl_union_map_range_map(call.give(this)));
    }
  }

  /** From {@code [A -> B] -> C}, {@code A -> C}. */
  public IslUnionMap domainFactorDomain() {
    try (Call call = Call.start()) {
      return call.unionMap(LibUnion.isl_union_map_domain_factor_domain(call.give(this)));
    }
  }

  /** From {@code [A -> B] -> C}, {@code B -> C}. */
  public IslUnionMap domainFactorRange() {
    try (Call call = Call.start()) {
      return call.unionMap(LibUnion.isl_union_map_domain_factor_range(call.give(this)));
    }
  }

  /** From {@code A -> [B -> C]}, {@code A -> B}. */
  public IslUnionMap rangeFactorDomain() {
    try (Call call = Call.start()) {
      return call.unionMap(LibUnion.isl_union_map_range_factor_domain(call.give(this)));
    }
  }

  /** From {@code A -> [B -> C]}, {@code A -> C}. */
  public IslUnionMap rangeFactorRange() {
    try (Call call = Call.start()) {
      return call.unionMap(LibUnion.isl_union_map_range_factor_range(call.give(this)));
    }
  }

  /** Each output less its input. */
  public IslUnionSet deltas() {
    try (Call call = Call.start()) {
      return call.unionSet(LibUnion.isl_union_map_deltas(call.give(this)));
    }
  }

  /** Whether no input has two outputs. */
  public boolean isSingleValued() {
    try (Call call = Call.start()) {
      return call.truth(LibUnion.isl_union_map_is_single_valued(call.lend(this)));
    }
  }

  /** Whether no output has two inputs. */
  public boolean isInjective() {
    try (Call call = Call.start()) {
      return call.truth(LibUnion.isl_union_map_is_injective(call.lend(this)));
    }
  }

  /** Relates the inputs of two maps where this one's output comes first. */
  public IslUnionMap lexLess(IslUnionMap other) {
    try (Call call = Call.start()) {
      return call.unionMap(
          LibUnion.isl_union_map_lex_lt_union_map(call.give(this), call.give(other)));
    }
  }

  /** Relates the inputs of two maps where this one's output comes last. */
  public IslUnionMap lexGreater(IslUnionMap other) {
    try (Call call = Call.start()) {
      return call.unionMap(
          LibUnion.isl_union_map_lex_gt_union_map(call.give(this), call.give(other)));
    }
  }

  /** Relates each input to all that one or more steps reach. */
  public IslClosure<IslUnionMap> transitiveClosure() {
    try (Call call = Call.start()) {
      int[] exact = new int[1];
      IslUnionMap closure =
          call.unionMap(LibUnion.isl_union_map_transitive_closure(call.give(this), exact));
      return new IslClosure<>(closure, exact[0] > 0);
    }
  }

  public IslUnionMap union(IslMap other) {
    return union(other.toUnion());
  }

  /** Everything in the same spaces. */
  public IslUnionMap universe() {
    try (Call call = Call.start()) {
      return call.unionMap(LibUnion.isl_union_map_universe(call.give(this)));
    }
  }

  /** One map for each space, ordered by the text of the space. */
  public List<IslMap> maps() {
    return orderedBySpace(unorderedMaps());
  }

  List<IslMap> unorderedMaps() {
    List<IslMap> parts = new ArrayList<>();
    try (Call call = Call.start()) {
      long list = call.checked(LibUnion.isl_union_map_get_map_list(call.lend(this)));
      try {
        int size = call.count(LibMap.isl_map_list_size(list));
        for (int index = 0; index < size; index++) {
          parts.add(call.map(LibMap.isl_map_list_get_at(list, index)));
        }
      } finally {
        LibMap.isl_map_list_free(list);
      }
    }
    return parts;
  }

  /** The part that lies in the same space as the given map. */
  public IslMap extract(IslMap like) {
    try (Call call = Call.start()) {
      return call.map(
          LibUnion.isl_union_map_extract_map(
              call.lend(this), LibMap.isl_map_get_space(call.lend(like))));
    }
  }

  @Override
  public int hashCode() {
    return unorderedMaps().stream()
        .filter(part -> !part.isEmpty())
        .mapToInt(Object::hashCode)
        .sum();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof IslUnionMap union && isEqual(union);
  }

  @Override
  IslUnionMap adopt(Call call, long address) {
    return call.unionMap(address);
  }
}
