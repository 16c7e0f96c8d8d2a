package passbook.isl;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Sets in any number of spaces, such as <code>{ S[i]; T[i, j] }</code>. */
public final class IslUnionSet extends IslValue<IslUnionSet> {
  IslUnionSet(long address, int width) {
    super(ValueKind.UNION_SET, address, width);
  }

  /** Reads isl's notation. */
  public static IslUnionSet parse(String text) {
    try (Call call = Call.parsing(text)) {
      return call.unionSet(Syntax.read(ValueKind.UNION_SET, call.context(), text));
    }
  }

  public static IslUnionSet empty() {
    try (Call call = Call.start()) {
      return call.unionSet(
          LibUnion.isl_union_set_empty(LibIsl.isl_space_params_alloc(call.context(), 0)));
    }
  }

  /** The image of this set. */
  public IslUnionSet apply(IslUnionMap map) {
    try (Call call = Call.start()) {
      return call.unionSet(LibUnion.isl_union_set_apply(call.give(this), call.give(map)));
    }
  }

  /** From the pairs {@code [A -> B]}, the map {@code A -> B}. */
  public IslUnionMap unwrap() {
    try (Call call = Call.start()) {
      return call.unionMap(LibUnion.isl_union_set_unwrap(call.give(this)));
    }
  }

  /** Relates each element to itself. */
  public IslUnionMap identity() {
    try (Call call = Call.start()) {
      return call.unionMap(LibUnion.isl_union_set_identity(call.give(this)));
    }
  }

  /** Drops the constraints that the context implies. */
  public IslUnionSet gist(IslUnionSet context) {
    try (Call call = Call.start()) {
      return call.unionSet(LibUnion.isl_union_set_gist(call.give(this), call.give(context)));
    }
  }

  public IslUnionSet union(IslSet other) {
    return union(other.toUnion());
  }

  /** Everything in the same spaces. */
  public IslUnionSet universe() {
    try (Call call = Call.start()) {
      return call.unionSet(LibUnion.isl_union_set_universe(call.give(this)));
    }
  }

  /** One set for each space, ordered by the text of the space. */
  public List<IslSet> sets() {
    return orderedBySpace(unorderedSets());
  }

  List<IslSet> unorderedSets() {
    List<IslSet> parts = new ArrayList<>();
    try (Call call = Call.start()) {
      long list = call.checked(LibUnion.isl_union_set_get_set_list(call.lend(this)));
      try {
        int size = call.count(LibSet.isl_set_list_size(list));
        for (int index = 0; index < size; index++) {
          parts.add(call.set(LibSet.isl_set_list_get_at(list, index)));
        }
      } finally {
        LibSet.isl_set_list_free(list);
      }
    }
    return parts;
  }

  /** The part that lies in the same space as the given set. */
  public IslSet extract(IslSet like) {
    try (Call call = Call.start()) {
      return call.set(
          LibUnion.isl_union_set_extract_set(
              call.lend(this), LibSet.isl_set_get_space(call.lend(like))));
    }
  }

  @Override
  public int hashCode() {
    return unorderedSets().stream()
        .filter(part -> !part.isEmpty())
        .mapToInt(Object::hashCode)
        .sum();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof IslUnionSet union && isEqual(union);
  }

  @Override
  IslUnionSet adopt(Call call, long address) {
    return call.unionSet(address);
  }
}
