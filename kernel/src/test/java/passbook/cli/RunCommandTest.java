package passbook.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RunCommandTest {
  @TempDir Path folder;

  private String program(String body) throws IOException {
    return Files.writeString(
            folder.resolve("Demo.java"),
            "class Demo { static int cell = 1; public static void main(String[] words) {"
                + body
                + "} }")
        .toString();
  }

  @Test
  void anIllegalScheduleRunsWithAWarning() throws IOException {
    String file =
        program(
            "int seen = cell; if (words.length > 0) cell = 2; if (seen == 2) throw new Error(words[0]);");
    assertThat(Cli.run("run", file, "--stage", "schedule", "--", "-late"))
        .isEqualTo(new Cli(0, "", ""));
    Cli harmless = Cli.run("run", file, "--stage", "schedule", "--memory", "none");
    assertThat(harmless.exit()).isZero();
    assertThat(harmless.err()).startsWith("warning: the schedule of Demo.main is illegal");
    Cli wrong = Cli.run("run", file, "--stage", "schedule", "--memory", "none", "--", "-late");
    assertThat(wrong.exit()).isEqualTo(1);
    assertThat(wrong.err())
        .contains("the program threw java.lang.Error: -late in Demo.main, line 1");
  }

  @Test
  void registersAreTheDefaultStageAndStatsCountTheirTraffic() throws IOException {
    String file =
        program(
            "int a = cell, b = a + 1, c = a + 2, d = a + 3, e = a + 4; for (int i = 0; i < 9; i++) { a += b; b += c; c += d; d += e; e += a; } cell = a;");
    assertThat(Cli.run("run", file)).isEqualTo(new Cli(0, "", ""));
    assertThat(Cli.run("run", file, "--stats").err()).contains(" 0 reloads");
    assertThat(Cli.run("run", file, "--stats", "--registers", "4").err())
        .containsPattern(" [1-9]\\d+ reloads");
    assertThat(Cli.run("run", file, "--stats", "--stage", "schedule").err())
        .startsWith("executed 1 read")
        .doesNotContain("reload");
  }

  @Test
  void anEndlessLoopMeetsTheLimit() throws IOException {
    Cli stopped =
        Cli.run("run", program("while (true) {}"), "--stage", "schedule", "--max-steps", "5000");
    assertThat(stopped.exit()).isEqualTo(1);
    assertThat(stopped.err()).contains("after 5,000 steps", "--max-steps");
  }

  @Test
  void aGraphsMainMayLackParametersAndItsValueIsPrinted() throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("seven.graph"),
            "graph static main(): int\n n0 = start\n n1 = constant 7\n n2 = return (n1) after n0\n");
    assertThat(Cli.run("run", file.toString(), "--stage", "schedule").out().strip()).isEqualTo("7");
  }

  @Test
  void brilPrintsUtf8WhateverTheLocale(@TempDir Path scratch) throws IOException {
    Path file =
        Files.writeString(scratch.resolve("a.bril"), "@main { c: char = const 'é'; print c; }");
    ByteArrayOutputStream printed = new ByteArrayOutputStream();
    PrintStream usual = System.out;
    System.setOut(new PrintStream(printed, true, StandardCharsets.US_ASCII));
    try {
      assertThat(Cli.run("run", file.toString()).exit()).isZero();
    } finally {
      System.setOut(usual);
    }
    assertThat(printed.toString(StandardCharsets.UTF_8)).isEqualTo("é\n");
  }
}
