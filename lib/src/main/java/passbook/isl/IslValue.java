package passbook.isl;

import static passbook.isl.LibIsl.PARAM;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * What sets, maps and their unions share. A value is immutable, needs no closing and may be used
 * from any thread. Two values are equal when they have the same elements. Tuples and parameters are
 * told apart by name alone.
 */
public abstract sealed class IslValue<T extends IslValue<T>>
    permits IslSet, IslMap, IslUnionSet, IslUnionMap {
  private final ValueKind kind;
  private final int width;

  /** Volatile so that it is read under the lock: until then, this value must stay reachable. */
  private volatile long address;

  IslValue(ValueKind kind, long address, int width) {
    this.kind = kind;
    this.address = address;
    this.width = width;
  }

  /** The elements of either. */
  public T union(T other) {
    requireSameKind(other);
    try (Call call = Call.start()) {
      return adopt(call, kind.union(call.give(this), call.give(other)));
    }
  }

  /** The elements of both. */
  public T intersect(T other) {
    requireSameKind(other);
    try (Call call = Call.start()) {
      return adopt(call, kind.intersect(call.give(this), call.give(other)));
    }
  }

  /** The elements that the other lacks. */
  public T subtract(T other) {
    requireSameKind(other);
    try (Call call = Call.start()) {
      return adopt(call, kind.subtract(call.give(this), call.give(other)));
    }
  }

  /** The elements, for those values of the parameters that a context allows. */
  public T intersectParams(IslSet context) {
    try (Call call = Call.start()) {
      return adopt(call, kind.intersectParams(call.give(this), call.give(context)));
    }
  }

  /** Drops the constraints on parameters that the context implies. */
  public T gistParams(IslSet context) {
    try (Call call = Call.start()) {
      return adopt(call, kind.gistParams(call.give(this), call.give(context)));
    }
  }

  /** The same elements in fewer disjuncts, where possible. */
  public T coalesce() {
    try (Call call = Call.start()) {
      return adopt(call, kind.coalesce(call.give(this)));
    }
  }

  /** The first element in each space; of a map, the first output for each input. */
  public T lexmin() {
    try (Call call = Call.start()) {
      return adopt(call, kind.lexmin(call.give(this)));
    }
  }

  /** The last element in each space; of a map, the last output for each input. */
  public T lexmax() {
    try (Call call = Call.start()) {
      return adopt(call, kind.lexmax(call.give(this)));
    }
  }

  /** The parameter values for which there is an element. */
  public IslSet params() {
    try (Call call = Call.start()) {
      return call.set(kind.params(call.give(this)));
    }
  }

  /** Whether there is no element, for any value of the parameters. */
  public boolean isEmpty() {
    try (Call call = Call.start()) {
      return call.truth(kind.isEmpty(call.lend(this)));
    }
  }

  /** Whether both have the same elements. */
  public boolean isEqual(T other) {
    requireSameKind(other);
    try (Call call = Call.start()) {
      return call.truth(kind.isEqual(call.lend(this), call.lend(other)));
    }
  }

  /**
   * Whether the other has every element of this. Two sets or two maps must be in the same space.
   */
  public boolean isSubset(T other) {
    requireSameKind(other);
    try (Call call = Call.start()) {
      if (!kind.isUnion()) {
        requireSameSpace("isSubset", other);
      }
      return call.truth(kind.isSubset(call.lend(this), call.lend(other)));
    }
  }

  /** The names of the parameters, in order. */
  public List<String> parameters() {
    try (Call call = Call.start()) {
      long space = call.checked(kind.space(call.lend(this)));
      String[] names = new String[LibIsl.isl_space_dim(space, PARAM)];
      for (int position = 0; position < names.length; position++) {
        names[position] = LibIsl.isl_space_get_dim_name(space, PARAM, position);
      }
      LibIsl.isl_space_free(space);
      return List.of(names);
    }
  }

  /** Replaces parameters by numbers. Names that this value does not have are passed over. */
  public T fixParameters(Map<String, ? extends Number> values) {
    IslValue<T> fixed = this;
    for (String name : parameters()) {
      Number value = values.get(name);
      if (value != null) {
        fixed =
            fixed
                .intersectParams(
                    IslSet.parse("[" + name + "] -> { : " + name + " = " + value + " }"))
                .projectOutParameter(name);
      }
    }
    return fixed.self();
  }

  /** The elements that are there for some value of the parameter. */
  public T projectOutParameter(String name) {
    int position = parameters().indexOf(name);
    if (position < 0) {
      return self();
    }
    try (Call call = Call.start()) {
      return adopt(call, kind.projectOutParameter(call.give(this), position));
    }
  }

  /** The parameters and tuples without their constraints, such as <code>[n] -> { S[i0] }</code>. */
  public String space() {
    try (Call call = Call.start()) {
      return call.outline(kind, call.lend(this));
    }
  }

  /** isl's notation, which {@code parse} reads back. */
  @Override
  public String toString() {
    TextSize.check(this);
    try (Call call = Call.start()) {
      return call.text(kind, call.lend(this));
    }
  }

  abstract T adopt(Call call, long address);

  ValueKind kind() {
    return kind;
  }

  long address() {
    return address;
  }

  /** An upper bound on the tuples and dimensions on one side of this value. */
  int width() {
    return width;
  }

  /** For the operations in which isl does not check, and would answer wrongly or crash. */
  void requireSameSpace(String operation, IslValue<T> other) {
    if (!hasSameTuples(other)) {
      throw new IslException(
          operation
              + ": "
              + Mistakes.onSpaces(
                  operation, "spaces don't match", List.of(space(), other.space())));
    }
  }

  boolean hasSameTuples(IslValue<T> other) {
    try (Call call = Call.start()) {
      long theirs = kind.space(call.lend(other));
      long mine = kind.space(call.lend(this));
      int same = LibIsl.isl_space_has_equal_tuples(mine, theirs);
      LibIsl.isl_space_free(mine);
      LibIsl.isl_space_free(theirs);
      return call.truth(same);
    }
  }

  static <T extends IslValue<T>> List<T> orderedBySpace(List<T> parts) {
    if (parts.size() < 2) {
      return List.copyOf(parts);
    }
    Map<String, T> ordered = new TreeMap<>();
    for (T part : parts) {
      ordered.put(part.space(), part);
    }
    return List.copyOf(ordered.values());
  }

  /** A raw type gets past the compiler, and isl would read the wrong structure. */
  private void requireSameKind(IslValue<?> other) {
    if (other.kind != kind) {
      throw new IslException(
          getClass().getSimpleName()
              + " cannot be combined with "
              + other.getClass().getSimpleName());
    }
  }

  @SuppressWarnings("unchecked") // Each permitted class is its own T.
  private T self() {
    return (T) this;
  }
}
