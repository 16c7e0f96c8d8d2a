package passbook.isl;

import static passbook.isl.LibIsl.SET;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A set of integer tuples in one space, such as <code>[n] -> { S[i] : 0 &lt;= i &lt; n }</code>.
 */
public final class IslSet extends IslValue<IslSet> {
  IslSet(long address, int width) {
    super(ValueKind.SET, address, width);
  }

  /** Reads isl's notation. */
  public static IslSet parse(String text) {
    try (Call call = Call.parsing(text)) {
      return call.set(Syntax.read(ValueKind.SET, call.context(), text));
    }
  }

  /** The image of this set. */
  public IslSet apply(IslMap map) {
    try (Call call = Call.start()) {
      return call.set(LibSet.isl_set_apply(call.give(this), call.give(map)));
    }
  }

  /** From the pairs {@code [A -> B]}, the map {@code A -> B}. */
  public IslMap unwrap() {
    try (Call call = Call.start()) {
      return call.map(LibSet.isl_set_unwrap(call.give(this)));
    }
  }

  /** Relates each element to itself. */
  public IslMap identity() {
    try (Call call = Call.start()) {
      return call.map(LibSet.isl_set_identity(call.give(this)));
    }
  }

  /** Drops the constraints that the context implies. */
  public IslSet gist(IslSet context) {
    requireSameSpace("gist", context);
    try (Call call = Call.start()) {
      return call.set(LibSet.isl_set_gist(call.give(this), call.give(context)));
    }
  }

  /** The rest of its space. */
  public IslSet complement() {
    try (Call call = Call.start()) {
      return call.set(LibSet.isl_set_complement(call.give(this)));
    }
  }

  /** The pairs {@code [A -> B]} of an element of each. */
  public IslSet product(IslSet other) {
    try (Call call = Call.widening()) {
      return call.set(LibSet.isl_set_product(call.give(this), call.give(other)));
    }
  }

  /** The same elements with nested tuples joined into one. */
  public IslSet flatten() {
    try (Call call = Call.start()) {
      return call.set(LibSet.isl_set_flatten(call.give(this)));
    }
  }

  /** An overapproximation without divisions or existential variables. */
  public IslSet removeDivs() {
    try (Call call = Call.start()) {
      return call.set(LibSet.isl_set_remove_divs(call.give(this)));
    }
  }

  public IslSet withName(String name) {
    try (Call call = Call.start()) {
      return call.set(LibSet.isl_set_set_tuple_name(call.give(this), Syntax.name(name)));
    }
  }

  public IslSet withoutName() {
    try (Call call = Call.start()) {
      return call.set(LibSet.isl_set_reset_tuple_id(call.give(this)));
    }
  }

  /** Drops some dimensions. */
  public IslSet projectOut(int first, int count) {
    try (Call call = Call.start()) {
      return call.set(
          LibSet.isl_set_project_out(
              call.give(this), SET, Syntax.bounded(first), Syntax.bounded(count)));
    }
  }

  /** Appends dimensions that may have any value. */
  public IslSet addDimensions(int count) {
    try (Call call = Call.adding(count)) {
      return call.set(LibSet.isl_set_add_dims(call.give(this), SET, Syntax.bounded(count)));
    }
  }

  public int dimensions() {
    try (Call call = Call.start()) {
      return call.count(LibSet.isl_set_dim(call.lend(this), SET));
    }
  }

  /** The number of convex pieces in which isl holds it. */
  public int disjunctCount() {
    try (Call call = Call.start()) {
      return call.count(LibSet.isl_set_n_basic_set(call.lend(this)));
    }
  }

  /** Whether this constrains parameters only, and has no tuple. */
  public boolean isParams() {
    try (Call call = Call.start()) {
      return call.truth(LibSet.isl_set_is_params(call.lend(this)));
    }
  }

  /** Whether its elements are pairs {@code [A -> B]}. */
  public boolean isWrapping() {
    try (Call call = Call.start()) {
      return call.truth(LibSet.isl_set_is_wrapping(call.lend(this)));
    }
  }

  /** Whether it is finite for each value of the parameters. */
  public boolean isBounded() {
    try (Call call = Call.start()) {
      return call.truth(LibSet.isl_set_is_bounded(call.lend(this)));
    }
  }

  /** Whether it has at most one element for each value of the parameters. */
  public boolean isSingleton() {
    try (Call call = Call.start()) {
      return call.truth(LibSet.isl_set_is_singleton(call.lend(this)));
    }
  }

  /** Everything in the same space. */
  public IslSet universe() {
    try (Call call = Call.start()) {
      return call.set(LibSet.isl_set_universe(LibSet.isl_set_get_space(call.lend(this))));
    }
  }

  /** Nothing, in the same space. */
  public IslSet empty() {
    try (Call call = Call.start()) {
      return call.set(LibSet.isl_set_empty(LibSet.isl_set_get_space(call.lend(this))));
    }
  }

  public IslUnionSet toUnion() {
    try (Call call = Call.start()) {
      return call.unionSet(LibUnion.isl_union_set_from_set(call.give(this)));
    }
  }

  /** Whether the tuples agree in name, nesting and size. Parameters may differ. */
  public boolean hasSameSpace(IslSet other) {
    return hasSameTuples(other);
  }

  /** The lexicographic order on the whole space of this set. */
  public IslMap lexLess() {
    try (Call call = Call.start()) {
      return call.map(LibMap.isl_map_lex_lt(LibSet.isl_set_get_space(call.lend(this))));
    }
  }

  public IslMap lexLessOrEqual() {
    try (Call call = Call.start()) {
      return call.map(LibMap.isl_map_lex_le(LibSet.isl_set_get_space(call.lend(this))));
    }
  }

  /** The reverse of {@link #lexLess}. */
  public IslMap lexGreater() {
    try (Call call = Call.start()) {
      return call.map(LibMap.isl_map_lex_gt(LibSet.isl_set_get_space(call.lend(this))));
    }
  }

  public IslMap lexGreaterOrEqual() {
    try (Call call = Call.start()) {
      return call.map(LibMap.isl_map_lex_ge(LibSet.isl_set_get_space(call.lend(this))));
    }
  }

  /** The name of the tuple, or the empty string. */
  public String name() {
    try (Call call = Call.start()) {
      return Objects.requireNonNullElse(LibSet.isl_set_get_tuple_name(call.lend(this)), "");
    }
  }

  /** The same set with these parameters first, in this order. */
  public IslSet alignParams(IslValue<?> model) {
    try (Call call = Call.start()) {
      return call.set(
          LibSet.isl_set_align_params(call.give(this), model.kind().space(call.lend(model))));
    }
  }

  /** The coordinates of some element, for some value of the parameters. */
  public Optional<List<Long>> sample() {
    return Points.sample(this);
  }

  /**
   * Every element in lexicographic order. Fails if a parameter matters, or there are more than
   * {@code limit}.
   */
  public List<List<Long>> points(int limit) {
    return Points.all(this, limit);
  }

  @Override
  public int hashCode() {
    return 31 * name().hashCode() + dimensions();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof IslSet set && isEqual(set);
  }

  @Override
  IslSet adopt(Call call, long address) {
    return call.set(address);
  }
}
