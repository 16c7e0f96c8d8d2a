package passbook.verify;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import passbook.lir.Allocation;
import passbook.lir.Interval;
import passbook.lir.Machine;
import passbook.lir.Register;
import passbook.lir.Value;
import passbook.source.PassbookException;
import passbook.source.SourceText;

class IntervalVerifierTest {
  private static final String DIAMOND =
      """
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

  /** Each interval is written as {@code value register from to}. */
  private static Allocation allocation(String code, String... claims) {
    Allocation parsed = Allocation.parse(new SourceText("case", code), Machine.generic(4));
    List<Interval> intervals = Arrays.stream(claims).map(claim -> interval(parsed, claim)).toList();
    Allocation.Account account =
        new Allocation.Account() {
          @Override
          public List<Interval> intervals() {
            return intervals;
          }
        };
    return parsed.toBuilder().account(account).build();
  }

  private static Interval interval(Allocation allocation, String claim) {
    String[] words = claim.split(" ", -1);
    return new Interval(
        allocation.lir().values().stream()
            .filter(value -> value.name().equals(words[0]))
            .findAny()
            .orElseThrow()
            .id(),
        allocation.machine().register(words[1]).orElseThrow(),
        List.of(new Interval.Range(Integer.parseInt(words[2]), Integer.parseInt(words[3]))),
        List.of());
  }

  private static String verdict(String code, String... claims) {
    return IntervalVerifier.verify(allocation(code, claims)).toString();
  }

  private static void assertBlindSpot(String code, String... claims) {
    Allocation allocation = allocation(code, claims);
    assertThat(IntervalVerifier.verify(allocation).error()).isEmpty();
    assertThat(SymbolicVerifier.verify(allocation).isValid()).isFalse();
  }

  @Test
  void namesTheFirstErrorOnly() {
    String code =
        """
        a: int @r0 = start
        b @r0 = neg.int (a @r0)
        c @r1 = add.int (b @r0, a @r0)
        return (a @r0)
        """;
    assertThat(verdict(code, "a r0 1 7", "b r0 3 5", "c r1 5 6"))
        .endsWith("`add` at 4 in B0: operand 1 expects interval a in r0, found interval b");
  }

  @Test
  void aCallBlanksOnlyCallerSavedRegisters() {
    String code = "a: int @r0 = start\ncall static f(): void\nreturn (a @r0)";
    assertThat(verdict(code, "a r0 1 5")).endsWith("expects interval a in r0, found a blank");
    assertThat(verdict(code.replace("r0", "r2"), "a r2 1 5")).endsWith("accepts the allocation");
  }

  @Test
  void anAliveOperandIsCheckedAfterTheCall() {
    String code = "a: int @r0 = start\ncall static f(int): void (alive a @r0)\nreturn";
    assertThat(verdict(code, "a r0 1 4")).contains("`call f` at 2", "found a blank");
  }

  @Test
  void aTempIsADefinition() {
    String code = "a: int @r0 = start\nb @r1 = neg.int (a @r0) temps (t: int @r0)\nreturn (a @r0)";
    assertThat(verdict(code, "a r0 1 5", "b r1 3 4", "t r0 3 4")).endsWith("found interval t");
  }

  @Test
  void theSourceOfAMoveIsChecked() {
    String code = "a: int @r0 = start\ncall static f(): void\nmove.int r2 <- r0\nreturn (a @r2)";
    assertThat(verdict(code, "a r0 1 4", "a r2 4 5"))
        .endsWith(
            "`move.int r2 <- r0` before 4 in B0: operand 0 expects interval a in r0, found a blank");
  }

  @Test
  void aMeetBlanksWhatDisagreesAndVisitsTheBlockAgain() {
    String code =
        """
        B0 -> B1:
          a: int @r0 = start
        B1 -> B2, B3:
          if lt int (a @r0, #0)
        B2 -> B1:
          b @r0 = neg.int (a @r0)
        B3:
          return
        """;
    Allocation allocation = allocation(code, "a r0 1 10", "b r0 9 10");
    IntervalVerdict verdict = IntervalVerifier.verify(allocation);
    Register first = allocation.machine().registers().get(0);
    assertThat(verdict.visits())
        .extracting(IntervalVerdict.Visit::block)
        .containsExactly(0, 1, 2, 3, 1);
    assertThat(verdict.visits().get(1).input().in(first)).map(Value::name).contains("a");
    assertThat(verdict.visits().get(4).input().in(first)).isEmpty();
    assertThat(verdict.trace())
        .contains("  output\n    r0: b\n    r1: -\n", "work list: [B3, B1]", "found a blank");
  }

  @Test
  void missesAMissingSpill() {
    assertBlindSpot(DIAMOND, "a r0 1 8", "a r1 10 11");
  }

  @Test
  void missesAMissingPhiMove() {
    String code = "B0 -> B1:\n a: int @r0 = start\nB1:\n p: int @r1 = phi (B0: a)\n return (p @r1)";
    assertBlindSpot(code, "a r0 1 2", "p r1 2 5");
  }

  @Test
  void missesADeclaredClobber() {
    String code = "a: int @r0 = start\nb @r1 = neg.int (a @r0) clobbers (r0)\nreturn (a @r0)";
    assertBlindSpot(code, "a r0 1 5", "b r1 3 4");
  }

  @Test
  void refusesAnAllocationWithoutIntervals() {
    assertThatThrownBy(() -> verdict(DIAMOND))
        .isInstanceOf(PassbookException.class)
        .hasMessageContaining("has no intervals");
  }
}
