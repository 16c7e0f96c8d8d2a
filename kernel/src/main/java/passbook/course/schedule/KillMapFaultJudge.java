package passbook.course.schedule;

import java.util.List;
import java.util.function.Supplier;
import passbook.course.Marking;
import passbook.experiment.Pipeline;
import passbook.graph.Graph;
import passbook.graph.Location;
import passbook.graph.Node;
import passbook.graph.Opcode;
import passbook.graph.Schedule;
import passbook.schedule.MemoryMode;
import passbook.verify.ScheduleChecker;
import passbook.verify.ScheduleVerdict;
import passbook.verify.ScheduleViolation.Killed;

/** Judges methods that are meant to trip the 2013 scheduler, by what the checker finds. */
public final class KillMapFaultJudge {
  private KillMapFaultJudge() {}

  public static void judgeCall(Supplier<Graph> answer, Marking marking) {
    Schedule schedule = schedule(answer, marking);
    List<Killed> crossings = crossings(schedule, marking);
    List<Killed> byCalls = crossings.stream().filter(each -> isCall(schedule, each)).toList();
    marking.require(
        !byCalls.isEmpty(),
        "A read is misplaced, but it crosses no call: " + crossings.get(0).describe(schedule),
        schedule);
    Killed found =
        byCalls.stream()
            .filter(each -> alwaysPrecedesRead(schedule, each))
            .findFirst()
            .orElseThrow(
                () ->
                    marking.wrong(
                        "A read crosses a call, but some paths to the read avoid that call.",
                        schedule));
    marking.remark(found.describe(schedule));
  }

  public static void judgeLoop(Supplier<Graph> answer, Marking marking) {
    Schedule schedule = schedule(answer, marking);
    Killed found =
        crossings(schedule, marking).stream()
            .filter(each -> isPlainWrite(schedule, each))
            .findFirst()
            .orElseThrow(
                () ->
                    marking.wrong(
                        "A read is misplaced, but only by the fault with calls. It must cross a plain write.",
                        schedule));
    marking.remark(found.describe(schedule));
  }

  private static Schedule schedule(Supplier<Graph> answer, Marking marking) {
    Graph graph = answer.get();
    marking.require(graph != null, "The answer gave null, not a graph.");
    ScheduleVerdict sound = ScheduleChecker.check(Pipeline.schedule(graph));
    marking.require(sound.isLegal(), "The graph itself is at fault: even under OPTIMAL " + sound);
    return Pipeline.schedule(graph, MemoryMode.KILL_MAPS);
  }

  private static List<Killed> crossings(Schedule schedule, Marking marking) {
    List<Killed> crossings =
        ScheduleChecker.check(schedule).violations().stream()
            .filter(Killed.class::isInstance)
            .map(Killed.class::cast)
            .toList();
    marking.require(
        !crossings.isEmpty(),
        "The kill maps schedule this method legally. climbSteps shows what stops each read.",
        schedule);
    return crossings;
  }

  /** A lock or a volatile access kills as much as a call does, but is none. */
  private static boolean isCall(Schedule schedule, Killed crossing) {
    Node kill = crossing.kill();
    Node cause = kill.is(Opcode.CATCH) ? schedule.graph().node(kill.control().get(0)) : kill;
    return cause.is(Opcode.CALL);
  }

  private static boolean isPlainWrite(Schedule schedule, Killed crossing) {
    return crossing.kill().is(Opcode.WRITE)
        && !schedule.graph().kills(crossing.kill()).contains(Location.ANY);
  }

  private static boolean alwaysPrecedesRead(Schedule schedule, Killed crossing) {
    int ofKill = schedule.blockOf(crossing.kill());
    int ofRead = schedule.blockOf(crossing.node());
    List<Node> order = schedule.nodes(ofRead);
    return ofKill == ofRead
        ? order.indexOf(crossing.kill()) < order.indexOf(crossing.node())
        : schedule.blocks().dominators().dominates(ofKill, ofRead);
  }
}
