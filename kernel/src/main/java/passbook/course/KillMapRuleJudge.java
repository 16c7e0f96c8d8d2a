package passbook.course;

import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import passbook.experiment.Pipeline;
import passbook.frontend.jvm.JavaProgram;
import passbook.graph.Blocks;
import passbook.graph.Location;
import passbook.graph.Schedule;
import passbook.source.SourceText;

/**
 * Judges a rule for the kill maps: it must be sound, and still let a read pass a harmless write.
 */
final class KillMapRuleJudge {
  /**
   * In each, the read of {@code a} is needed on one path only, and nothing before that kills it.
   */
  private static final List<String> HARMLESS =
      List.of(
          "int x = a; b = 1; if (n > 0) return x; return 0;",
          "int x = a; for (int i = 0; i < n; i++) b = i; if (n > 5) return x; a = 1; return 0;",
          "a = n; int x = a; for (int i = 0; i < n; i++) b = i; if (n > 5) return x; return 0;");

  private KillMapRuleJudge() {}

  static void judgeRecording(BiPredicate<Location, Location> answer, Marking marking) {
    judge(new MendedKillMaps(answer, MendedKillMaps.SOUND.killedInLoop()), marking);
  }

  static void judgeLoopKills(BiFunction<Blocks, Integer, Set<Location>> answer, Marking marking) {
    judge(new MendedKillMaps(MendedKillMaps.SOUND.recordsUnder(), answer), marking);
  }

  private static void judge(MendedKillMaps maps, Marking marking) {
    for (String body : HARMLESS) {
      Schedule schedule = schedule(maps, body, marking);
      marking.require(
          schedule.reads().stream().allMatch(read -> read.chosen() == read.latest()),
          ("The rule is too cautious. In { " + body + " }")
              + " nothing kills a between the read and its use, yet the read cannot sink there.",
          schedule);
    }
    Trials.require(marking, maps::schedule, graph -> Pipeline.schedule(graph));
  }

  private static Schedule schedule(MendedKillMaps maps, String body, Marking marking) {
    marking.trying("{ " + body + " }");
    String source = "class Example { static int a, b; static int run(int n) { " + body + " } }";
    return maps.schedule(JavaProgram.compile(new SourceText("Example.java", source)).graph("run"));
  }
}
