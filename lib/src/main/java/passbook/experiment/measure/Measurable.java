package passbook.experiment.measure;

import java.util.List;
import passbook.experiment.Variant;
import passbook.experiment.VariantSweep.Score;

/** One row of a sweep: something that each variant compiles. */
public interface Measurable {
  String name();

  /** A score for each variant. */
  List<Score> scores(List<Variant> variants);

  /** What each variant makes of it, to put side by side: schedules, allocations or SCoPs. */
  List<?> results(List<Variant> variants);

  /** Subjects with one key are measured one after the other. */
  default Object exclusion() {
    return new Object();
  }
}
