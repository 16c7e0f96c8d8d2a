package passbook.scop.detect;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import passbook.frontend.llvm.LlvmReader;
import passbook.source.SourceText;

/** Short files that would take exponential time or memory, or lead a parser past the end. */
class ExtremeIrTest {
  private static Detection detect(String text) {
    return Scops.detect(LlvmReader.read(new SourceText("extreme.ll", text)));
  }

  /** Lines in which '#' counts from 0, and '~' is one more. */
  private static String chain(int length, String line) {
    return IntStream.range(0, length)
        .mapToObj(index -> line.replace("#", "" + index).replace("~", "" + (index + 1)) + "\n")
        .collect(joining());
  }

  /** A loop whose counter is {@code %x0}, and which stores to an element after some code. */
  private static String loop(String code, String subscript) {
    return """
        define void @f(ptr %A, i64 %n) {
        entry:
          br label %loop
        loop:
          %x0 = phi i64 [ 0, %entry ], [ %next, %loop ]
          CODE
          %place = getelementptr i8, ptr %A, i64 SUBSCRIPT
          store i8 0, ptr %place
          %next = add nsw i64 %x0, 1
          %again = icmp slt i64 %next, 8
          br i1 %again, label %loop, label %exit
        exit:
          ret void
        }
        """
        .replace("CODE", code)
        .replace("SUBSCRIPT", subscript);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "fence [ i8 c ] [ i8 c ]|expected more",
        "call void @llvm.any([1 x i8] c, metadata [ ]) [ i8 c ]|expected",
        "%wide = sext i64 %n to i8388607|at most 1024 bits"
      })
  void anInstructionIsRefusedAtItsPlace(String code, String cause) {
    assertThatThrownBy(() -> detect(loop(code, "0")))
        .hasMessageStartingWith("extreme.ll:6:")
        .hasMessageContaining(cause);
  }

  @Test
  void attributeGroupsCannotDouble() {
    assertThatThrownBy(() -> detect("attributes #0 = { cold }\nattributes #1 = { #0 #0 }"))
        .hasMessageStartingWith("extreme.ll:2:19: expected '}'");
    assertThatThrownBy(() -> detect("declare void @f() " + chain(201, "a#").replace('\n', ' ')))
        .hasMessageContaining("more than 200 attributes");
  }

  @Test
  void typesCannotDouble() {
    assertThatThrownBy(() -> detect("%t0 = type i8\n" + chain(60, "%t~ = type [1 x { %t#, %t# }]")))
        .hasMessageContaining("more than 1000 parts");
  }

  @Test
  void aFileHasAtMostAMillionTokens() {
    assertThatThrownBy(() -> detect("*".repeat(1_000_002)))
        .hasMessageContaining("more than 1000000 words and signs");
  }

  @Test
  void nestedDivisionsAreTooComplex() {
    String level = "%a# = sdiv i64 %x#, 3\n%b# = srem i64 %x#, 5\n%x~ = sub i64 %a#, %b#";
    assertThat(detect(loop(chain(8, level), "%x8")).rejections())
        .extracting(Rejection::reason)
        .containsExactly(Rejection.Reason.TOO_COMPLEX);
  }

  @Test
  void maximaNestedBeyondWhatIslReadsAreTooComplex() {
    String level = "%a# = add i64 %x#, 1\n%x~ = call i64 @llvm.smax.i64(i64 %a#, i64 %n)";
    assertThat(detect(loop(chain(60, level), "%x60")).rejections())
        .extracting(Rejection::reason)
        .containsExactly(Rejection.Reason.TOO_COMPLEX);
  }

  @Test
  void aFieldIsFoundWhateverTheWidthOfAPointer() {
    String code =
        "%field = getelementptr { i8, i8, i8 }, ptr %A, i32 0, i32 2\nstore i8 1, ptr %field";
    assertThat(detect("target datalayout = \"p:2:8\"\n" + loop(code, "0")).scops()).hasSize(1);
  }

  @Test
  void anyNameBecomesAnIslName() {
    String text =
        loop("", "%n")
            .replace("%A", "%\"] }\\00\u00E9\"")
            .replace("%n,", "%not,")
            .replace("%n)", "%not)")
            .replace("%n\n", "%not\n");
    assertThat(detect(text).scops().get(0).statements().get(0).accesses().get(0).relation())
        .hasToString("[_not] -> { Stmt_loop[i0] -> MemRef_______[_not] }");
  }
}
