package passbook.experiment;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import passbook.run.scop.Stage;
import passbook.scop.Scop;
import passbook.source.Internal;
import passbook.verify.scop.ScopVerdict;
import passbook.verify.scop.ScopVerifier;
import passbook.zone.Delicm;
import passbook.zone.Forwarding;
import passbook.zone.Improvement;
import passbook.zone.PassResult;
import passbook.zone.Simplify;
import passbook.zone.ZoneOptions;
import passbook.zone.ZonePass;

/** Runs passes over a SCoP, each on the result of the one before. */
public final class ZonePipeline {
  /** The passes that run when none is named. */
  public static final List<ZonePass> DEFAULT =
      List.of(ZonePass.SIMPLIFY, ZonePass.OPTREE, ZonePass.DELICM, ZonePass.SIMPLIFY);

  private ZonePipeline() {}

  /**
   * One result for each pass. See {@link Improvement#BEST_PIPELINE} for when they run more than
   * once.
   */
  public static List<PassResult> run(Scop scop, List<ZonePass> passes, ZoneOptions options) {
    List<PassResult> first = runOnce(scop, passes, options);
    boolean mapsAfterForwarding =
        passes.contains(ZonePass.OPTREE)
            && passes.indexOf(ZonePass.OPTREE) < passes.lastIndexOf(ZonePass.DELICM);
    if (!options.has(Improvement.BEST_PIPELINE) || !mapsAfterForwarding) {
      return first;
    }
    // Of the options Simplify reads only the budget, so all attempts share the leading rounds.
    int shared = (int) passes.stream().takeWhile(ZonePass.SIMPLIFY::equals).count();
    List<PassResult> best = first.subList(shared, first.size());
    for (ZoneOptions modest : withFewerReloads(options)) {
      if (scalarsLeft(best) > 0) {
        List<PassResult> attempt =
            runOnce(best.get(0).before(), passes.subList(shared, passes.size()), modest);
        best =
            scalarsLeft(attempt) < scalarsLeft(best)
                ? withTimeOf(attempt, best)
                : withTimeOf(best, attempt);
      }
    }
    return Stream.concat(first.stream().limit(shared), best.stream()).toList();
  }

  /** Polly's own two settings come last, so the result is never worse than with those. */
  private static Set<ZoneOptions> withFewerReloads(ZoneOptions options) {
    ZoneOptions plain = new ZoneOptions(options.normalizePhi(), options.budget(), Set.of());
    Set<ZoneOptions> others =
        new LinkedHashSet<>(
            List.of(options.withNormalizePhi(false), plain, plain.withNormalizePhi(false)));
    others.remove(options);
    return others;
  }

  private static int scalarsLeft(List<PassResult> results) {
    return results.get(results.size() - 1).after().scalarAccesses();
  }

  /** The discarded attempt was work too, so its time counts. */
  private static List<PassResult> withTimeOf(List<PassResult> kept, List<PassResult> discarded) {
    return IntStream.range(0, kept.size())
        .mapToObj(index -> kept.get(index).plusMillis(discarded.get(index).millis()))
        .toList();
  }

  private static List<PassResult> runOnce(Scop scop, List<ZonePass> passes, ZoneOptions options) {
    List<PassResult> results = new ArrayList<>();
    for (ZonePass pass : passes) {
      PassResult result =
          switch (pass) {
            case SIMPLIFY -> Simplify.run(scop, options);
            case OPTREE -> Forwarding.run(scop, options);
            case DELICM -> Delicm.run(scop, options);
          };
      results.add(result);
      scop = result.after();
    }
    return List.copyOf(results);
  }

  /** Judges an edit of a SCoP, and the results of passes over the edit. */
  @Internal
  public static ScopVerdict verify(Scop original, Scop edited, List<PassResult> results) {
    List<Stage> stages = new ArrayList<>();
    if (!edited.equals(original)) {
      stages.add(new Stage("the edit", edited));
    }
    for (int index = 0; index < results.size(); index++) {
      PassResult result = results.get(index);
      stages.add(new Stage("pass " + (index + 1) + " (" + result.name() + ")", result.after()));
    }
    return ScopVerifier.verify(original, stages);
  }
}
