package passbook.verify.scop;

import static org.assertj.core.api.Assertions.assertThat;
import static passbook.verify.scop.Edits.model;
import static passbook.verify.scop.Edits.redirect;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import passbook.experiment.RandomLoopNests;
import passbook.experiment.ZonePipeline;
import passbook.frontend.llvm.LlvmReader;
import passbook.run.scop.Difference;
import passbook.scop.Granularity;
import passbook.scop.Scop;
import passbook.scop.ScopBuilder;
import passbook.scop.ScopContext;
import passbook.scop.detect.Scops;
import passbook.source.SourceText;
import passbook.verify.scop.ScopVerdict.Status;
import passbook.zone.PassResult;
import passbook.zone.ZoneOptions;
import passbook.zone.ZonePass;

class TrialsTest {
  private static final String LOOP =
      """
      declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)
      declare void @llvm.memcpy.p0.p0.i64(ptr, ptr, i64, i1)
      define double @f(i64 %n, ptr noalias %A, ptr noalias %B) {
      entry:
        br label %head
      head:
        %i = phi i64 [0, %entry], [%next, %use]
        %sum = phi double [0.0, %entry], [%added, %use]
        %more = icmp slt i64 %i, %n
        br i1 %more, label %define, label %exit
      define:
        %a = getelementptr inbounds double, ptr %A, i64 %i
        %x = load double, ptr %a
        br label %use
      use:
        %b = getelementptr inbounds double, ptr %B, i64 %i
        store double %x, ptr %b
        %added = fadd double %sum, %x
        %next = add nsw i64 %i, 1
        br label %head
      exit:
        ret double %sum
      }
      """;

  private static List<Scop> scops(SourceText source) {
    return Scops.detect(LlvmReader.read(source), Granularity.BB).scops();
  }

  private static Scop reload(Scop scop, String element) {
    return redirect(scop, "Stmt_use", "MemRef_x", "{ Stmt_use[i] -> " + element + " }");
  }

  private static void assertPassesKeepResults(SourceText source) {
    for (Scop scop : scops(source)) {
      List<PassResult> results = ZonePipeline.run(scop, ZonePipeline.DEFAULT, ZoneOptions.DEFAULT);
      ScopVerdict verdict = ZonePipeline.verify(scop, scop, results);
      assertThat(verdict.isProved()).as("%s: %s", source.name(), verdict).isTrue();
    }
  }

  @Test
  void aWrongRedirectIsFoundAtItsFirstWrongInstance() {
    Scop scop = model(LOOP);
    assertThat(ScopVerifier.verify(scop, reload(scop, "MemRef_A[i]")).isValid()).isTrue();
    Difference difference =
        ScopVerifier.verify(scop, reload(scop, "MemRef_A[min(i, 1)]")).difference().orElseThrow();
    assertThat(difference.toString())
        .contains("Stmt_use[2] reads %x from MemRef_A[1]", "MemRef_B[2] ends as");
  }

  @Test
  void aWrongModelDiffersFromItsFunction() {
    Scop wrong =
        redirect(model(LOOP), "Stmt_define", "MemRef_A", "{ Stmt_define[i] -> MemRef_A[2i] }");
    assertThat(ScopVerifier.verify(wrong).toString())
        .contains("Difference in model", "Stmt_define[1] reads %x from MemRef_A[2]");
  }

  @Test
  void aPartialWriteThatLeavesOutAnElementIsFound() {
    Scop scop = model(LOOP);
    Scop wrong = redirect(scop, "Stmt_use", "MemRef_B", "{ Stmt_use[i] -> MemRef_B[i] : i != 1 }");
    Difference difference = ScopVerifier.verify(scop, wrong).difference().orElseThrow();
    assertThat(difference.outcome()).startsWith("MemRef_B[1] ends as");
    assertThat(difference.firstWrongRead()).isEmpty();
  }

  @Test
  void aWrongEscapingValueIsFound() {
    Scop scop = model(LOOP.replace("store double %x", "store double 1.0"));
    assertThat(ScopVerifier.verify(scop, reload(scop, "MemRef_A[0]")).toString())
        .contains("%sum escapes as");
  }

