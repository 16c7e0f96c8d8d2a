package passbook.isl;

import passbook.source.Internal;

/**
 * Exact data flow: which write each read sees.
 *
 * @param dependences from a writing instance to each reading instance that gets its value
 * @param unwritten the reads, as instance to element, that no write precedes
 */
@Internal
public record IslFlow(IslUnionMap dependences, IslUnionMap unwritten) {
  /**
   * Finds the last write of its element before each read.
   *
   * @param reads from instances to elements, as are the writes
   * @param schedule from all those instances to times in one space
   */
  public static IslFlow of(IslUnionMap reads, IslUnionMap writes, IslUnionMap schedule) {
    return of(reads, writes, IslUnionMap.empty(), schedule);
  }

  /**
   * The same, where each read also depends on those of some other accesses that follow that write.
   */
  public static IslFlow of(
      IslUnionMap reads, IslUnionMap writes, IslUnionMap others, IslUnionMap schedule) {
    try (Call call = Call.start()) {
      long problem = LibUnion.isl_union_access_info_from_sink(call.give(reads));
      problem = LibUnion.isl_union_access_info_set_must_source(problem, call.give(writes));
      problem = LibUnion.isl_union_access_info_set_may_source(problem, call.give(others));
      problem = LibUnion.isl_union_access_info_set_schedule_map(problem, call.give(schedule));
      long flow = call.checked(LibUnion.isl_union_access_info_compute_flow(problem));
      try {
        return new IslFlow(
            call.unionMap(LibUnion.isl_union_flow_get_may_dependence(flow)),
            call.unionMap(LibUnion.isl_union_flow_get_must_no_source(flow)));
      } finally {
        LibUnion.isl_union_flow_free(flow);
      }
    }
  }
}
