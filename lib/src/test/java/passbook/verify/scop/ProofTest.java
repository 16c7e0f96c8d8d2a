package passbook.verify.scop;

import static org.assertj.core.api.Assertions.assertThat;
import static passbook.verify.scop.Edits.loop;
import static passbook.verify.scop.Edits.model;
import static passbook.verify.scop.Edits.redirect;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import passbook.scop.Scop;
import passbook.scop.ScopBuilder;
import passbook.verify.scop.ScopVerdict.Status;

class ProofTest {
  private static final String APART = "ptr noalias %A, ptr noalias %B";
  private static final Scop DOUBLING =
      new ScopBuilder("f")
          .statement("[n] -> { S[i] : 0 <= i < n }", "[i]")
          .load("x", "A[i]")
          .compute("y", "x", "+", "x")
          .store("B[i]", "y")
          .build();

  private static ScopVerdict verify(Scop scop, String statement, String array, String relation) {
    return ScopVerifier.verify(scop, redirect(scop, statement, array, relation));
  }

  @Test
  void anotherSpellingOfTheSameElementsIsProved() {
    ScopVerdict verdict = verify(DOUBLING, "S", "A", "{ S[i] -> A[max(i, 0)] }");
    assertThat(verdict.isProved()).isTrue();
    assertThat(verdict.toString()).contains("proved for all sizes");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          A | { S[i] -> A[i mod 50] }                                   | 51  | S[50] reads %x from A[0]
          A | [n] -> { S[i] -> A[i] : n != 1; S[i] -> A[1] : n = 1 }    | 1   | S[0] reads %x from A[1]
          A | { S[i] -> A[i] : i != 300 }                               | 301 | S[300] reads %x from no access
          B | { S[i] -> B[i] : i < 20 }                                 | 21  | B[20] ends as
          B | [n] -> { S[i] -> B[i] : n < 40; S[i] -> B[-i] : n >= 40 } | 40  | B[-39] ends as
          """)
  void aDifferenceIsShownAtTheSmallestSizeThatHasIt(
      String array, String relation, long size, String evidence) {
    ScopVerdict verdict = verify(DOUBLING, "S", array, relation);
    assertThat(verdict.difference().orElseThrow().parameters()).isEqualTo(Map.of("n", size));
    assertThat(verdict.toString()).contains(evidence);
  }

  @Test
  void aWitnessTooLargeToRunIsUnconfirmedAndNotValid() {
    ScopVerdict verdict = verify(DOUBLING, "S", "A", "{ S[i] -> A[i mod 5000000] }");
    assertThat(verdict.status()).isEqualTo(Status.UNCONFIRMED);
    assertThat(verdict.isValid()).isFalse();
    assertThat(verdict.toString()).contains("%x in S[5000000], at {n=5000001}", "could not be run");
  }

  @Test
  void aDifferenceThatArithmeticHidesIsNotCalledValid() {
    Scop scop =
        new ScopBuilder("f")
            .statement("[n] -> { S[i] : 0 <= i < n }", "[i]")
            .load("x", "A[i]")
            .compute("zero", "x", "-", "x")
            .store("B[i]", "zero")
            .build();
    assertThat(verify(scop, "S", "A", "{ S[i] -> A[0] }").toString())
        .contains("unconfirmed", "%x in S[1]", "The runs there ended alike");
  }

  @Test
  void aWrongValueThatNoResultDependsOnIsNoObstacle() {
    Scop lastWins = redirect(DOUBLING, "S", "B", "{ S[i] -> B[0] }");
    assertThat(verify(lastWins, "S", "A", "[n] -> { S[i] -> A[n - 1] }").isProved()).isTrue();
    assertThat(verify(lastWins, "S", "A", "{ S[i] -> A[0] }").status()).isEqualTo(Status.DIFFERENT);
  }

  @Test
  void aValueIsFollowedThroughAnyNumberOfCopies() {
    Scop spread =
        new ScopBuilder("f")
            .statement("[n] -> { S[i] : 0 <= i < n }", "[i]")
            .load("x", "A[i]")
            .store("A[i + 1]", "x")
            .build();
    assertThat(verify(spread, "S", "A", "{ S[i] -> A[0] }").isProved()).isTrue();
    assertThat(
            verify(spread, "S", "A", "{ S[i] -> A[0] : i < 70; S[i] -> A[-1] : i >= 70 }")
                .toString())
        .contains("at {n=71}: S[70] reads");
  }

  @Test
  void anotherTurnOfARecurrenceIsAnotherValue() {
    Scop squares =
        new ScopBuilder("f")
            .statement("[n] -> { S[i] : 0 <= i < n }", "[i]")
            .load("x", "A[i]")
            .compute("y", "x", "+", "1")
            .store("A[i + 1]", "y")
            .build();
    String late = "{ S[i] -> A[i] : i < 900; S[i] -> A[i - 1] : i >= 900 }";
    assertThat(verify(squares, "S", "A", late).toString()).contains("S[900] reads");
  }

  @Test
  void aWriteUnderABranchOnDataIsFollowed() {
    Scop scop =
        model(
            loop(
                APART,
                """
                  %x = load double, ptr %a
                  %positive = fcmp ogt double %x, 0.0
                  br i1 %positive, label %then, label %join
                then:
                  store double 1.0, ptr %b
                  br label %join
                join:
                """));
    String name = scop.statements().get(0).name();
    String to = "{ " + name + "[i] -> MemRef_";
    assertThat(verify(scop, name, "MemRef_A", to + "A[max(i, 0)] }").isProved()).isTrue();
    assertThat(verify(scop, name, "MemRef_A", to + "A[i mod 30] }").isValid()).isFalse();
    assertThat(verify(scop, name, "MemRef_B", to + "B[i] : i < 30 }").isValid()).isFalse();
  }

  @Test
  void aValueThatCoversSeveralElementsIsFollowedPieceByPiece() {
    Scop scop =
        model(
            loop(
                APART,
                """
                %x = load double, ptr %a
                store double %x, ptr %b
                store i32 7, ptr %a
                """));
    String to = "{ Stmt_body[i] -> MemRef_A";
    assertThat(verify(scop, "Stmt_body", "MemRef_A", to + "[max(2i, 0)] }").isProved()).isTrue();
    assertThat(verify(scop, "Stmt_body", "MemRef_A", to + "[min(2i, 80)] }").toString())
        .contains("Stmt_body[41] reads");
  }

  @Test
  void aCopyOfBytesIsFollowedByteByByte() {
    Scop scop =
        model(loop(APART, "call void @llvm.memcpy.p0.p0.i64(ptr %b, ptr %a, i64 8, i1 false)"));
    String same = "{ Stmt_body[i] -> MemRef_A[e] : 8i <= e < 8i + 8 and i >= 0 }";
    String late = "{ Stmt_body[i] -> MemRef_A[e] : 0 <= e - 8i - floor(i / 50) < 8 }";
    assertThat(verify(scop, "Stmt_body", "MemRef_A", same).isProved()).isTrue();
    assertThat(verify(scop, "Stmt_body", "MemRef_A", late).status()).isEqualTo(Status.DIFFERENT);
    assertThat(verify(scop, "Stmt_body", "MemRef_A", same.replace("i >= 0", "i < 50")).status())
        .isEqualTo(Status.DIFFERENT);
  }

  @Test
  void whereTheAnalysisGivesOutTheVerdictIsTestedAndNotProved() {
    String body =
        """
      %x = load double, ptr %a
      %positive = fcmp ogt double %x, 0.0
      br i1 %positive, label %clear, label %done
    clear:
      call void @llvm.memset.p0.i64(ptr %b, i8 0, i64 8, i1 false)
      br label %done
    done:
    """;
    Scop scop = model(loop(APART, body));
    String name = scop.statements().get(0).name();
    ScopVerdict verdict =
        verify(scop, name, "MemRef_A", "{ " + name + "[i] -> MemRef_A[i] : i >= 0 }");
    assertThat(verdict.isValid()).isTrue();
    assertThat(verdict.isProved()).isFalse();
    assertThat(verdict.parameters()).contains(Map.of("n", 0L), Map.of("n", 1L), Map.of("n", 2L));
    assertThat(verdict.toString()).contains("tested at these sizes", "not proved: llvm.memset");
  }

  @Test
  void anElementBeyondItsRowIsNoSpareRoom() {
    Scop scop = Edits.dataset("gemm");
    Scop stray =
        redirect(
            scop,
            "Stmt_for_body10",
            "MemRef_A",
            "{ Stmt_for_body10[i, j, k] -> MemRef_A[i - 1, k + 8] }");
    assertThat(new Prover(scop).attempt(scop, stray).doubts())
        .anyMatch(doubt -> doubt.subject().contains("stray element"));
  }

  @Test
  void aModelAloneIsOnlyTested() {
    ScopVerdict verdict = ScopVerifier.verify(Edits.dataset("biquad"));
    assertThat(verdict.isValid()).isTrue();
    assertThat(verdict.isProved()).isFalse();
  }
}
