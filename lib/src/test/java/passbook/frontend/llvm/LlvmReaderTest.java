package passbook.frontend.llvm;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import passbook.TestFiles;
import passbook.ir.IrArgument;
import passbook.ir.IrAttributes;
import passbook.ir.IrBlock;
import passbook.ir.IrConstant;
import passbook.ir.IrFlag;
import passbook.ir.IrFunction;
import passbook.ir.IrInstruction;
import passbook.ir.IrLayout;
import passbook.ir.IrModule;
import passbook.ir.IrOpcode;
import passbook.ir.IrPredicate;
import passbook.ir.IrType;
import passbook.ir.IrValue;
import passbook.source.InputException;
import passbook.source.SourceText;

class LlvmReaderTest {
  private static final Pattern EXPECTED_ERROR = Pattern.compile("; error: (\\d+): (.*)");

  private static final String TYPED =
      """
      target datalayout = "e-i64:64"
      %node = type { i8, i64, %node*, [3 x i16] }
      @A = global [4 x double] zeroinitializer, align 8
      declare double @pure(double) #0
      define double @"my f"(%node* noalias nocapture, i32) !dbg !1 {
        %3 = getelementptr inbounds %node, %node* %0, i64 0, i32 1
        call void @llvm.dbg.value(metadata i32 %1, metadata !1, metadata !DIExpression()), !dbg !1
        br label %4
      ; <label>:4:
        %"i \\22" = phi i32 [ 0, %2 ], [ %next, %4 ]
        %next = add nuw nsw i32 %"i \\22", 1
        %x = load volatile double, double* getelementptr inbounds ([4 x double], [4 x double]* @A, i64 0, i64 2), align 8, !tbaa !1
        %y = tail call fast double @pure(double %x)
        %more = icmp slt i32 %next, %1
        br i1 %more, label %4, label %done
      done:
        ret double %y
      }
      attributes #0 = { nounwind readnone "frame-pointer"="all" }
      !1 = distinct !DISubprogram(name: "f", flags: DIFlagA | DIFlagB)
      """;

  private static IrModule read(String text) {
    return LlvmReader.read(new SourceText("test.ll", text));
  }

  private static IrInstruction named(IrFunction function, String name) {
    return function.instructions().stream()
        .filter(each -> each.name().equals(name))
        .findFirst()
        .orElseThrow();
  }

  @Test
  void numbersWhatHasNoNameAndFindsTheLoop() {
    IrFunction function = read(TYPED).function("my f").orElseThrow();
    assertThat(function.arguments()).extracting(IrArgument::name).containsExactly("0", "1");
    assertThat(function.arguments()).extracting(IrArgument::isNoAlias).containsExactly(true, false);
    assertThat(function.blocks()).extracting(IrBlock::name).containsExactly("2", "4", "done");
    assertThat(function.loops().isHeader(1)).isTrue();
    assertThat(named(function, "i \"").incoming(function.block(1)))
        .isSameAs(named(function, "next"));
    assertThat(named(function, "next").users())
        .extracting(IrInstruction::name)
        .containsExactly("i \"", "more");
  }

  @Test
  void keepsFlagsTextAndPlaceAndDropsDebugCalls() {
    IrFunction function = read(TYPED).functions().get(0);
    assertThat(function.entry().instructions()).hasSize(2);
    assertThat(named(function, "next").operation().flags()).containsExactly(IrFlag.NSW, IrFlag.NUW);
    assertThat(named(function, "more").predicate()).isEqualTo(IrPredicate.SLT);
    assertThat(named(function, "y").attributes().mayRead()).isFalse();
    IrInstruction load = named(function, "x");
    assertThat(load.has(IrFlag.VOLATILE)).isTrue();
    assertThat(load.source().line()).isEqualTo(12);
    assertThat(load.source().metadata()).containsExactly("tbaa");
    assertThat(load.toString()).endsWith(load.address().reference() + ", align 8");
  }

  @Test
  void laysOutStructuresByTheTargetsRules() {
    IrFunction function = read(TYPED).functions().get(0);
    IrType.Struct node = (IrType.Struct) named(function, "3").elementType();
    assertThat(named(function, "3").type()).hasToString("i64*");
    assertThat(function.layout().offsetOf(node, 3)).isEqualTo(24);
    assertThat(function.layout().sizeOf(node)).isEqualTo(32);
    assertThat(new IrLayout("e-p:32:32").offsetOf(node, 3)).isEqualTo(16);
    assertThat(function.layout().sizeOf(new IrType.Struct(null, node.fields(), true)))
        .isEqualTo(23);
  }

