package passbook.experiment.measure;

import java.util.List;
import passbook.experiment.Variant;
import passbook.experiment.VariantSweep.Score;
import passbook.experiment.ZonePipeline;
import passbook.scop.Scop;
import passbook.verify.scop.ScopVerdict;
import passbook.zone.PassResult;

/** A SCoP, and the scalars that the zone passes leave in it. */
public record ChangedScop(String name, Scop scop) implements Measurable {
  public static final List<String> MEASURES = List.of("scalars left", "compile µs");

  @Override
  public List<Score> scores(List<Variant> variants) {
    return variants.stream().map(variant -> Compiled.unlessItFails(() -> score(variant))).toList();
  }

  private Score score(Variant variant) {
    long start = System.nanoTime();
    List<PassResult> results = passes(variant);
    long microseconds = Compiled.microsecondsSince(start);
    ScopVerdict verdict = ZonePipeline.verify(scop, scop, results);
    return verdict.isValid()
        ? Score.of(List.of((long) last(results).scalarAccesses(), microseconds))
        : Score.wrong(verdict.toString());
  }

  private List<PassResult> passes(Variant variant) {
    return ZonePipeline.run(scop, ZonePipeline.DEFAULT, variant);
  }

  private static Scop last(List<PassResult> results) {
    return results.get(results.size() - 1).after();
  }

  @Override
  public List<?> results(List<Variant> variants) {
    return variants.stream().map(variant -> last(passes(variant))).toList();
  }

  /** Threads take turns in isl, and the wait would count as compile time. */
  @Override
  public Object exclusion() {
    return Scop.class;
  }
}
