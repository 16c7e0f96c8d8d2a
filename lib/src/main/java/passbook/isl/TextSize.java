package passbook.isl;

/**
 * Refuses a value whose text could be huge, since printing cannot be aborted. isl spells a division
 * out wherever it is used, so each division that uses the earlier ones can double the text.
 */
final class TextSize {
  private static final double MOST_TERMS = 1 << 22;

  private TextSize() {}

  static void check(IslValue<?> value) {
    try (Call call = Call.start()) {
      if (terms(call, value) > MOST_TERMS) {
        throw new IslOutOfBudget(
            "a value in " + Syntax.abridged(value.space()) + " has too many divisions to print");
      }
    }
  }

  private static double terms(Call call, IslValue<?> value) {
    if (value instanceof IslSet set) {
      return termsOfSet(call, call.give(set));
    } else if (value instanceof IslMap map) {
      return termsOfSet(call, LibMap.isl_map_wrap(call.give(map)));
    }
    double terms = 0;
    for (IslValue<?> part :
        value instanceof IslUnionSet union
            ? union.unorderedSets()
            : ((IslUnionMap) value).unorderedMaps()) {
      terms += terms(call, part);
    }
    return terms;
  }

  /** Consumes the set. */
  private static double termsOfSet(Call call, long set) {
    long disjuncts = LibSet.isl_set_get_basic_set_list(call.checked(set));
    try {
      double terms = 0;
      for (int index = call.count(LibSet.isl_basic_set_list_size(disjuncts)) - 1;
          index >= 0;
          index--) {
        long disjunct = LibSet.isl_basic_set_list_get_at(disjuncts, index);
        int constraints = LibSet.isl_basic_set_n_constraint(disjunct);
        int divisions = LibSet.isl_basic_set_dim(disjunct, LibIsl.DIV);
        LibSet.isl_basic_set_free(disjunct);
        terms += Math.scalb((double) call.count(constraints), call.count(divisions));
      }
      return terms;
    } finally {
      LibSet.isl_basic_set_list_free(disjuncts);
      LibSet.isl_set_free(set);
    }
  }
}
