package passbook.isl;

/** isl's C functions on unions. */
final class LibUnion {
  private LibUnion() {}

  static native long isl_union_access_info_compute_flow(long self);

  static native long isl_union_access_info_from_sink(long reads);

  static native long isl_union_access_info_set_may_source(long self, long accesses);

  static native long isl_union_access_info_set_must_source(long self, long writes);

  static native long isl_union_access_info_set_schedule_map(long self, long schedule);

  static native long isl_union_flow_free(long self);

  static native long isl_union_flow_get_may_dependence(long self);

  static native long isl_union_flow_get_must_dependence(long self);

  static native long isl_union_flow_get_must_no_source(long self);

  static native long isl_union_map_apply_domain(long self, long other);

  static native long isl_union_map_apply_range(long self, long other);

  static native long isl_union_map_coalesce(long self);

  static native long isl_union_map_copy(long self);

  static native long isl_union_map_curry(long self);

  static native long isl_union_map_deltas(long self);

  static native long isl_union_map_domain(long self);

  static native long isl_union_map_domain_factor_domain(long self);

  static native long isl_union_map_domain_factor_range(long self);

  static native long isl_union_map_domain_map(long self);

  static native long isl_union_map_domain_product(long self, long other);

  static native long isl_union_map_empty(long self);

  static native long isl_union_map_extract_map(long self, long other);

  static native long isl_union_map_free(long self);

  static native long isl_union_map_from_domain_and_range(long self, long other);

  static native long isl_union_map_from_map(long self);

  static native long isl_union_map_get_map_list(long self);

  static native long isl_union_map_get_space(long self);

  static native long isl_union_map_gist_domain(long self, long other);

  static native long isl_union_map_gist_params(long self, long other);

  static native long isl_union_map_intersect(long self, long other);

  static native long isl_union_map_intersect_domain(long self, long other);

  static native long isl_union_map_intersect_params(long self, long other);

  static native long isl_union_map_intersect_range(long self, long other);

  static native int isl_union_map_is_empty(long self);

  static native int isl_union_map_is_equal(long self, long other);

  static native int isl_union_map_is_injective(long self);

  static native int isl_union_map_is_single_valued(long self);

  static native int isl_union_map_is_subset(long self, long other);

  static native long isl_union_map_lex_gt_union_map(long self, long other);

  static native long isl_union_map_lex_lt_union_map(long self, long other);

  static native long isl_union_map_lexmax(long self);

  static native long isl_union_map_lexmin(long self);

  static native long isl_union_map_params(long self);

  static native long isl_union_map_product(long self, long other);

  static native long isl_union_map_project_out(long self, int type, int first, int count);

  static native long isl_union_map_range(long self);

  static native long isl_union_map_range_factor_domain(long self);

  static native long isl_union_map_range_factor_range(long self);

  static native long isl_union_map_range_map(long self);

  static native long isl_union_map_range_product(long self, long other);

  static native long isl_union_map_read_from_str(long self, String text);

  static native long isl_union_map_reverse(long self);

  static native long isl_union_map_subtract(long self, long other);

  static native long isl_union_map_subtract_domain(long self, long other);

  static native long isl_union_map_subtract_range(long self, long other);

  static native long isl_union_map_to_str(long self);

  static native long isl_union_map_transitive_closure(long self, int[] exact);

  static native long isl_union_map_uncurry(long self);

  static native long isl_union_map_union(long self, long other);

  static native long isl_union_map_universe(long self);

  static native long isl_union_map_wrap(long self);

  static native long isl_union_set_apply(long self, long other);

  static native long isl_union_set_coalesce(long self);

  static native long isl_union_set_copy(long self);

  static native long isl_union_set_empty(long self);

  static native long isl_union_set_extract_set(long self, long other);

  static native long isl_union_set_free(long self);

  static native long isl_union_set_from_set(long self);

  static native long isl_union_set_get_set_list(long self);

  static native long isl_union_set_get_space(long self);

  static native long isl_union_set_gist(long self, long other);

  static native long isl_union_set_gist_params(long self, long other);

  static native long isl_union_set_identity(long self);

  static native long isl_union_set_intersect(long self, long other);

  static native long isl_union_set_intersect_params(long self, long other);

  static native int isl_union_set_is_empty(long self);

  static native int isl_union_set_is_equal(long self, long other);

  static native int isl_union_set_is_subset(long self, long other);

  static native long isl_union_set_lexmax(long self);

  static native long isl_union_set_lexmin(long self);

  static native long isl_union_set_params(long self);

  static native long isl_union_set_project_out(long self, int type, int first, int count);

  static native long isl_union_set_read_from_str(long self, String text);

  static native long isl_union_set_subtract(long self, long other);

  static native long isl_union_set_to_str(long self);

  static native long isl_union_set_union(long self, long other);

  static native long isl_union_set_universe(long self);

  static native long isl_union_set_unwrap(long self);
}
