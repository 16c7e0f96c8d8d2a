package passbook.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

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

  private String file(String name, String text) throws IOException {
    Path file = folder.resolve(name);
    Files.createDirectories(file.getParent());
    return Files.writeString(file, text).toString();
  }

  @Test
  void aProgramMayHaveSeveralFilesAndPackages() throws IOException {
    file(
        "app/Aid.java",
        "package app; class Aid { static int one() { return 1; } public static void main(String[] a) {} }");
    file("app/Unused.java", "no Java at all");
    file(
        "tools/Twice.java",
        "package tools; public class Twice { public static int of(int n) { return 2 * n; } }");
    String main =
        file(
            "app/Main.java",
            "package app; import tools.*; class Main { public static void main(String[] a) { System.exit(Twice.of(Aid.one() + 2)); } }");
    assertThat(Cli.run("run", main)).isEqualTo(new Cli(6, "", ""));
    String faulty =
        file(
            "tools/Twice.java",
            "package tools;\npublic class Twice { public static int of(int n) { return m; } }");
    assertThat(Cli.run("run", main).err()).startsWith(faulty + ":2:59: cannot find symbol");
    file("tools/Twice.java", "");
    assertThat(Cli.run("run", main).err()).startsWith(faulty + ": the file is empty");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      class Demo { int n = 7; void main() { System.exit(n); } }                                | 7 | ''
      class Demo { static void main() {} void main(String[] a) { System.exit(7 + a.length); } } | 8 | ''
      class Z extends A { int n() { return 7; } } abstract class A { abstract int n(); void main() { System.exit(n()); } } | 7 | ''
      class Z implements A {} interface A { default void main() { System.exit(7); } }          | 7 | ''
      class Z { static void main(String[] a) { System.exit(7); } } class A { static void main(String[] a) {} } | 7 | ''
      class Demo { Demo() { throw new Error("early"); } void main() {} }                       | 1 | early before main
      class Demo { Demo(int n) {} void main() {} }                                             | 2 | a constructor without parameters
      """)
  void mainIsChosenAsJavaChoosesIt(String source, int exit, String complaint) throws IOException {
    Cli result = Cli.run("run", file("Demo.java", source), "--", "word");
    assertThat(result.exit()).as(result.err()).isEqualTo(exit);
    assertThat(result.err()).contains(complaint);
  }

  @Test
  void theValueOfBrilsMainIsNotPrinted() throws IOException {
    assertThat(Cli.run("run", file("a.bril", "@main: int { n = const 3; ret n; }")))
        .isEqualTo(new Cli(0, "", ""));
  }

  @Test
  @Timeout(120)
  void aClosedPipeEndsAnEndlessProgramQuietly() throws Exception {
    Process process =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "--add-opens=java.base/java.lang.invoke=ALL-UNNAMED",
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName(),
                "run",
                file("a.bril", "@main { n = const 3; .again: print n; jmp .again; }"))
            .start();
    try {
      assertThat(process.inputReader().readLine()).isEqualTo("3");
      process.getInputStream().close();
      assertThat(process.waitFor()).isEqualTo(141);
      assertThat(process.errorReader().lines()).allMatch(line -> line.contains("Picked up"));
    } finally {
      process.destroyForcibly();
    }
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
