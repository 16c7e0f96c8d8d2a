package passbook.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.google.gson.JsonObject;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import passbook.frontend.llvm.CCompiler;
import passbook.frontend.llvm.LlvmReader;
import passbook.scop.Jscop;
import passbook.scop.Scop;
import passbook.scop.detect.Scops;
import passbook.source.SourceText;

class ZonesCommandTest {
  private static final String LOOP =
      """
      define void @f(i64 %n, ptr %A, ptr %B) {
      entry:
        br label %head
      head:
        %i = phi i64 [0, %entry], [%next, %use]
        %more = icmp slt i64 %i, %n
        br i1 %more, label %define, label %exit
      define:
        %a = getelementptr inbounds double, ptr %A, i64 %i
        %x = load double, ptr %a
        br label %use
      use:
        %b = getelementptr inbounds double, ptr %B, i64 %i
        store double %x, ptr %b
        %next = add nsw i64 %i, 1
        br label %head
      exit:
        ret void
      }
      """;

  @TempDir Path folder;

  private String zones(String source, int exit, String... flags) throws IOException {
    Path file = Files.writeString(folder.resolve("f.ll"), source);
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    PrintWriter out = new PrintWriter(bytes, true, UTF_8);
    assertThat(
            Main.run(
                out,
                out,
                Stream.concat(Stream.of("zones", file.toString()), Stream.of(flags))
                    .toArray(String[]::new)))
        .isEqualTo(exit);
    return bytes.toString(UTF_8);
  }

  @Test
  void forwardsALoadUnlessNoPassIsAskedFor() throws IOException {
    assertThat(zones(LOOP, 0, "--json"))
        .contains("\"Known loads forwarded\": 1", "assumedNotToAlias");
    assertThat(zones(LOOP, 0, "--json", "--passes", "none"))
        .contains("\"passes\": []", "must-write");
  }

  @Test
  void saysWhenTheBudgetRanOut() throws IOException {
    assertThat(zones(LOOP, 0, "--json", "--budget", "1")).contains("\"outOfBudget\": true");
  }

  @Test
  void saysWhyThereIsNoScop() throws IOException {
    assertThat(zones(LOOP.replace("load double", "load volatile double"), 0))
        .contains("has no SCoP", "volatile");
  }

  @Test
  void namesThePassesThatExist() throws IOException {
    assertThat(zones(LOOP, 2, "--passes", "licm")).contains("optree");
  }

  @Test
  void aFileOfCIsCompiledFirst() {
    assumeTrue(CCompiler.find().isPresent() || "true".equals(System.getenv("CI")), "needs clang");
    Cli run = Cli.run("zones", "../datasets/biquad.c");
    assertThat(run.exit()).as(run.err()).isZero();
    assertThat(run.out()).contains("Stmt_for_body", "MemRef_y");
    assertThat(Cli.run("doctor").out()).containsPattern("ok +clang and opt");
  }

  @Test
  void verifyRunsThePassesAndFindsAWrongEdit() throws IOException {
    assertThat(zones(LOOP, 0, "--verify")).contains("Verify: Same arrays");
    assertThat(zones(LOOP, 0, "--verify", "--json"))
        .contains("\"proved\": true", "\"guard\": \"", "\"fallbackTrials\": ");
    Scop scop = Scops.detect(LlvmReader.read(new SourceText("f.ll", LOOP))).scops().get(0);
    String edit = Jscop.export(scop).replace("MemRef_A[i0]", "MemRef_A[1 + i0]");
    String file = Files.writeString(folder.resolve("f.jscop"), edit).toString();
    assertThat(zones(LOOP, 1, "--verify", "--jscop", file))
        .contains("Difference in the edit", "Stmt_define[0] reads %x from MemRef_A[1]");
    assertThat(zones(LOOP, 1, "--verify", "--jscop", file, "--json"))
        .contains("\"different\"", "\"firstWrongRead\"", "\"MemRef_A[1]\"");
  }

  @Test
  void anImprovementIsSwitchedByName() {
    String file = "../datasets/lost-operand.ll";
    assertThat(
            Cli.run(
                    "zones",
                    file,
                    "--granularity",
                    "bb",
                    "--like-polly",
                    "--with",
                    "reload-fallback")
                .out())
        .contains("Reloads: 1");
    assertThat(Cli.run("zones", file, "--granularity", "bb", "--without", "reload-fallback").out())
        .contains("Reloads: 0");
  }

  @Test
  void aRejectedRegionIsNamedInJson(@TempDir Path folder) throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("calls.ll"),
            """
      declare void @unknown()
      define void @calls() {
      entry:
        br label %loop
      loop:
        %i = phi i32 [ 0, %entry ], [ %next, %loop ]
        call void @unknown()
        %next = add nsw i32 %i, 1
        %more = icmp slt i32 %next, 9
        br i1 %more, label %loop, label %exit
      exit:
        ret void
      }
      """);
    JsonObject rejected =
        Cli.run("zones", file.toString(), "--json")
            .json()
            .getAsJsonArray("rejected")
            .get(0)
            .getAsJsonObject();
    assertThat(rejected.keySet()).containsExactly("function", "region", "reason");
    assertThat(rejected.get("function").getAsString()).isEqualTo("calls");
    assertThat(rejected.get("reason").getAsString()).contains("line 7");
  }
}
