package passbook.course.schedule;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import java.util.stream.Stream;
import passbook.course.Marking;
import passbook.experiment.Options;
import passbook.experiment.Pipeline;
import passbook.frontend.jvm.JavaProgram;
import passbook.graph.Blocks;
import passbook.graph.Graph;
import passbook.graph.Location;
import passbook.graph.Node;
import passbook.graph.Opcode;
import passbook.graph.Schedule;
import passbook.source.SourceText;

/**
 * Judges a rule for the kill maps: it must be sound, and still let a read pass a harmless write.
 */
public final class KillMapRuleJudge {
  /**
   * In each, the read of {@code a} is needed on one path only, and nothing before that kills it.
   */
  private static final List<String> HARMLESS =
      List.of(
          "int x = a; b = 1; if (n > 0) return x; return 0;",
          "int x = a; for (int i = 0; i < n; i++) b = i; if (n > 5) return x; a = 1; return 0;",
          "a = n; int x = a; for (int i = 0; i < n; i++) b = i; if (n > 5) return x; return 0;");

  /** Each sort of kill, in each part of a loop and around it. */
  private static final List<String> LOOPS =
      List.of(
          "for (int i = 0; i < n; i++) a = i;",
          "do { a = n; if (n > 5) b = n; c = n; } while (--n > 0);",
          "a = n; while (n > 0) b = n--; c = n;",
          "for (int i = 0; i < n; i++) a = i; for (int i = 0; i < n; i++) b = i;",
          "while (a < n) { if (b > 0) { b = 0; break; } c = a; }",
          "while (a < n) { a++; b++; ints[0]++; }",
          "while (a < n) Thread.yield(); while (b < n) b++;",
          "while (a < n) flag = true;",
          "while (!flag) n++;",
          "while (a < n) synchronized (ints) { n--; }");

  private static final List<String> NESTS =
      List.of(
          "for (int i = 0; i < n; i++) { a = i; for (int j = 0; j < i; j++) b = j; c = i; }",
          "while (a < n) { while (b < n) { while (c < n) c++; } }");

  /** Writes locations that differ only in name, class, or kind of element. */
  private static final String WRITES =
      "a = b = new Other().a = new Other().b = ints[0] = n; Other.c = c = n;"
          + " (new long[1])[0] = 1; (new byte[1])[0] = 1; (new Object[1])[0] = null;";

  private KillMapRuleJudge() {}

  /** Programs come first, since a miscompiled one says more than a wrong entry of a table. */
  public static void judgeRecording(BiPredicate<Location, Location> answer, Marking marking) {
    judge(new MendedKillMaps(answer, MendedKillMaps.SOUND.killedInLoop()), marking);
    // Made twice, so that equal locations need not be one object.
    List<Location> keys = writtenLocations();
    for (Location killed :
        Stream.concat(writtenLocations().stream(), Stream.of(Location.ANY)).toList()) {
      for (Location key : keys) {
        String pair = "a kill of " + killed + " under " + key;
        marking.trying(pair);
        boolean isNeeded = Location.overlap(killed, key);
        marking.require(
            answer.test(killed, key) == isNeeded,
            isNeeded
                ? "The rule does not record "
                    + pair
                    + ", so a read could sink below that kill. Compare locations with equals."
                : "The rule is too cautious. It records " + pair + ", which that cannot change.");
      }
    }
  }

  private static List<Location> writtenLocations() {
    return graphOf(WRITES + " return 0;").nodes(Opcode.WRITE).stream().map(Node::location).toList();
  }

  public static void judgeLoopKills(
      BiFunction<Blocks, Integer, Set<Location>> answer, Marking marking) {
    marking.part("Loops with no loop inside", 1, () -> requireKills(LOOPS, answer, marking));
    marking.lastPart(
        "Nests, and any other method",
        1,
        () -> {
          requireKills(NESTS, answer, marking);
          judge(new MendedKillMaps(MendedKillMaps.SOUND.recordsUnder(), answer), marking);
        });
  }

  private static void requireKills(
      List<String> bodies, BiFunction<Blocks, Integer, Set<Location>> answer, Marking marking) {
    for (String body : bodies) {
      marking.trying("{ " + body + " }");
      Graph graph = Pipeline.prepare(graphOf(body + " return n;"), Options.DEFAULT);
      Blocks blocks = graph.blocks();
      for (int block = 0; block < blocks.size(); block++) {
        if (blocks.loops().isHeader(block)) {
          Optional<String> mistake = mistake(answer.apply(blocks, block), blocks, block);
          if (mistake.isPresent()) {
            throw marking.wrong(
                "In { " + body + " }, the loop at " + Blocks.name(block) + mistake.get(),
                Pipeline.schedule(graph));
          }
        }
      }
    }
  }

  /** Beside ANY, it makes no difference what else a set holds. */
  private static Optional<String> mistake(Set<Location> claimed, Blocks blocks, int header) {
    Set<Location> killed = MendedKillMaps.SOUND.killedInLoop().apply(blocks, header);
    return uncovered(killed, claimed)
        .map(
            lost -> " kills " + lost + ", but your set lacks it. A read could sink past that kill.")
        .or(
            () ->
                uncovered(claimed, killed)
                    .map(extra -> " does not kill " + extra + ", so the rule is too cautious."));
  }

  private static Optional<Location> uncovered(Set<Location> locations, Set<Location> cover) {
    return locations.stream()
        .filter(location -> !cover.contains(location) && !cover.contains(Location.ANY))
        .min(Comparator.comparing(Location::toString));
  }

  private static void judge(MendedKillMaps maps, Marking marking) {
    for (String body : HARMLESS) {
      marking.trying("{ " + body + " }");
      Schedule schedule = maps.schedule(graphOf(body));
      marking.require(
          schedule.reads().stream().allMatch(read -> read.chosen() == read.latest()),
          ("The rule is too cautious. In { " + body + " }")
              + " nothing kills a between the read and its use, yet the read cannot sink there.",
          schedule);
    }
    Trials.require(marking, maps::schedule, graph -> Pipeline.schedule(graph));
  }

  private static Graph graphOf(String body) {
    String source =
        "class Example { static int a, b, c; static int[] ints; static volatile boolean flag;"
            + (" static int run(int n) { " + body + " } }")
            + " class Other { int a, b; static int c; }";
    return JavaProgram.compile(new SourceText("Example.java", source)).graph("run");
  }
}
