package passbook.isl;

/** isl's C functions that choose an order and generate its loops. */
final class LibLoops {
  private LibLoops() {}

  static native long isl_ast_build_expr_from_pw_aff(long self, long function);

  static native long isl_ast_build_expr_from_set(long self, long set);

  static native long isl_ast_build_free(long self);

  static native long isl_ast_build_from_context(long context);

  static native long isl_ast_build_node_from_schedule_map(long self, long schedule);

  static native long isl_ast_expr_free(long self);

  static native long isl_ast_expr_get_id(long self);

  static native long isl_ast_expr_get_op_arg(long self, int position);

  static native int isl_ast_expr_get_op_n_arg(long self);

  static native int isl_ast_expr_get_op_type(long self);

  static native int isl_ast_expr_get_type(long self);

  static native long isl_ast_expr_get_val(long self);

  static native long isl_ast_node_block_get_children(long self);

  static native long isl_ast_node_for_get_body(long self);

  static native long isl_ast_node_for_get_cond(long self);

  static native long isl_ast_node_for_get_inc(long self);

  static native long isl_ast_node_for_get_init(long self);

  static native long isl_ast_node_for_get_iterator(long self);

  static native long isl_ast_node_free(long self);

  static native int isl_ast_node_get_type(long self);

  static native long isl_ast_node_if_get_cond(long self);

  static native long isl_ast_node_if_get_else(long self);

  static native long isl_ast_node_if_get_then(long self);

  static native int isl_ast_node_if_has_else(long self);

  static native long isl_ast_node_list_free(long self);

  static native long isl_ast_node_list_get_at(long self, int position);

  static native int isl_ast_node_list_size(long self);

  static native long isl_ast_node_user_get_expr(long self);

  static native long isl_id_free(long self);

  static native String isl_id_get_name(long self);

  static native int isl_options_set_schedule_maximize_band_depth(long context, int value);

  static native int isl_options_set_schedule_serialize_sccs(long context, int value);

  static native long isl_schedule_constraints_compute_schedule(long self);

  static native long isl_schedule_constraints_on_domain(long domain);

  static native long isl_schedule_constraints_set_coincidence(long self, long dependences);

  static native long isl_schedule_constraints_set_proximity(long self, long dependences);

  static native long isl_schedule_constraints_set_validity(long self, long dependences);

  static native long isl_schedule_free(long self);

  static native long isl_schedule_get_map(long self);

  static native long isl_set_dim_max(long self, int position);

  static native long isl_set_dim_min(long self, int position);
}
