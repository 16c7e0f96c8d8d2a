package passbook.isl;

/** The four kinds of value, and the C functions that all of them have. */
enum ValueKind {
  SET,
  MAP,
  UNION_SET,
  UNION_MAP;

  boolean isUnion() {
    return this == UNION_SET || this == UNION_MAP;
  }

  long copy(long self) {
    return switch (this) {
      case SET -> LibSet.isl_set_copy(self);
      case MAP -> LibMap.isl_map_copy(self);
      case UNION_SET -> LibUnion.isl_union_set_copy(self);
      case UNION_MAP -> LibUnion.isl_union_map_copy(self);
    };
  }

  long free(long self) {
    return switch (this) {
      case SET -> LibSet.isl_set_free(self);
      case MAP -> LibMap.isl_map_free(self);
      case UNION_SET -> LibUnion.isl_union_set_free(self);
      case UNION_MAP -> LibUnion.isl_union_map_free(self);
    };
  }

  long text(long self) {
    return switch (this) {
      case SET -> LibSet.isl_set_to_str(self);
      case MAP -> LibMap.isl_map_to_str(self);
      case UNION_SET -> LibUnion.isl_union_set_to_str(self);
      case UNION_MAP -> LibUnion.isl_union_map_to_str(self);
    };
  }

  long space(long self) {
    return switch (this) {
      case SET -> LibSet.isl_set_get_space(self);
      case MAP -> LibMap.isl_map_get_space(self);
      case UNION_SET -> LibUnion.isl_union_set_get_space(self);
      case UNION_MAP -> LibUnion.isl_union_map_get_space(self);
    };
  }

  int isEqual(long self, long other) {
    return switch (this) {
      case SET -> LibSet.isl_set_is_equal(self, other);
      case MAP -> LibMap.isl_map_is_equal(self, other);
      case UNION_SET -> LibUnion.isl_union_set_is_equal(self, other);
      case UNION_MAP -> LibUnion.isl_union_map_is_equal(self, other);
    };
  }

  int isSubset(long self, long other) {
    return switch (this) {
      case SET -> LibSet.isl_set_is_subset(self, other);
      case MAP -> LibMap.isl_map_is_subset(self, other);
      case UNION_SET -> LibUnion.isl_union_set_is_subset(self, other);
      case UNION_MAP -> LibUnion.isl_union_map_is_subset(self, other);
    };
  }

  long union(long self, long other) {
    return switch (this) {
      case SET -> LibSet.isl_set_union(self, other);
      case MAP -> LibMap.isl_map_union(self, other);
      case UNION_SET -> LibUnion.isl_union_set_union(self, other);
      case UNION_MAP -> LibUnion.isl_union_map_union(self, other);
    };
  }

  long intersect(long self, long other) {
    return switch (this) {
      case SET -> LibSet.isl_set_intersect(self, other);
      case MAP -> LibMap.isl_map_intersect(self, other);
      case UNION_SET -> LibUnion.isl_union_set_intersect(self, other);
      case UNION_MAP -> LibUnion.isl_union_map_intersect(self, other);
    };
  }

  long subtract(long self, long other) {
    return switch (this) {
      case SET -> LibSet.isl_set_subtract(self, other);
      case MAP -> LibMap.isl_map_subtract(self, other);
      case UNION_SET -> LibUnion.isl_union_set_subtract(self, other);
      case UNION_MAP -> LibUnion.isl_union_map_subtract(self, other);
    };
  }

  long gistParams(long self, long context) {
    return switch (this) {
      case SET -> LibSet.isl_set_gist_params(self, context);
      case MAP -> LibMap.isl_map_gist_params(self, context);
      case UNION_SET -> LibUnion.isl_union_set_gist_params(self, context);
      case UNION_MAP -> LibUnion.isl_union_map_gist_params(self, context);
    };
  }

  long coalesce(long self) {
    return switch (this) {
      case SET -> LibSet.isl_set_coalesce(self);
      case MAP -> LibMap.isl_map_coalesce(self);
      case UNION_SET -> LibUnion.isl_union_set_coalesce(self);
      case UNION_MAP -> LibUnion.isl_union_map_coalesce(self);
    };
  }

  long lexmin(long self) {
    return switch (this) {
      case SET -> LibSet.isl_set_lexmin(self);
      case MAP -> LibMap.isl_map_lexmin(self);
      case UNION_SET -> LibUnion.isl_union_set_lexmin(self);
      case UNION_MAP -> LibUnion.isl_union_map_lexmin(self);
    };
  }

  long lexmax(long self) {
    return switch (this) {
      case SET -> LibSet.isl_set_lexmax(self);
      case MAP -> LibMap.isl_map_lexmax(self);
      case UNION_SET -> LibUnion.isl_union_set_lexmax(self);
      case UNION_MAP -> LibUnion.isl_union_map_lexmax(self);
    };
  }

  long params(long self) {
    return switch (this) {
      case SET -> LibSet.isl_set_params(self);
      case MAP -> LibMap.isl_map_params(self);
      case UNION_SET -> LibUnion.isl_union_set_params(self);
      case UNION_MAP -> LibUnion.isl_union_map_params(self);
    };
  }

  int isEmpty(long self) {
    return switch (this) {
      case SET -> LibSet.isl_set_is_empty(self);
      case MAP -> LibMap.isl_map_is_empty(self);
      case UNION_SET -> LibUnion.isl_union_set_is_empty(self);
      case UNION_MAP -> LibUnion.isl_union_map_is_empty(self);
    };
  }

  long intersectParams(long self, long context) {
    return switch (this) {
      case SET -> LibSet.isl_set_intersect_params(self, context);
      case MAP -> LibMap.isl_map_intersect_params(self, context);
      case UNION_SET -> LibUnion.isl_union_set_intersect_params(self, context);
      case UNION_MAP -> LibUnion.isl_union_map_intersect_params(self, context);
    };
  }

  long projectOutParameter(long self, int position) {
    return switch (this) {
      case SET -> LibSet.isl_set_project_out(self, LibIsl.PARAM, position, 1);
      case MAP -> LibMap.isl_map_project_out(self, LibIsl.PARAM, position, 1);
      case UNION_SET -> LibUnion.isl_union_set_project_out(self, LibIsl.PARAM, position, 1);
      case UNION_MAP -> LibUnion.isl_union_map_project_out(self, LibIsl.PARAM, position, 1);
    };
  }

  /** The tuples without their constraints, as a C string. */
  long outline(long self) {
    if (isUnion()) {
      long universe =
          this == UNION_SET
              ? LibUnion.isl_union_set_universe(copy(self))
              : LibUnion.isl_union_map_universe(copy(self));
      long text = text(universe);
      free(universe);
      return text;
    }
    long space = space(self);
    long text = LibIsl.isl_space_to_str(space);
    LibIsl.isl_space_free(space);
    return text;
  }

  long read(long context, String text) {
    return switch (this) {
      case SET -> LibSet.isl_set_read_from_str(context, text);
      case MAP -> LibMap.isl_map_read_from_str(context, text);
      case UNION_SET -> LibUnion.isl_union_set_read_from_str(context, text);
      case UNION_MAP -> LibUnion.isl_union_map_read_from_str(context, text);
    };
  }
}