  @Test
  void aLargeScopRunsInPartAndSaysSo() {
    Scop scop = model(LOOP.replace("%i, %n", "%i, 100000000"));
    ScopVerdict verdict = ScopVerifier.verify(scop);
    assertThat(verdict.status()).isEqualTo(Status.PARTIAL);
    assertThat(verdict.toString()).contains("more than 12000 instances");
    assertThat(ScopVerifier.verify(scop, reload(scop, "MemRef_A[0]")).toString())
        .contains("Stmt_use[1] stores");
  }

  @Test
  void whatCannotRunHasAReason() {
    ScopVerdict verdict =
        ScopVerifier.verify(
            model(
                LOOP.replace("%i, %n", "%i, 4")
                    .replace("double", "fp128")
                    .replace("0.0", "undef")));
    assertThat(verdict.status()).isEqualTo(Status.NOT_RUN);
    assertThat(verdict.toString()).contains("fp128");
  }

  @Test
  void memsetAndMemcpyFollowTheirRelations() {
    for (String call : List.of("memset.p0.i64(ptr %b, i8 7", "memcpy.p0.p0.i64(ptr %b, ptr %a")) {
      Scop scop =
          model(
              LOOP.replace(
                  "store double %x, ptr %b", "call void @llvm." + call + ", i64 8, i1 false)"));
      assertThat(ScopVerifier.verify(scop).status()).isEqualTo(Status.SAME);
      Scop shorter = redirect(scop, "Stmt_use", "MemRef_B", "{ Stmt_use[i] -> MemRef_B[8i] }");
      assertThat(ScopVerifier.verify(scop, shorter).status()).isEqualTo(Status.DIFFERENT);
    }
  }

  @Test
  void builtScopsAreComparedWithEachOther() {
    Scop scop =
        new ScopBuilder("copy")
            .statement("[n] -> { S[i] : 0 <= i < n }", "[i, 0]")
            .load("x", "A[i]")
            .statement("[n] -> { T[i] : 0 <= i < n }", "[i, 1]")
            .store("B[i]", "x")
            .build();
    Scop forwarded = ZonePipeline.run(scop, ZonePass.OPTREE, ZoneOptions.DEFAULT).after();
    assertThat(ScopVerifier.verify(scop, forwarded).status()).isEqualTo(Status.SAME);
    assertThat(ScopVerifier.verify(scop, redirect(scop, "S", "A", "{ S[i] -> A[0] }")).toString())
        .contains("S[1] reads %x from A[0]");
    assertThat(ScopVerifier.verify(scop).status()).isEqualTo(Status.NOT_RUN);
  }

  @Test
  void thePassesKeepTheResultsOfRandomNests() {
    for (int seed = 0; seed < Integer.getInteger("passbook.nests", 24); seed++) {
      assertPassesKeepResults(RandomLoopNests.generate(seed));
    }
  }

  /** In this nest the first SCoP is a part of one iteration, and starts at the loop's header. */
  @Test
  void theCounterOfALoopAroundTheRegionIsThatOfTheComingIteration() {
    Scop scop =
        Scops.detect(LlvmReader.read(RandomLoopNests.generate(712)), Granularity.BB).scops().get(0);
    assertThat(scop.context().parameters())
        .extracting(ScopContext.Parameter::name)
        .containsExactly("p_0");
    assertThat(ScopVerifier.verify(scop).status()).isEqualTo(Status.SAME);
  }

  @Test
  void thePassesKeepTheResultsOfEveryDataset() throws IOException {
    try (Stream<Path> files = Files.walk(Path.of("../datasets"))) {
      List<Path> programs = files.filter(file -> file.toString().endsWith(".ll")).sorted().toList();
      assertThat(programs).isNotEmpty();
      programs.forEach(file -> assertPassesKeepResults(SourceText.read(file)));
    }
  }

  @Test
  void aLoopWithNoStartIsNotRun() {
    Scop scop = new ScopBuilder("f").statement("{ S[i] }", "[i]").store("A[i]", "1").build();
    ScopVerdict verdict = ScopVerifier.verify(scop, redirect(scop, "S", "A", "{ S[i] -> A[-i] }"));
    assertThat(verdict.isValid()).isFalse();
    assertThat(verdict.toString())
        .contains(
            "S has endlessly many instances",
            "no instance is the first, since a loop has no start");
  }
}
