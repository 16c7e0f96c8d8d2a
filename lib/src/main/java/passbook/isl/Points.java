package passbook.isl;

import static passbook.isl.LibIsl.SET;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads the elements of a set as numbers. */
final class Points implements LibSet.PointVisitor {
  private final Call call;
  private final int dimensions;
  private final int limit;
  private final List<List<Long>> found = new ArrayList<>();
  private @Nullable Throwable failure;

  private Points(Call call, int dimensions, int limit) {
    this.call = call;
    this.dimensions = dimensions;
    this.limit = limit;
  }

  static Optional<List<Long>> sample(IslSet set) {
    int dimensions = set.dimensions();
    try (Call call = Call.start()) {
      long point = call.checked(LibSet.isl_set_sample_point(call.give(set)));
      try {
        return call.truth(LibIsl.isl_point_is_void(point))
            ? Optional.empty()
            : Optional.of(coordinates(call, point, dimensions));
      } finally {
        LibIsl.isl_point_free(point);
      }
    }
  }

  static List<List<Long>> all(IslSet set, int limit) {
    IslSet plain = set;
    for (String parameter : set.parameters()) {
      plain = plain.projectOutParameter(parameter);
    }
    if (!plain.isSubset(set)) {
      throw new IslException("points: fix the parameters first: " + set.space());
    }
    if (plain.isEmpty()) {
      return List.of();
    }
    if (!plain.isBounded()) {
      throw new IslException("points: the set is unbounded: " + set.space());
    }
    try (Call call = Call.start()) {
      Points points = new Points(call, plain.dimensions(), limit);
      int status = LibSet.isl_set_foreach_point(call.lend(plain), points, 0);
      if (points.failure instanceof RuntimeException exception) {
        throw exception;
      }
      if (points.failure instanceof Error error) {
        throw error;
      }
      call.count(status);
      points.found.sort(Points::compare);
      return List.copyOf(points.found);
    }
  }

  @Override
  public int visit(long point, long unused) {
    try {
      if (found.size() >= limit) {
        throw new IslException("points: the set has more than " + limit + " elements");
      }
      found.add(coordinates(call, point, dimensions));
      return 0;
    } catch (RuntimeException | Error thrown) {
      failure = thrown; // An exception cannot pass through C.
      return -1;
    } finally {
      LibIsl.isl_point_free(point);
    }
  }

  private static List<Long> coordinates(Call call, long point, int dimensions) {
    Long[] coordinates = new Long[dimensions];
    for (int index = 0; index < dimensions; index++) {
      long value = call.checked(LibIsl.isl_point_get_coordinate_val(point, SET, index));
      long number = LibIsl.isl_val_get_num_si(value);
      boolean fits = LibIsl.isl_val_cmp_si(value, number) == 0;
      LibIsl.isl_val_free(value);
      if (!fits) {
        LibIsl.isl_ctx_reset_error(call.context());
        throw new IslException("a coordinate does not fit a long");
      }
      coordinates[index] = number;
    }
    return List.of(coordinates);
  }

  private static int compare(List<Long> left, List<Long> right) {
    return Arrays.compare(left.toArray(Long[]::new), right.toArray(Long[]::new));
  }
}
