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

/** The zone passes, loaded into a cell and edited there. */
@Timeout(120)
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class OpenZonePassesTest {
  private static final String SET_UP =
      """
      var stencil = scop(dataset("jacobi-1d.ll"));
      var atax = scop(dataset("atax.ll"), Granularity.BB);
      var tree = scop(dataset("operand-tree.ll"), Granularity.BB);
      ScopBuilder at(ScopBuilder scop, String name, int place) {
        return scop.statement("[n] -> { " + name + "[i] : 0 <= i < n }", "[i, " + place + "]");
      }
      ScopBuilder defined() { return at(new ScopBuilder("f").input("x"), "Def", 0).compute("v", "x", "+", "x"); }
      Scop stored(ScopBuilder scop) { return at(scop, "Store", 2).store("A[i]", "v").build(); }
      var shared = stored(at(defined().store("A[i]", "v"), "Copy", 1).load("old", "A[i]").store("B[i]", "old"));
      var disturbed = stored(at(defined(), "Other", 1).store("A[i]", "x"));
      var readBetween = defined().store("A[i]", "v").load("y", "A[i]").store("A[i]", "x").store("B[i]", "y").build();
      int reloads(Scop scop, Option... options) { return forward(scop, options).statistics().get("Reloads"); }""";

  private Kernel kernel;
  private Client client;

  @BeforeAll
  void start() throws GeneralSecurityException {
    kernel = new Kernel(Client.loopback(), Magics.standard(), "1.2");
    client = new Client(kernel.connection());
    assertThat(client.run(SET_UP)).noneMatch(answer -> answer.type().equals("error"));
  }

  @AfterAll
  void stop() {
    client.close();
    kernel.close();
  }

  @Test
  void oneEditToKnownContentsChangesTheChartForwardingAndDelicm() {
    edit(
        "KnownContents",
        "site.storedValue().filter(value -> value.type().equals(type))",
        "Optional.empty()");
    holds("!chart(zones(shared, mine)).text().equals(chart(zones(shared)).text())");
    holds("reloads(atax, mine) < reloads(atax)");
    holds(
        "delicm(shared).after().scalarAccesses() < delicm(shared, mine).after().scalarAccesses()");
    holds("chart(simplify(shared, mine)).text().equals(chart(zones(shared, mine)).text())");
  }

  @Test
  void aWriteThatEndsNoKnowledgeIsRefuted() {
    edit("KnownContents", "return access.isWrite();", "return false;");
    client.run(
        "var lost = at(at(new ScopBuilder(\"f\"), \"Def\", 0).load(\"y\", \"A[i]\").store(\"A[i]\", \"1\"), \"Use\", 1).store(\"B[i]\", \"y\").build();");
    holds("verify(forward(lost)).isProved() && !verify(forward(lost, mine)).isValid()");
  }

  @Test
  void aPhiThatIsNotNormalisedIsNotReloaded() {
    edit("PhiNormalizer", "if (!options.normalizePhi()) {", "if (true) {");
    holds("reloads(stencil) > 0 && reloads(stencil, mine) == 0");
    holds("normalisationSteps(stencil, mine).text().contains(\"Normalised: 0 of\")");
  }

  @Test
  void forwardingThatCopiesNothingKeepsTheScalar() {
    edit("Forwarding", "return !instruction.is(IrOpcode.PHI)", "return false");
    holds("forward(tree).statistics().get(\"Instructions copied\") > 0");
    holds("forward(tree, mine).statistics().get(\"Instructions copied\") == 0");
    holds("!forwardingSteps(tree, mine).text().equals(forwardingSteps(tree).text())");
  }

  @Test
  void delicmWithoutItsSecondRuleIsRefuted() {
    edit(
        "Delicm",
        "case OVERWRITTEN -> isOverwritten(existing, proposed);",
        "case OVERWRITTEN -> proposed.writes().empty();");
    holds("verify(delicm(disturbed)).isProved() && !verify(delicm(disturbed, mine)).isValid()");
  }

  @Test
  void simplifyThatOverlooksAReadIsRefuted() {
    edit("Simplify", "writtenLater.remove(entry.array());", "");
    holds(
        "verify(simplify(readBetween)).isProved() && !verify(simplify(readBetween, mine)).isValid()");
  }

  @Test
  void aVariantCarriesOptionsAndAnOptionOfAnotherTopicIsRefused() {
    holds("reloads(stencil, Variant.DEFAULT.with(KILL_MAPS, ZoneOptions.LIKE_POLLY)) == 0");
    assertThat(client.run("forward(stencil, KILL_MAPS)").toString())
        .contains("has no effect on a SCoP");
  }

  @Test
  void anOptimiserWithOtherTilesGeneratesOtherCodeAndOneThatIgnoresDependencesIsRefused() {
    client.run("var product = scop(graph(dataset(\"LoopNests.java\"), \"matrixProduct\"));");
    edit("LoopOptimizer", "TILE = 64;", "TILE = 48;");
    holds("code(optimize(product, mine)).toString().contains(\"kTile += 48\")");
    edit(
        "LoopOptimizer",
        "return best;",
        "return new Optimization(scop, scop, passbook.loop.Reordering.reverse(LoopNest.of(scop), LoopNest.of(scop).loops().get(2)), List.of());");
    holds("whyNot(() -> optimize(product, mine).after()).toString().contains(\"sum\")");
  }

  private void edit(String pass, String old, String changed) {
    LoadedPass.load(client, pass).replace(old, changed).run();
  }

  private void holds(String condition) {
    List<Client.Answer> answers = client.run(condition);
    assertThat(answers)
        .as(condition)
        .anyMatch(answer -> answer.content().toString().contains("\"text/plain\":\"true\""));
  }
}
