package passbook.isl;

/** isl's scheduler, a descendant of Pluto's. */
public final class IslScheduler {
  private IslScheduler() {}

  /**
   * An order that keeps some dependences, in which as many nested loops as can be are permutable,
   * and dependent instances lie close together.
   *
   * @param distributes whether statements that no cycle of dependences joins get loops of their own
   * @return from instances to timepoints
   */
  public static IslUnionMap schedule(
      IslUnionSet instances, IslUnionMap dependences, boolean distributes) {
    try (Call call = Call.widening()) {
      LibLoops.isl_options_set_schedule_maximize_band_depth(call.context(), 1);
      LibLoops.isl_options_set_schedule_serialize_sccs(call.context(), distributes ? 1 : 0);
      long problem = LibLoops.isl_schedule_constraints_on_domain(call.give(instances));
      problem = LibLoops.isl_schedule_constraints_set_validity(problem, call.give(dependences));
      problem = LibLoops.isl_schedule_constraints_set_proximity(problem, call.give(dependences));
      problem = LibLoops.isl_schedule_constraints_set_coincidence(problem, call.give(dependences));
      long tree = call.checked(LibLoops.isl_schedule_constraints_compute_schedule(problem));
      try {
        return call.unionMap(LibLoops.isl_schedule_get_map(tree));
      } finally {
        LibLoops.isl_schedule_free(tree);
      }
    }
  }
}
