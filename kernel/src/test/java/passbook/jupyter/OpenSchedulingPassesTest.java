package passbook.jupyter;

import static org.assertj.core.api.Assertions.assertThat;

import java.security.GeneralSecurityException;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.Timeout;
import passbook.jupyter.magic.Magics;

/** One real edit to each graph pass and scheduling pass, made in a cell. */
@Timeout(120)
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class OpenSchedulingPassesTest {
  private static final String METHODS =
      """
      class Box { int a; void clear() { a = 0; } }
      int odd(int p) { return p % 1; }
      int held(Box box, int p) { int x = box.a; if (p > 0) box.clear(); return x; }
      int total(Box box, int n) { int s = 0; for (; n > 0; n--) s += box.a; return s; }
      int twice(Box box, Box other) { box.a = 1; other.a = 2; return box.a; }
      int fresh(Box box, int p) { if (p > 0) box.a = 1; return box.a; }
      int sum(Box box, int n) { int s = box.hashCode(); for (; n > 0; n--) s += box.a; return s; }
      """;

  private Kernel kernel;
  private Client client;

  @BeforeAll
  void start() throws GeneralSecurityException {
    kernel = new Kernel(Client.loopback(), Magics.standard(), "1.2");
    client = new Client(kernel.connection());
    client.run(METHODS);
  }

  @AfterAll
  void stop() {
    client.close();
    kernel.close();
  }

  private String value(String expression) {
    List<Client.Answer> answers = client.run("display(\"\" + (" + expression + "));");
    Client.Answer last = answers.get(answers.size() - 1);
    assertThat(last.content().has("data")).as("%s", last).isTrue();
    return last.content().getAsJsonObject("data").get("text/plain").getAsString();
  }

  @Test
  void theCanonicaliserLearnsAnIdentity() {
    LoadedPass.load(client, "Canonicalizer")
        .replace(
            "case DIV -> one",
            "case REM -> one ? Constants.inPlaceOf(node, 0) : node; case DIV -> one")
        .run();
    assertThat(value("schedule(graph(\"odd\"))")).contains("rem");
    assertThat(value("schedule(graph(\"odd\"), mine)"))
        .contains("optimal, mine)", "return 0")
        .doesNotContain("rem");
  }

  @Test
  void peelingRunsOnceLoadedAndCanBeMadeToUnroll() {
    LoadedPass loaded = LoadedPass.load(client, "LoopPeeling");
    loaded.run();
    String reads = "run(schedule(graph(\"total\"), mine), new Box(), 9).reads()";
    assertThat(value(reads)).isEqualTo("1");
    loaded.replace(".waysIn(loop)", ".latches(loop)").run();
    assertThat(value(reads)).isEqualTo("5");
  }

  @Test
  void theAdviceToPeelCanBeFollowed() {
    client.run(
        "var kept = schedule(graph(\"total\")); var peeled = schedule(graph(\"total\"), PEEL);");
    assertThat(value("why(kept, \"box.a\")")).contains("add PEEL to the options of schedule");
    assertThat(value("why(peeled, \"box.a\")")).doesNotContain("PEEL", "cannot leave");
    assertThat(value("compare(kept, peeled)")).contains("optimal, peel", "box.a");
    assertThat(value("pipelineSteps(graph(\"total\"), PEEL)")).contains("peel");
    assertThat(value("graph(\"total\", PEEL).nodes(Opcode.NULL_CHECK).size()")).isEqualTo("2");
  }

  @Test
  void readsThatFloatWithoutPhisAreCaught() {
    LoadedPass.load(client, "FloatingReads")
        .replace("return changes.contains(block, location);", "return false;")
        .run();
    assertThat(value("verify(schedule(graph(\"fresh\"), mine))"))
        .contains("can run after", "box.a = 1");
  }

  @Test
  void forwardingThatIgnoresAliasesIsCaught() {
    LoadedPass loaded = LoadedPass.load(client, "StoreForwarding");
    String run = "run(schedule(graph(\"twice\"), mine), box, box).value() + \" returned\"";
    client.run("var box = new Box();");
    loaded.run();
    assertThat(value(run)).contains("2 returned");
    loaded.replace("return (isNew() &&", "return true || (isNew() &&").run();
    assertThat(value(run)).contains("1 returned");
    assertThat(value("counterexample(Counterexamples.of(mine).withoutFormulas())"))
        .contains("miscompiles");
  }

  @Test
  void aRuleIsOneLineAndWhatItBreaksIsNamed() {
    client.run("Rule rule = n -> n.is(REM) && n.right().isConstant(1) ? n.constant(0) : n;");
    assertThat(value("schedule(graph(\"odd\"), Variant.DEFAULT.withPass(g -> rewrite(g, rule)))"))
        .contains("return 0");
    assertThat(client.run("rewrite(graph(\"odd\"), n -> n.is(REM) ? n.apply(NEG) : n)").toString())
        .contains("depends on itself");
  }

  @Test
  void aSchedulerThatNeverHoistsSaysSoAndOneThatIgnoresArmsIsCaught() {
    LoadedPass loaded = LoadedPass.load(client, "Scheduler");
    loaded.replace("-> hoist(first, last);", "-> last;").run();
    assertThat(value("run(schedule(graph(\"sum\")), new Box(), 9).reads()")).contains("1");
    assertThat(value("run(schedule(graph(\"sum\"), mine), new Box(), 9).reads()")).contains("9");
    assertThat(value("climbSteps(schedule(graph(\"sum\")), \"box.a\", mine)"))
        .contains("the scheduler's own rule leaves it there");

    loaded.replace("kills.onWayTo(to, read)", "null").run();
    assertThat(value("verify(schedule(graph(\"held\"), mine))"))
        .contains("can run after", "box.clear()");
  }

  @Test
  void killMapsAreMendedOfTheirFirstFault() {
    LoadedPass.load(client, "KillMaps")
        .replace(
            "map.put(killed, node);",
            "for (Location key : map.locations()) if (Location.overlap(killed, key)) map.put(key, node);")
        .run();
    client.run("var shipped = schedule(graph(\"held\"), KILL_MAPS);");
    client.run("var mended = schedule(graph(\"held\"), KILL_MAPS, mine);");
    assertThat(value("verify(shipped).isLegal() + \" \" + verify(mended).isLegal()"))
        .contains("false true");
    assertThat(value("killSteps(mended)"))
        .contains("MyKillMaps", "becomes the killer of Box.a")
        .doesNotContain("a fault")
        .isEqualTo(value("killSteps(shipped, mine)"));
    assertThat(value("climbSteps(mended, \"x\")")).contains("kill by merge");
  }
}
