package passbook.experiment;

import java.util.ArrayList;
import java.util.List;
import passbook.run.scop.Replay;
import passbook.run.scop.ReplayVerdict;
import passbook.scop.Scop;
import passbook.zone.Delicm;
import passbook.zone.Forwarding;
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

  public static List<PassResult> run(Scop scop, List<ZonePass> passes, ZoneOptions options) {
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

  /** Runs a SCoP, an edit of it and the results of passes over the edit, and compares them. */
  public static ReplayVerdict verify(Scop original, Scop edited, List<PassResult> results) {
    List<Replay.Stage> stages = new ArrayList<>();
    if (!edited.equals(original)) {
      stages.add(new Replay.Stage("the edit", edited));
    }
    for (int index = 0; index < results.size(); index++) {
      PassResult result = results.get(index);
      stages.add(
          new Replay.Stage("pass " + (index + 1) + " (" + result.name() + ")", result.after()));
    }
    return Replay.verify(original, stages);
  }
}
