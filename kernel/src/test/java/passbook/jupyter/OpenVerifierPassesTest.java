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

/** Edits each register verifier in a cell. */
@Timeout(180)
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class OpenVerifierPassesTest {
  private static final String ONE_SIDED =
      """
      %%lir oneSided
      B0 -> B1, B2:
        a: int @r0 = start
        if lt int (a @r0, #0)
      B1 -> B3:
      B2 -> B3:
      edge B1 -> B3:
        move.int spill[0]:4 <- r0
      B3:
        move.int r1 <- spill[0]:4
        return (a @r1)
      """;

  private static final String ACROSS_CALL =
      """
      %%lir acrossCall
      a: int @r3 = start
      call static f(): void
      return (a @r3)
      """;

  private Kernel kernel;
  private Client client;

  @BeforeAll
  void start() throws GeneralSecurityException {
    kernel = new Kernel(Client.loopback(), Magics.standard(), "1.2");
    client = new Client(kernel.connection());
    client.run(ONE_SIDED);
    client.run(
        ONE_SIDED
            .replace("oneSided", "twoSided")
            .replace("\nB3:", "\nedge B2 -> B3:\n  move.int spill[0]:4 <- r0\nB3:"));
    client.run(ACROSS_CALL);
    client.run("var a = allocate(schedule(graph(HashMap.class, \"putVal\")), 4);");
  }

  @AfterAll
  void stop() {
    client.close();
    kernel.close();
  }

  @Test
  void aMeetByUnionMissesAOneSidedSpillAndTheVerdictSaysWhoseItIs() {
    LoadedPass.load(client, "SymbolicVerifier")
        .replace("known.intersect(arriving)", "known.union(arriving)")
        .run();
    assertThat(shown("verify(oneSided, mine).toString()"))
        .containsSubsequence(
            "By MySymbolicVerifier", "is valid", "The shipped verifier differs", "is invalid");
    assertThat(shown("verify(acrossCall, mine)")).contains("(judged by MySymbolicVerifier)");
    assertThat(shown("verifierSteps(oneSided, mine).text()"))
        .contains("MySymbolicVerifier on", "the meet at B3 changes nothing");
    assertThat(shown("verifierSteps(oneSided).text()")).contains("the meet at B3 drops a");
  }

  @Test
  void aLossIsBlamedOnTheEditedRuleThatCausesIt() {
    LoadedPass.load(client, "SymbolicVerifier")
        .replace("state.eraseStackArguments();", "state.replaceAll(held -> Names.NONE);")
        .replace("known.intersect(arriving)", "Names.NONE")
        .run();
    assertThat(shown("verify(acrossCall, mine)"))
        .contains("this verifier drops it from r3 at `call f` at 2");
    assertThat(shown("verify(twoSided, mine)"))
        .containsPattern("this verifier drops it from spill\\[0]:4 at `\\w+` at 8 in B3");
    assertThat(shown("verify(a, mine)")).contains("Invalid allocation", "this verifier drops it");
  }

  @Test
  void anIntervalVerifierThatTrustsNoRegisterAcrossACallRejectsASoundAllocation() {
    LoadedPass.load(client, "IntervalVerifier")
        .replace("lir.machine().callerSaved()", "lir.machine().registers()")
        .run();
    assertThat(shown("verifyIntervals(a, mine)"))
        .containsSubsequence("By MyIntervalVerifier", "found a blank", "differs", "accepts");
    assertThat(shown("verifierSteps(a, mine).text()"))
        .contains("MyIntervalVerifier on", "The verifier stops at");
  }

  private String shown(String code) {
    return client.run(code).stream()
        .filter(answer -> !answer.type().equals("execute_input"))
        .map(answer -> answer.content().toString())
        .collect(joining("\n"));
  }
}
