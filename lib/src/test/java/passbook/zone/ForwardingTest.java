package passbook.zone;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import passbook.experiment.ZonePipeline;
import passbook.frontend.llvm.LlvmReader;
import passbook.ir.IrInstruction;
import passbook.ir.IrOpcode;
import passbook.isl.IslSet;
import passbook.isl.IslUnionMap;
import passbook.scop.Granularity;
import passbook.scop.Scop;
import passbook.scop.Statement;
import passbook.scop.detect.Scops;
import passbook.source.SourceText;
import passbook.zone.ForwardingDecision.Route;

class ForwardingTest {
  private static final ZoneOptions NORMALIZING = ZoneOptions.LIKE_POLLY.withNormalizePhi(true);

  static Scop dataset(String name) {
    return Scops.detect(
            LlvmReader.read(SourceText.read(Path.of("../datasets", name + ".ll"))), Granularity.BB)
        .scops()
        .get(0);
  }

  /** A loop over {@code %i} whose blocks {@code def} and {@code use} hold the given code. */
  private static Scop loop(String definition, String use) {
    String text =
        """
        define void @f(i64 %n, double %c, double* noalias %A, double* noalias %B) {
        entry:
          br label %head
        head:
          %i = phi i64 [ 0, %entry ], [ %next, %use ]
          %a = getelementptr inbounds double, double* %A, i64 %i
          %b = getelementptr inbounds double, double* %B, i64 %i
          %more = icmp slt i64 %i, %n
          br i1 %more, label %def, label %exit
        def:
          DEFINITION
          br label %use
        use:
          USE
          %next = add nsw i64 %i, 1
          br label %head
        exit:
          br label %done
        done:
          ret void
        }
        """;
    text =
        text.replace("DEFINITION", definition.replace(";", "\n"))
            .replace("USE", use.replace(";", "\n"));
    return Scops.detect(LlvmReader.read(new SourceText("loop.ll", text)), Granularity.BB)
        .scops()
        .get(0);
  }

  private static List<String> reloads(PassResult result) {
    return result.after().statements().stream()
        .flatMap(statement -> statement.accesses().stream())
        .filter(access -> access.isRedirected() && access.originalArray().isScalar())
        .map(access -> access.relation().toString().replaceAll(".*-> MemRef_(.*) }", "$1"))
        .toList();
  }

  private static List<Route> routes(PassResult result) {
    ForwardingDecision last =
        (ForwardingDecision) result.decisions().get(result.decisions().size() - 1);
    return last.tree().stream()
        .map(ForwardingDecision.Step::route)
        .filter(route -> route != Route.FREE)
        .toList();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      atax          | tmp[i0]   | tmp[i0] | 2
      jacobi-1d     | A[1 + i1] | A[i1]   | 1
      forwarded-phi | B[i0]     | B[i0]   | 2
      """)
  void theResultsOf2017(String name, String first, String second, int statements) {
    PassResult on = ZonePipeline.run(dataset(name), ZonePass.OPTREE, NORMALIZING);
    assertThat(reloads(on)).containsExactlyInAnyOrder(first, second);
    assertThat(on.statistics())
        .containsEntry("Reloads", 2)
        .containsEntry("Operand trees forwarded", 2)
        .containsEntry("Statements with forwarded operand trees", statements);
    assertThat(
            ZonePipeline.run(dataset(name), ZonePass.OPTREE, ZoneOptions.LIKE_POLLY)
                .statistics()
                .values())
        .containsOnly(0);
  }

  @Test
  void aRecursivePhiIsRefusedAndCountedAsInPolly() {
    Scop scop = dataset("self-referring-phi");
    assertThat(ZonePipeline.run(scop, ZonePass.OPTREE, NORMALIZING).decisions())
        .anyMatch(decision -> decision.reason().contains("recursive PHI"));
    assertThat(ZonePipeline.zones(scop, NORMALIZING).statistics().get("Recursive PHIs"))
        .isPositive();
  }

  @Test
  void aTreeOfCopiesLoadsAndReadOnlyValuesReplacesItsScalar() {
    PassResult result =
        ZonePipeline.run(
            loop(
                "%x = load double, double* %a; %y = fadd double %x, %c",
                "store double %y, double* %b"),
            ZonePass.OPTREE,
            NORMALIZING);
    assertThat(routes(result)).containsExactly(Route.KNOWN_LOAD, Route.READ_ONLY, Route.COPIED);
    Statement use = result.after().statement("Stmt_use").orElseThrow();
    assertThat(use.instructions())
        .extracting(IrInstruction::opcode)
        .containsExactly(IrOpcode.LOAD, IrOpcode.FADD, IrOpcode.STORE);
    assertThat(use.accesses())
        .extracting(access -> access.array().name())
        .containsExactly("MemRef_A", "MemRef_B", "MemRef_c");
  }

  @Test
  void aWideLoadIsForwardedOnlyIfEveryOneOfItsBytesSurvives() {
    String load =
        "%x = load double, double* %a; %bytes = bitcast double* %a to i8*; %second = getelementptr i8, i8* %bytes, i64 OFFSET; store i8 0, i8* %second";
    String use = "store double %x, double* %b";
    assertThat(
            routes(
                ZonePipeline.run(
                    loop(load.replace("OFFSET", "8"), use), ZonePass.OPTREE, NORMALIZING)))
        .containsExactly(Route.KNOWN_LOAD);
    assertThat(
            routes(
                ZonePipeline.run(
                    loop(load.replace("OFFSET", "1"), use), ZonePass.OPTREE, NORMALIZING)))
        .containsExactly(Route.NOT_HELD);
  }

  @Test
  void whenTheBudgetRunsOutInstructionsAreStillCopiedAndTheResultSaysSo() {
    Scop scop =
        loop(
            "%x = load double, double* %a; %y = fadd double %c, 1.0",
            "store double %x, double* %b; store double %y, double* %a");
    PassResult result = ZonePipeline.run(scop, ZonePass.OPTREE, NORMALIZING.withBudget(1));
    assertThat(result.outOfBudget()).isTrue();
    assertThat(result.statistics())
        .containsEntry("Instructions copied", 1)
        .containsEntry("Known loads forwarded", 0);
    assertThat(result.toString()).contains("budget ran out");
  }

  @Test
  void anArrayThatIsLoadedAfterAStoreIsLeftOutAsInPolly() {
    Scop scop =
        loop(
            "store double %c, double* %a; %x = load double, double* %a",
            "store double %x, double* %b");
    assertThat(ZonePipeline.zones(scop, NORMALIZING).incompatibleArrays())
        .containsExactly(Map.entry("MemRef_A", "Stmt_def loads an element after storing it"));
  }

  @Test
  void aQuerySaysWhatAnElementHoldsBeforeAStatement() {
    Zones zones =
        ZonePipeline.zones(
            loop(
                "%x = fadd double %c, 1.0; store double %x, double* %a",
                "store double %x, double* %b"),
            ZoneOptions.DEFAULT);
    IslSet ten = IslSet.parse("[n] -> { : n = 10 }");
    assertThat(zones.contents("A[i - 1]", "use").intersectParams(ten))
        .isEqualTo(
            IslUnionMap.parse("{ Stmt_use[i] -> [Stmt_def[i - 1] -> Val_x[]] : 0 < i < 10 }")
                .intersectParams(ten));
    assertThat(zones.contents("A[i]", "def").isEmpty()).isTrue();
    assertThatThrownBy(() -> zones.contents("A[typo]", "use"))
        .hasMessageContaining("not one element");
  }
}
