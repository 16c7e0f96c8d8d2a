package passbook.course;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.HashSet;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import passbook.cfg.Loops;
import passbook.course.schedule.MendedKillMaps;
import passbook.frontend.jvm.JavaProgram;
import passbook.graph.Blocks;
import passbook.graph.Element;
import passbook.graph.Graph;
import passbook.graph.Location;
import passbook.source.SourceText;
import passbook.view.Displays;

class KillMapExercisesTest {
  private static final String ALWAYS_CALLS = "int x = a; call(); if (p) b = 1; return x;";
  private static final String MAY_CALL = "int x = a; if (p) call(); return x;";
  private static final String MAY_WRITE = "int x = a; if (p) a = 1; return x;";
  private static final String LATE_EXIT =
      "int x = a; for (;;) { if (p) b = 1; if (b == 1) break; a = 1; } return x;";

  private static Supplier<Graph> method(String body) {
    String source =
        "class Demo { static int a, b; static void call() { a++; } static int run(boolean p) { %s } }";
    return () ->
        JavaProgram.compile(new SourceText("Demo.java", source.replace("%s", body))).graph("run");
  }

  private static void assertRight(Grade grade) {
    assertThat(grade.isRight()).as(grade.toString()).isTrue();
  }

  private static void assertWrong(Grade grade, String reason) {
    assertThat(grade.isRight()).isFalse();
    assertThat(grade.toString()).contains(reason);
  }

  @Test
  void theCallMustBeOnEveryPath() {
    assertRight(Exercises.CALL_FAULT.judge(method(ALWAYS_CALLS)));
    assertRight(Exercises.CALL_FAULT.judge(method("int x = b; Thread.yield(); return p ? x : 0;")));
    assertWrong(Exercises.CALL_FAULT.judge(method(MAY_CALL)), "avoid that call");
    assertWrong(Exercises.CALL_FAULT.judge(method("int x = a; call(); return x;")), "legally");
    assertWrong(Exercises.CALL_FAULT.judge(method(LATE_EXIT)), "no call");
  }

  @Test
  void theOtherFaultNeedsNoCall() {
    assertRight(Exercises.LOOP_FAULT.judge(method(LATE_EXIT)));
    assertRight(
        Exercises.LOOP_FAULT.judge(
            method(
                "int x = a; for (int i = 0; ; i++) { if (p) b++; if (i > 2) return x; a = i; }")));
    assertWrong(Exercises.LOOP_FAULT.judge(method(MAY_CALL)), "fault with calls");
    assertWrong(Exercises.LOOP_FAULT.judge(method(MAY_WRITE)), "legally");
  }

  @Test
  void aCallIsRecordedUnderEveryKeyAndAWriteUnderItsOwn() {
    Grade right = Exercises.KILL_RECORDING.judge(MendedKillMaps.SOUND.recordsUnder());
    assertRight(right);
    assertThat(right.qualities())
        .singleElement()
        .matches(reads -> reads.yours() > 0 && reads.builtIn() > 0);
    Grade original = Exercises.KILL_RECORDING.judge(Location::equals);
    assertWrong(original, "miscompiles");
    assertThat(Displays.of(original.evidence().get(0)).orElseThrow().html())
        .contains("p.set(", "Expected", "<img");
    assertWrong(Exercises.KILL_RECORDING.judge((killed, key) -> true), "too cautious");
  }

  @Test
  void aLoopKillsWhatItsInnerLoopsKill() {
    assertRight(
        Exercises.LOOP_KILLS.judge(
            killsOf((loops, header) -> block -> loops.contains(header, block))));
    assertWrong(
        Exercises.LOOP_KILLS.judge(
            killsOf((loops, header) -> block -> loops.header(block) == header)),
        "kills Example.b, but your set lacks it");
    assertWrong(Exercises.LOOP_KILLS.judge((blocks, header) -> Set.of()), "your set lacks it");
    assertWrong(
        Exercises.LOOP_KILLS.judge((blocks, header) -> Set.of(Location.ANY)), "too cautious");
  }

  @Test
  void aLoopKillsWhatItsHeaderKillsAndNothingOfOtherLoops() {
    assertWrong(
        Exercises.LOOP_KILLS.judge(
            killsOf((loops, header) -> block -> block != header && loops.contains(header, block))),
        "your set lacks it");
    assertWrong(
        Exercises.LOOP_KILLS.judge(killsOf((loops, header) -> block -> loops.header(block) >= 0)),
        "does not kill Example.b");
  }

  @Test
  void aKillIsNotRecordedUnderALocationThatOnlyResemblesIt() {
    assertWrong(
        Exercises.KILL_RECORDING.judge(
            (killed, key) ->
                Location.overlap(killed, key)
                    || (killed instanceof Element && key instanceof Element)),
        "too cautious");
  }

  @Test
  void aLockIsNeitherACallNorAPlainWrite() {
    Supplier<Graph> locks =
        method("int x = a; synchronized (Demo.class) { b = 2; } if (p) b = 1; return x;");
    assertWrong(Exercises.CALL_FAULT.judge(locks), "crosses no call");
    assertWrong(Exercises.LOOP_FAULT.judge(locks), "plain write");
  }

  @Test
  void anUnansweredRuleIsNoCounterexample() {
    assertThatThrownBy(
            () ->
                Exercises.KILL_RECORDING.judge(
                    (killed, key) -> {
                      throw new Unanswered();
                    }))
        .isInstanceOf(Unanswered.class);
  }

  @Test
  void missingOnlyInnerLoopsEarnsHalf() {
    assertThat(
            Marks.of(
                Exercises.LOOP_KILLS.judge(
                    killsOf((loops, header) -> block -> loops.header(block) == header))))
        .isEqualTo("+-");
    assertThat(Marks.of(Exercises.LOOP_KILLS.judge((blocks, header) -> Set.of()))).isEqualTo("--");
    assertThat(Marks.of(Exercises.LOOP_KILLS.judge((blocks, header) -> Set.of(Location.ANY))))
        .isEqualTo("--");
  }

  @Test
  void equalLocationsNeedNotBeOneObject() {
    assertWrong(
        Exercises.KILL_RECORDING.judge((killed, key) -> killed == Location.ANY || killed == key),
        "with equals");
  }

  private static BiFunction<Blocks, Integer, Set<Location>> killsOf(
      BiFunction<Loops, Integer, java.util.function.IntPredicate> members) {
    return (blocks, header) -> {
      Set<Location> killed = new HashSet<>();
      IntStream.range(0, blocks.size())
          .filter(members.apply(blocks.loops(), header))
          .flatMap(block -> blocks.fixedNodes(block).stream())
          .forEach(id -> killed.addAll(blocks.graph().kills(blocks.graph().node(id))));
      return killed;
    };
  }
}
