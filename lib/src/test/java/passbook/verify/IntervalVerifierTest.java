package passbook.verify;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import passbook.lir.Allocation;
import passbook.lir.Interval;
import passbook.lir.Machine;
import passbook.lir.Register;
import passbook.lir.Value;
import passbook.source.PassbookException;
import passbook.source.SourceText;

/**
 * Runs the cases of {@code intervals.lir}, which {@code // ----} lines divide. A case's comment
 * {@code // claims:} lists its intervals, and {@code // says:} gives the end of the verdict. The
 * symbolic verifier must reject a case that is titled a blind spot.
 */
class IntervalVerifierTest {
  @TestFactory
  Stream<DynamicTest> cases() throws IOException, URISyntaxException {
    String file =
        SourceText.read(Path.of(IntervalVerifierTest.class.getResource("intervals.lir").toURI()))
            .text();
    return Pattern.compile("(?m)^(?=// ----)")
        .splitAsStream(file)
        .map(text -> DynamicTest.dynamicTest(comment(text, "// ---- "), () -> run(text)));
  }

  private static void run(String text) {
    Allocation allocation = allocation(text, comment(text, "// claims: ").split(", ", -1));
    assertThat(IntervalVerifier.verify(allocation).toString()).endsWith(comment(text, "// says: "));
    if (text.startsWith("// ---- blind spot")) {
      assertThat(SymbolicVerifier.verify(allocation).isValid()).isFalse();
    }
  }

  private static String comment(String text, String mark) {
    assertThat(text).containsOnlyOnce(mark);
    return text.substring(text.indexOf(mark) + mark.length()).lines().findFirst().orElseThrow();
  }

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
  void refusesAnAllocationWithoutIntervals() {
    assertThatThrownBy(
            () -> IntervalVerifier.verify(allocation("a: int @r0 = start\nreturn (a @r0)")))
        .isInstanceOf(PassbookException.class)
        .hasMessageContaining("has no intervals");
  }
}
