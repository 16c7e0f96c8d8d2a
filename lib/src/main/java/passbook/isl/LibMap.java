package passbook.isl;

import org.jspecify.annotations.Nullable;

/** isl's C functions on maps. */
final class LibMap {
  private LibMap() {}

  static native long isl_pw_multi_aff_free(long self);

  static native long isl_pw_multi_aff_from_map(long map);

  static native long isl_pw_multi_aff_gist(long self, long context);

  static native long isl_pw_multi_aff_to_str(long self);

  static native long isl_map_apply_domain(long self, long other);

  static native long isl_map_apply_range(long self, long other);

  static native long isl_map_coalesce(long self);

  static native long isl_map_copy(long self);

  static native long isl_map_deltas(long self);

  static native int isl_map_dim(long self, int type);

  static native long isl_map_domain(long self);

  static native long isl_map_domain_factor_domain(long self);

  static native long isl_map_domain_factor_range(long self);

  static native long isl_map_domain_map(long self);

  static native long isl_map_domain_product(long self, long other);

  static native long isl_map_empty(long self);

  static native long isl_map_equate(
      long self, int type, int position, int otherType, int otherPosition);

  static native long isl_map_flat_range_product(long self, long other);

  static native long isl_map_free(long self);

  static native long isl_map_from_domain_and_range(long self, long other);

  static native long isl_map_get_space(long self);

  static native @Nullable String isl_map_get_tuple_name(long self, int type);

  static native long isl_map_gist_domain(long self, long other);

  static native long isl_map_gist_params(long self, long other);

  static native long isl_map_intersect(long self, long other);

  static native long isl_map_intersect_domain(long self, long other);

  static native long isl_map_intersect_params(long self, long other);

  static native long isl_map_intersect_range(long self, long other);

  static native int isl_map_is_empty(long self);

  static native int isl_map_is_equal(long self, long other);

  static native int isl_map_is_injective(long self);

  static native int isl_map_is_single_valued(long self);

  static native int isl_map_is_subset(long self, long other);

  static native long isl_map_lex_ge(long self);

  static native long isl_map_lex_gt(long self);

  static native long isl_map_lex_gt_map(long self, long other);

  static native long isl_map_lex_le(long self);

  static native long isl_map_lex_lt(long self);

  static native long isl_map_lex_lt_map(long self, long other);

  static native long isl_map_lexmax(long self);

  static native long isl_map_lexmin(long self);

  static native long isl_map_list_free(long self);

  static native long isl_map_list_get_at(long self, int value);

  static native int isl_map_list_size(long self);

  static native int isl_map_n_basic_map(long self);

  static native long isl_map_order_gt(
      long self, int type, int position, int otherType, int otherPosition);

  static native long isl_map_order_lt(
      long self, int type, int position, int otherType, int otherPosition);

  static native long isl_map_params(long self);

  static native long isl_map_product(long self, long other);

  static native long isl_map_project_out(long self, int type, int first, int count);

  static native long isl_map_range(long self);

  static native long isl_map_range_factor_domain(long self);

  static native long isl_map_range_factor_range(long self);

  static native long isl_map_range_map(long self);

  static native long isl_map_range_product(long self, long other);

  static native long isl_map_read_from_str(long self, String text);

  static native long isl_map_reverse(long self);

  static native long isl_map_set_tuple_name(long self, int type, String text);

  static native long isl_map_subtract(long self, long other);

  static native long isl_map_subtract_domain(long self, long other);

  static native long isl_map_subtract_range(long self, long other);

  static native long isl_map_to_str(long self);

  static native long isl_map_transitive_closure(long self, int[] exact);

  static native long isl_map_union(long self, long other);

  static native long isl_map_universe(long self);

  static native long isl_map_wrap(long self);
}
