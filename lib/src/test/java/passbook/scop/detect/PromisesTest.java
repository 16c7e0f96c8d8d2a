package passbook.scop.detect;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import passbook.frontend.llvm.LlvmReader;
import passbook.ir.IrFunction;
import passbook.scop.scev.ScalarEvolution;
import passbook.scop.scev.Scev;
import passbook.source.SourceText;

/** An extension may move inside the formula of {@code %k} only if nothing in it can wrap. */
class PromisesTest {
  private static final String FUNCTION =
      """
      define void @f(i32 %n, i32 %m, i1 %c, ptr %A, ptr %B) {
      entry:
        br label %for
      for:
        %i = phi i32 [ 0, %entry ], [ %next, %latch ]
        ALWAYS
        br i1 %c, label %then, label %latch
      then:
        SOMETIMES
        br label %latch
      latch:
        %next = add nsw i32 %i, 1
        br i1 %c, label %for, label %exit
      exit:
        ret void
      }
      """;

  private static final String USE =
      "; %wide = EXTEND i32 %k to i64; %at = getelementptr i8, ptr %A, i64 %wide; store i8 0, ptr %at";

  private static Scev wide(String always, String sometimes) {
    String text = FUNCTION.replace("ALWAYS", always).replace("SOMETIMES", sometimes);
    IrFunction function =
        LlvmReader.read(new SourceText("f.ll", text.replace(";", "\n"))).functions().get(0);
    return new ScalarEvolution(function)
        .of(
            function.blocks().stream()
                .flatMap(block -> block.instructions().stream())
                .filter(instruction -> instruction.reference().equals("%wide"))
                .findFirst()
                .orElseThrow());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          sext | true  | %t = shl nsw i32 %i, 1; %k = or disjoint i32 %t, 1
          sext | false | %t = shl i32 %i, 1; %k = or disjoint i32 %t, 1
          sext | false | %t = shl i32 %i, 1; %k = or disjoint i32 %n, %t
          sext | true  | %t = add nsw i32 %n, %m; %k = add nsw i32 %t, 1
          sext | false | %t = add i32 %n, %m; %k = add nsw i32 %t, 1
          sext | false | %t = add nsw i32 %n, 2147483647; %k = add nsw i32 %t, 2147483647
          zext | true  | %k = add nuw i32 %n, 1
          zext | false | %k = sub nuw i32 %n, 1
          zext | false | %k = sub nuw i32 %n, %m
          zext | false | %t = add nsw i32 %i, -5; %k = add nuw i32 %t, 1
          """)
  void aFlagSaysNothingOfTheOperands(String extension, boolean movesInside, String code) {
    Scev wide = wide(code + USE.replace("EXTEND", extension), "");
    assertThat(wide.asAtom().isEmpty()).as(wide.toString()).isEqualTo(movesInside);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          %s = or disjoint i32 %n, %m
          %s = add nsw i32 %n, %m
          """)
  void aFlagUnderABranchSaysNothingOfTheSameSumElsewhere(String flagged) {
    Scev wide =
        wide(
            "%k = add i32 %n, %m",
            flagged
                + "; %p = getelementptr i8, ptr %B, i32 %s; store i8 0, ptr %p"
                + USE.replace("EXTEND", "sext"));
    assertThat(wide.asAtom()).as(wide.toString()).isPresent();
  }
}
