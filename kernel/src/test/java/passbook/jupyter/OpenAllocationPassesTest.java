package passbook.jupyter;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.security.GeneralSecurityException;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.Timeout;
import passbook.jupyter.magic.Magics;

/** The allocators, loaded into a cell and edited there. */
@Timeout(120)
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class OpenAllocationPassesTest {
  private static final String SET_UP =
      """
      static int churn(int n, int far) {
        int s = 0;
        for (int i = 0; i < n; i++) s += (i + 1) * (i + 2) * (s + 3);
        return s * far;
      }
      static int caller(int n) { return churn(n, 7); }
      var s = schedule(graph("churn"));
      var calling = schedule(graph("caller"));
      var big = schedule(graph(HashMap.class, "putVal"));""";

  private Kernel kernel;
  private Client client;

  @BeforeAll
  void start() throws GeneralSecurityException {
    kernel = new Kernel(Client.loopback(), Magics.standard(), "1.2");
    client = new Client(kernel.connection());
    client.run(SET_UP);
  }

  @AfterAll
  void stop() {
    client.close();
    kernel.close();
  }

  private void edit(String old, String changed) {
    LoadedPass.load(client, "LinearScan").replace(old, changed).run();
  }

  @Test
  void colouringThatSpillsTheDearestReloadsMore() {
    assertThat(text("why(allocate(s, 4, COLOURING), \"far\")"))
        .contains("(far) is spilled: it cost least for its degree", "spill cost 1,");
    LoadedPass.load(client, "GraphColouring")
        .replace("return cost / Math.max(degree, 1);", "return cost < 1e9 ? -cost : cost;")
        .run();
    assertThat(text("verify(allocate(s, 4, mine)).isValid()")).isEqualTo("true");
    assertThat(
            text(
                "run(allocate(calling, 4, mine), 100).reloads() - run(allocate(calling, 4, COLOURING), 100).reloads() > 90"))
        .isEqualTo("true");
  }

  @Test
  void colouringThatForgetsItsNeighboursIsRefutedAndClashes() {
    LoadedPass.load(client, "GraphColouring").replace("savings.remove(other.colour())", "{}").run();
    assertThat(text("verify(allocate(s, 4, mine)).isValid()")).isEqualTo("false");
    assertThat(text("interference(allocate(s, 4, mine)).clashes()"))
        .contains("are live together, and both have r");
  }

  @Test
  void withoutLoopAwareSplittingALoopReloadsMore() {
    edit("return outOfLoops;", "return latest;");
    assertThat(text("verify(allocate(s, 4, mine)).isValid()")).isEqualTo("true");
    assertThat(
            text(
                "run(allocate(s, 4, mine), 100, 7).reloads() - run(allocate(s, 4), 100, 7).reloads() > 90"))
        .isEqualTo("true");
    assertThat(
            text(
                "run(allocate(calling, 4, mine), 100).reloads() - run(allocate(calling, 4), 100).reloads() > 90"))
        .as("a callee is allocated by the edited pass too")
        .isEqualTo("true");
    assertThat(text("scanSteps(s, 4).toString().contains(\"outside the loop\")")).isEqualTo("true");
    assertThat(text("scanSteps(s, 4, mine).toString().contains(\"outside the loop\")"))
        .isEqualTo("false");
  }

  @Test
  void aSweepShowsThatTurningOffLoopAwareSplittingIsALoss() {
    edit("return outOfLoops;", "return latest;");
    client.run("var result = sweep(benchmarks(), Variant.DEFAULT, mine).by(\"reloads\");");
    assertThat(text("result.isRight() && result.geometricMean(1).orElseThrow() > 1.5"))
        .isEqualTo("true");
    assertThat(text("sweep(benchmarks(graph(\"caller\"), 100), mine).isRight()")).isEqualTo("true");
  }

  @Test
  void forgettingTheInactiveIntervalsIsRefutedAndDrawn() {
    edit("inactive.add(interval, position);", "");
    client.run("var broken = allocate(big, 4, mine);");
    assertThat(text("verify(broken).isValid()")).isEqualTo("false");
    assertThat(client.run("chart(broken)"))
        .anyMatch(answer -> answer.content().toString().contains("image/"))
        .noneMatch(answer -> answer.type().equals("error"));
  }

  @Test
  void aSplitOutsideTheIntervalIsNamed() {
    edit("return outOfLoops;", "return 0;");
    assertThat(text("allocate(big, 4, mine)"))
        .contains("cannot split the interval", "at 0, before its start");
  }

  private String text(String cell) {
    return client.run(cell).stream()
        .filter(answer -> !answer.type().equals("execute_input"))
        .map(Client.Answer::content)
        .map(
            content ->
                content.has("data")
                    ? content.getAsJsonObject("data").get("text/plain").getAsString()
                    : content.toString())
        .collect(joining("\n"));
  }
}
