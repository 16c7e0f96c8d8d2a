package passbook.jupyter;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.security.GeneralSecurityException;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.Timeout;
import passbook.jupyter.magic.Magics;

/** How a cell ends when it grades an answer. */
@Timeout(120)
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
public class ExerciseCellsTest {
  private Kernel kernel;
  private Client client;

  @BeforeAll
  void start() throws GeneralSecurityException {
    kernel = new Kernel(Client.loopback(), Magics.standard(), "1");
    client = new Client(kernel.connection());
    client.run(
        """
        var two = Exercise.of("Two", (IntSupplier answer, Marking marking) -> {
          marking.trying("nothing");
          marking.require(answer.getAsInt() == 2, "That is not two.", "some evidence");
        }).withTimeLimit(java.time.Duration.ofSeconds(1));""");
  }

  @AfterAll
  void stop() {
    client.close();
    kernel.close();
  }

  @Test
  void anUnansweredExerciseWritesToStandardErrorAndDoesNotFail() {
    assertThat(outputs("grade(two, () -> { throw unanswered(); });"))
        .contains("\"stderr\"", "Not answered yet")
        .doesNotContain("traceback");
  }

  @Test
  void aRightAnswerIsQuietAndAWrongOneFailsUnderItsEvidence() {
    assertThat(outputs("grade(two, () -> 2);"))
        .contains("Two: right.")
        .doesNotContain("stderr", "traceback");
    assertThat(outputs("grade(two, () -> 3);"))
        .containsSubsequence("Two: wrong.", "some evidence", "Two: wrong.", "That is not two.")
        .contains("traceback");
  }

  @Test
  void aMethodMayCallTheNotebooksOwnButNotHideItsReadsInALambda() {
    client.run(
        """
        int doubled(int x, int n) { return n > 31 ? 0 : x << n; }
        void helped(int[] from, int[] to, int n) {
          n = Math.max(n, 0);
          to[0] = from == to ? doubled(to[0], n) : to[0] + n * from[0];
        }
        void hidden(int[] from, int[] to, int n) {
          IntStream.range(0, n).forEach(i -> to[0] += from[0]);
        }""");
    assertThat(outputs("grade(Exercises.FEWER_READS, graph(\"helped\"));")).contains(": right.");
    assertThat(outputs("grade(Exercises.FEWER_READS, graph(\"hidden\"));"))
        .contains("cannot be counted");
  }

  @Test
  void anAnswerThatThrowsIsShownItsOwnLine() {
    client.run("IntSupplier broken = () -> {\n  return List.of(1).get(7);\n};");
    assertThat(outputs("grade(two, broken);"))
        .contains("It threw on nothing", "return List.of(1).get(7);");
  }

  @Test
  void anEndlessRecursionIsShownOneRoundOfItself() {
    client.run(
        "class Ping {\n static int ping() { return pong(); }\n static int pong() { return ping(); }\n}");
    assertThat(outputs("grade(two, Ping::ping);"))
        .contains("Look for a recursion that never ends")
        .containsOnlyOnce("in Ping.ping")
        .containsOnlyOnce("in Ping.pong");
  }

  @Test
  void anAnswerThatNeverEndsIsStoppedAndTheNextCellRuns() {
    assertThat(
            outputs(
                "grade(two, () -> { while (true) { try { while (true) {} } catch (Throwable t) {} } });"))
        .contains("traceback", "had not ended after 1 s on nothing");
    assertThat(outputs("grade(two, () -> 2);")).contains("Two: right.");
  }

  @Test
  void anAnswerThatNeverEndsInOnePartEarnsNothing() {
    assertThat(
            outputs(
                """
                grade(Exercise.of("Parts", (Runnable answer, Marking marking) -> {
                  marking.part("idle", 1, () -> {});
                  marking.part("busy", 1, answer);
                }).withTimeLimit(java.time.Duration.ofSeconds(1)), () -> { while (true) {} });"""))
        .contains("had not ended after 1 s")
        .doesNotContain("credit");
  }

  @Test
  @Order(Integer.MAX_VALUE)
  void aNotebooksOwnNamesDoNotReplaceTheJudge() {
    client.run(
        """
        passbook.course.Exercise<IntSupplier> kept;
        kept = two;
        String grade(Object a, Object b) { return "mine"; }
        class Exercises { static Object FEWER_READS, HOMEWORK; }
        class Exercise {}
        Object graph(String name) { throw new Error("my graph"); }
        int run(int x) { return x + 1; }
        int idle() { return 0; }""");
    assertThat(outputs("grade(kept, () -> 3);")).contains("Two: wrong.");
    assertThat(outputs("grade(kept, () -> run(1));")).contains("Two: right.");
    assertThat(outputs("grade(Exercises.FEWER_READS, graph(\"idle\"));"))
        .contains(": wrong.")
        .doesNotContain("my graph");
    assertThat(
            outputs(
                "grade(Exercise.of(\"Own\", (String s, Marking m) -> run(schedule(graph(s)))), \"idle\")"))
        .contains("Own: right.");
    assertThat(outputs("grade(1, 2) + grade(Exercises.HOMEWORK, 2)")).contains("minemine");
  }

  /** What a jar of the student's might hold. */
  public static final class Lax {
    public static void grade(Object exercise, java.util.function.IntSupplier answer) {}
  }

  @Test
  @Order(Integer.MAX_VALUE - 1)
  void anImportDoesNotReplaceTheJudge() {
    assertThat(
            outputs(
                "import static passbook.jupyter.ExerciseCellsTest.Lax.grade; grade(1, () -> 2)"))
        .doesNotContain("traceback");
    assertThat(outputs("grade(two, () -> 3);")).contains("Two: wrong.");
  }

  private String outputs(String code) {
    return client.run(code).stream()
        .filter(answer -> !answer.type().equals("execute_input"))
        .map(answer -> answer.content().toString())
        .collect(joining("\n"));
  }
}
