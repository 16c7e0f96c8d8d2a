package passbook.zone;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import passbook.experiment.ZonePipeline;
import passbook.ir.IrInstruction;
import passbook.isl.IslMap;
import passbook.isl.IslSet;
import passbook.scop.Access;
import passbook.scop.Scop;
import passbook.scop.ScopBuilder;
import passbook.scop.ScopContext;
import passbook.scop.Statement;
import passbook.zone.Removal.Cause;

class SimplifyTest {
  private static ScopBuilder loop() {
    return new ScopBuilder("f").statement("[n] -> { S[i] : 0 <= i < n }", "[i, 0]");
  }

  private static PassResult simplify(Scop scop) {
    return ZonePipeline.run(scop, ZonePass.SIMPLIFY, ZoneOptions.LIKE_POLLY);
  }

  private static List<Cause> causes(Scop scop) {
    return simplify(scop).decisions().stream().map(removal -> ((Removal) removal).cause()).toList();
  }

  private static Scop assuming(String known, Scop scop) {
    ScopContext old = scop.context();
    return scop.withContext(
        new ScopContext(
            old.parameters(),
            IslSet.parse(known),
            old.assumed(),
            old.invalid(),
            old.definedBehaviour()));
  }

  /** A store that follows a load of the same value in another statement. */
  private static Scop relay() {
    return loop()
        .load("x", "B[i]")
        .statement("[n] -> { T[i] : 0 <= i < n }", "[i, 1]")
        .store("A[i]", "x")
        .build();
  }

  @Test
  void aStatementGoesOnlyIfTheContextLetsItNeverRun() {
    Scop scop = loop().store("A[i]", "1").build();
    assertThat(causes(assuming("[n] -> { : n <= 0 }", scop))).containsExactly(Cause.EMPTY_DOMAIN);
    assertThat(causes(assuming("[n] -> { : n <= 1 }", scop))).isEmpty();
  }

  @Test
  void anOverwrittenStoreTakesItsInstructionWithIt() {
    PassResult result = simplify(loop().store("A[i]", "1").store("A[i]", "2").build());
    assertThat(result.statistics()).containsEntry("Overwrites removed", 1);
    assertThat(result.after().statements().get(0).instructions())
        .containsExactly(result.before().statements().get(0).instructions().get(1));
  }

  @Test
  void aMergedWriteHasTheElementsOfBoth() {
    PassResult result =
        simplify(loop().store("A[0] : i < 5", "1").store("A[1] : i >= 5", "1").build());
    assertThat(result.after().statements().get(0).accesses())
        .extracting(Access::relation)
        .containsExactly(
            IslMap.parse(
                "[n] -> { S[i] -> A[0] : 0 <= i < 5 and i < n; S[i] -> A[1] : 5 <= i < n }"));
  }

  @Test
  void aScalarIsSweptOnlyOnceItsReadIsForwarded() {
    assertThat(causes(relay())).isEmpty();
    PassResult result =
        simplify(ZonePipeline.run(relay(), ZonePass.OPTREE, ZoneOptions.LIKE_POLLY).after());
    assertThat(result.after().statements()).extracting(Statement::name).containsExactly("T");
    assertThat(result.statistics())
        .containsEntry("Dead accesses removed", 2)
        .containsEntry("Stmts removed", 1);
  }

  @Test
  void aRedirectedReadLetsGoOfItsScalar() {
    Scop scop = relay();
    Statement redirected =
        scop.statements()
            .get(1)
            .withRedirected(0, scop.array("B").orElseThrow(), IslMap.parse("{ T[i] -> B[i] }"));
    assertThat(simplify(scop.withStatement(redirected)).after().statements())
        .singleElement()
        .satisfies(statement -> assertThat(statement.accesses()).hasSize(2));
  }

  @Test
  void aRepeatedInstructionKeepsItsFirstCopy() {
    Scop scop = loop().load("x", "B[i]").store("A[i]", "x").build();
    Statement statement = scop.statements().get(0);
    List<IrInstruction> once = statement.instructions();
    Statement repeated = statement.withInstructions(List.of(once.get(0), once.get(1), once.get(0)));
    assertThat(simplify(scop.withStatement(repeated)).after().statements().get(0).instructions())
        .isEqualTo(once);
  }

  @Test
  void aSpentBudgetKeepsTheWritesButStillSweeps() {
    Scop scop = loop().load("x", "B[i]").store("A[i]", "1").store("A[i]", "2").build();
    PassResult result =
        ZonePipeline.run(scop, ZonePass.SIMPLIFY, ZoneOptions.LIKE_POLLY.withBudget(1));
    assertThat(result.outOfBudget()).isTrue();
    assertThat(result.statistics())
        .containsEntry("Overwrites removed", 0)
        .containsEntry("Dead accesses removed", 1);
  }
}
