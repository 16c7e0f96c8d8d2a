package passbook.notebook;

import java.util.Map;
import passbook.graph.Schedule;
import passbook.lir.Allocation;
import passbook.view.Picture;
import passbook.view.Views;
import passbook.zone.PassResult;
import passbook.zone.Zones;

/** Pictures: charts, comparisons and passes step by step. */
abstract class PictureCalls extends ZoneCalls {
  /**
   * Charts where each read could go, what stops it and where it went, in schedules of one graph.
   */
  public static Picture chart(Schedule... schedules) {
    return Views.chart(schedules);
  }

  /** Charts where each value lives, what each register holds, and the register pressure. */
  public static Picture chart(Allocation allocation) {
    return Views.chart(allocation);
  }

  /** Charts what each element and scalar holds over time, at small parameter values. */
  public static Picture chart(Zones zones) {
    return chart(zones, Map.of());
  }

  /** The zone timeline at chosen parameter values, as in {@code chart(z, Map.of("n", 4))}. */
  public static Picture chart(Zones zones, Map<String, ? extends Number> parameters) {
    return Views.chart(zones, parameters);
  }

  /** The zone timeline with DeLICM's first conflict outlined; with none, that of the result. */
  public static Picture chart(PassResult result) {
    return Views.chart(result);
  }

  /** The zone timeline with one of DeLICM's conflicts outlined. They are counted from 1. */
  public static Picture chart(PassResult result, int conflict) {
    return Views.chart(result, conflict);
  }
}
