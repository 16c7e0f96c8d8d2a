package passbook.isl;

import org.jspecify.annotations.Nullable;

/** isl's C functions on contexts, spaces and points. A pointer is a {@code long}. */
final class LibIsl {
  // The values of isl_dim_type.
  static final int PARAM = 1;
  static final int IN = 2;
  static final int OUT = 3;
  static final int SET = OUT;
  static final int DIV = 4;

  private LibIsl() {}

  static native void isl_ctx_abort(long self);

  static native long isl_ctx_alloc();

  static native int isl_ctx_last_error(long self);

  static native @Nullable String isl_ctx_last_error_msg(long self);

  static native void isl_ctx_reset_error(long self);

  static native void isl_ctx_reset_operations(long self);

  static native void isl_ctx_resume(long self);

  static native void isl_ctx_set_max_operations(long self, long operations);

  static native int isl_options_set_on_error(long self, int value);

  static native long isl_point_free(long self);

  static native long isl_point_get_coordinate_val(long self, int type, int position);

  static native int isl_point_is_void(long self);

  static native int isl_space_dim(long self, int type);

  static native long isl_space_free(long self);

  static native @Nullable String isl_space_get_dim_name(long self, int type, int position);

  static native int isl_space_has_equal_tuples(long self, long other);

  static native long isl_space_params_alloc(long self, int value);

  static native long isl_space_to_str(long self);

  static native int isl_val_cmp_si(long self, long number);

  static native long isl_val_free(long self);

  static native long isl_val_get_num_si(long self);

  static native long isl_val_zero(long self);
}
