package passbook.isl;

import org.jspecify.annotations.Nullable;

/** isl's C functions on sets. */
final class LibSet {
  interface PointVisitor extends com.sun.jna.Callback {
    int visit(long point, long unused);
  }

  private LibSet() {}

  static native int isl_basic_set_dim(long self, int type);

  static native long isl_basic_set_free(long self);

  static native long isl_basic_set_list_free(long self);

  static native long isl_basic_set_list_get_at(long self, int index);

  static native int isl_basic_set_list_size(long self);

  static native int isl_basic_set_n_constraint(long self);

  static native long isl_set_add_dims(long self, int type, int count);

  static native long isl_set_align_params(long self, long other);

  static native long isl_set_apply(long self, long other);

  static native long isl_set_coalesce(long self);

  static native long isl_set_complement(long self);

  static native long isl_set_copy(long self);

  static native int isl_set_dim(long self, int type);

  static native long isl_set_empty(long self);

  static native long isl_set_flatten(long self);

  static native int isl_set_foreach_point(long self, PointVisitor visitor, long other);

  static native long isl_set_free(long self);

  static native long isl_set_get_basic_set_list(long self);

  static native long isl_set_get_space(long self);

  static native @Nullable String isl_set_get_tuple_name(long self);

  static native long isl_set_gist(long self, long other);

  static native long isl_set_gist_params(long self, long other);

  static native long isl_set_identity(long self);

  static native long isl_set_intersect(long self, long other);

  static native long isl_set_intersect_params(long self, long other);

  static native int isl_set_is_bounded(long self);

  static native int isl_set_is_empty(long self);

  static native int isl_set_is_equal(long self, long other);

  static native int isl_set_is_params(long self);

  static native int isl_set_is_singleton(long self);

  static native int isl_set_is_subset(long self, long other);

  static native int isl_set_is_wrapping(long self);

  static native long isl_set_lexmax(long self);

  static native long isl_set_lexmin(long self);

  static native long isl_set_list_free(long self);

  static native long isl_set_list_get_at(long self, int value);

  static native int isl_set_list_size(long self);

  static native int isl_set_n_basic_set(long self);

  static native long isl_set_params(long self);

  static native long isl_set_product(long self, long other);

  static native long isl_set_project_out(long self, int type, int first, int count);

  static native long isl_set_read_from_str(long self, String text);

  static native long isl_set_remove_divs(long self);

  static native long isl_set_reset_tuple_id(long self);

  static native long isl_set_sample_point(long self);

  static native long isl_set_set_tuple_name(long self, String text);

  static native long isl_set_subtract(long self, long other);

  static native long isl_set_to_str(long self);

  static native long isl_set_union(long self, long other);

  static native long isl_set_universe(long self);

  static native long isl_set_unwrap(long self);
}
