package passbook.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CompileCommandsTest {
  private static final String READS = "../datasets/Reads.java";

  @ParameterizedTest
  @CsvSource({"Arrays, binarySearch0([IIII)I", "HashMap, getNode"})
  void methodsOfTheJdkAreScheduledAndAllocated(String type, String method) {
    String file = "jrt:/java.base/java/util/" + type + ".class";
    Cli scheduled = Cli.run("schedule", file, "--method", method);
    assertThat(scheduled.out()).contains("loop header", "reads\n", "the schedule is legal");
    Cli allocated = Cli.run("allocate", file, "--method", method, "--registers", "4", "--json");
    assertThat(allocated.out()).contains("\"valid\": true", "\"generic 4\"");
    assertThat(List.of(scheduled.exit(), allocated.exit())).containsOnly(0);
  }

  @Test
  void jsonNamesEachReadsBlockAndReason() {
    JsonObject method =
        Cli.run("schedule", READS, "--method", "stays", "--json")
            .json()
            .getAsJsonArray("methods")
            .get(0)
            .getAsJsonObject();
    JsonObject read = method.getAsJsonArray("reads").get(0).getAsJsonObject();
    assertThat(read.get("block").getAsString()).isEqualTo("B0");
    assertThat(read.get("reason").getAsString()).contains("box.a = 1", "kills Box.a");
  }

  @Test
  void peelingTakesAReadOutOfItsLoop(@TempDir Path folder) throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("A.java"),
            "class A { int a; static int f(A box, int n) { while (n > 0) n -= box.a; return n; } }");
    assertThat(Cli.run("schedule", file.toString()).out()).contains("cannot leave the loop");
    assertThat(Cli.run("schedule", file.toString(), "--peel").out())
        .contains("optimal, peel", "read A.a")
        .doesNotContain("cannot leave the loop");
  }

  @Test
  void forwardingLeavesNoRead(@TempDir Path folder) throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("A.java"), "class A { int a; int f(int x) { a = x; return a; } }");
    assertThat(Cli.run("schedule", file.toString()).out()).contains("read A.a");
    assertThat(Cli.run("schedule", file.toString(), "--forward-stores").out())
        .contains("optimal, forward-stores")
        .doesNotContain("read A.a");
  }

  @Test
  void anIllegalScheduleExitsWithOne() {
    Cli result = Cli.run("schedule", READS, "--memory", "none", "--strategy", "out-of-loops");
    assertThat(result.exit()).isEqualTo(1);
    assertThat(result.out()).contains("ILLEGAL", "B0 -> B1 -> B3");
  }

  @Test
  void badInputNamesTheFileAndExitsWithTwo() {
    assertThat(Cli.run("schedule", "Missing.java"))
        .isEqualTo(new Cli(2, "", "Missing.java: no such file" + System.lineSeparator()));
    assertThat(Cli.run("schedule", READS, "--method", "gone").err())
        .contains("Reads.java", "gone", "stays");
    assertThat(Cli.run("allocate", READS, "--registers", "1").exit()).isEqualTo(2);
  }

  @Test
  void checkCountsTheMethodsAndNamesThoseThatFail() {
    assertThat(Cli.run("check", READS).out().strip())
        .isEqualTo("6 methods: 6 verified, 0 refused, 0 failed");
    Cli unsound = Cli.run("check", READS, "--memory", "none");
    assertThat(unsound.out()).contains("failed Reads.stays");
    assertThat(unsound.exit()).isEqualTo(1);
  }

  @Test
  void theTraceComesBeforeTheSchedule() {
    assertThat(
            Cli.run("schedule", READS, "--method", "stays", "--memory", "kill-maps", "--trace")
                .out())
        .containsSubsequence(
            "kill map {Box.a=n0 start}", "after sorting", "schedule of Reads.stays");
  }
}