  @Test
  void readsOpaquePointersDebugRecordsAndMemoryEffects() {
    IrFunction function =
        read("""
            declare i32 @peek(ptr) memory(argmem: read)
            define i32 @f(ptr captures(none) %p, i8 range(i8 0, 9) %n) {
                #dbg_value(ptr %p, !1, !DIExpression(), !2)
              %q = getelementptr inbounds nuw i8, ptr %p, i8 255
              %x = call i32 @peek(ptr noundef align 4 %q)
              %y = call i32 @llvm.smax.i32(i32 %x, i32 0)
              ret i32 %y
            }
            """)
            .functions()
            .get(0);
    assertThat(named(function, "q").operand(1)).isEqualTo(IrConstant.of(IrType.I8, -1));
    IrAttributes peek = named(function, "x").attributes();
    assertThat(List.of(peek.mayRead(), peek.mayWrite())).containsExactly(true, false);
    assertThat(named(function, "y").attributes().has("speculatable")).isTrue();
  }

  @Test
  void keepsWhatItDoesNotModelWithOperandsAndSuccessors() {
    IrFunction function =
        read("""
            declare i32 @g(...)
            define i32 @f(ptr %p, <2 x i32> %v) personality ptr @g {
              %pair = cmpxchg weak ptr %p, i32 0, i32 1 syncscope("agent") acq_rel monotonic, align 4
              %seen = load atomic i32, ptr %p seq_cst, align 4
              %twice = add <2 x i32> %v, <i32 1, i32 poison>
              %lane = extractelement <2 x i32> %twice, i64 0
              %out = call i32 asm sideeffect "nop", "=r,r"(i32 %lane)
              %got = invoke i32 (...) @g(i32 %out, i32 %seen)
                      to label %fine unwind label %thrown
            fine:
              ret i32 %got
            thrown:
              %caught = landingpad { ptr, i32 }
                      cleanup
                      catch ptr null
              resume { ptr, i32 } %caught
            }
            """)
            .functions()
            .get(0);
    assertThat(function.instructions())
        .filteredOn(each -> !each.is(IrOpcode.OPAQUE))
        .map(IrInstruction::toString)
        .containsExactly("ret i32 %got");
    assertThat(named(function, "pair").type()).hasToString("{ i32, i1 }");
    assertThat(named(function, "got").operands())
        .map(IrValue::reference)
        .containsExactly("%out", "%seen", "@g");
    assertThat(function.entry().successors()).map(IrBlock::name).containsExactly("fine", "thrown");
  }

  @TestFactory
  Stream<DynamicTest> namesThePlaceAndCauseOfEachFault() {
    return TestFiles.in("broken-llvm").stream()
        .flatMap(file -> Stream.of(file.text().split("\n\n")).skip(1))
        .map(text -> DynamicTest.dynamicTest(text, () -> assertFailsAsMarked(text)));
  }

  private static void assertFailsAsMarked(String text) {
    Matcher mark = EXPECTED_ERROR.matcher(text);
    assertThat(mark.find()).isTrue();
    long line = text.substring(0, mark.start()).lines().count();
    assertThatThrownBy(() -> read(text))
        .hasMessageStartingWith("test.ll:" + line + ":" + mark.group(1) + ": ")
        .hasMessageContaining(mark.group(2));
  }

  @Test
  void refusesDeepNestingOfEveryKind() {
    String chain =
        IntStream.range(0, 5000)
            .mapToObj(link -> "%t" + link + " = type { %t" + (link + 1) + " }\n")
            .collect(Collectors.joining());
    for (String text :
        List.of(
            "@g = external global " + "[1 x ".repeat(100_000) + "i8" + "]".repeat(100_000),
            "@g = external global i8" + "*".repeat(100_000),
            chain + "%t5000 = type {}")) {
      assertThatThrownBy(() -> read(text))
          .isInstanceOf(InputException.class)
          .hasMessageContaining("deep");
    }
  }

  @Test
  void sendsBitcodeToTheDisassembler() {
    SourceText bitcode =
        SourceText.decode("a.ll", "BC\u00C0\u00DE5\u0014\0\0".getBytes(ISO_8859_1));
    assertThatThrownBy(() -> LlvmReader.read(bitcode)).hasMessageContaining("llvm-dis");
  }

  @Test
  void damagedTextIsReadOrRefusedWithAPlace() {
    Random random = new Random(1);
    List<String> words = List.of(TYPED.split("(?<=[ \n])|(?=,)"));
    for (int round = 0; round < 3000; round++) {
      List<String> damaged = new ArrayList<>(words);
      damaged.set(
          random.nextInt(words.size()),
          random.nextBoolean() ? "" : words.get(random.nextInt(words.size())));
      String text = String.join("", damaged);
      Throwable failure = catchThrowable(() -> read(text));
      assertThat(failure == null || (failure instanceof InputException fault && fault.line() > 0))
          .as("%s%n%s", failure, text)
          .isTrue();
    }
  }
}
