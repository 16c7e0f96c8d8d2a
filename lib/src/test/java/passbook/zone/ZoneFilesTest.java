package passbook.zone;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import passbook.experiment.ZonePipeline;
import passbook.scop.ScopBuilder;
import passbook.source.Spelling;
import passbook.verify.scop.ScopVerifier;

/**
 * Runs each file under {@code zone-passes/} through its folder's pass, and has the result proved.
 *
 * <p>Blank lines separate cases, and {@code #} starts a line of comment. Any other line is a call
 * of {@link ScopBuilder}, as in {@code load x; A[i]}, or {@code expect STATEMENT SUBJECT: TEXT}.
 * That says that the pass made a decision about the subject whose reason has the text. {@code
 * expect nothing} says that it made no decision at all.
 */
class ZoneFilesTest {
  private static final Path ROOT = Path.of("src/test/resources/passbook/zone-passes");

  @TestFactory
  List<DynamicTest> everyCaseMeetsItsExpectations() throws IOException {
    List<DynamicTest> tests = new ArrayList<>();
    try (Stream<Path> tree = Files.walk(ROOT)) {
      for (Path file : tree.filter(Files::isRegularFile).sorted().toList()) {
        ZonePass pass =
            Spelling.find(ZonePass.class, file.getParent().getFileName().toString()).orElseThrow();
        for (String text : Files.readString(file).split("\\R\\R", -1)) {
          String name = ROOT.relativize(file) + " " + text.lines().findFirst().orElse("");
          tests.add(dynamicTest(name, () -> check(pass, text)));
        }
      }
    }
    assertThat(tests).isNotEmpty();
    return tests;
  }

  @Test
  void aWrongOrMissingExpectationFails() {
    String twice = "statement { S[] }; [0]\nstore A[0]; 1\nstore A[0]; 2\n";
    for (String wrong :
        List.of("", "expect nothing", "expect S A: flies", "expects S A: removed")) {
      assertThatThrownBy(() -> check(ZonePass.SIMPLIFY, twice + wrong))
          .isInstanceOf(AssertionError.class);
    }
  }

  private static void check(ZonePass pass, String text) {
    ScopBuilder builder = new ScopBuilder("f");
    List<String> expectations = new ArrayList<>();
    for (String line : text.lines().filter(each -> !each.startsWith("#")).toList()) {
      String[] words = line.strip().split(" +", 2);
      String[] arguments = words[1].split("; *", -1);
      switch (words[0]) {
        case "input" -> builder.input(arguments[0]);
        case "statement" -> builder.statement(arguments[0], arguments[1]);
        case "load" -> builder.load(arguments[0], arguments[1]);
        case "store" -> builder.store(arguments[0], arguments[1]);
        case "compute" -> builder.compute(arguments[0], arguments[1], arguments[2], arguments[3]);
        case "phi" -> builder.phi(arguments[0]);
        case "incoming" -> builder.incoming(arguments[0], arguments[1]);
        case "expect" -> expectations.add(words[1]);
        default -> throw new AssertionError("unknown line: " + line);
      }
    }
    PassResult result = ZonePipeline.run(builder.build(), pass);
    List<String> decisions =
        result.decisions().stream()
            .map(
                each ->
                    each.statement()
                        + " "
                        + each.subject().replace("MemRef_", "")
                        + ": "
                        + each.reason())
            .toList();
    assertThat(expectations).as("expectations").isNotEmpty();
    for (String expected : expectations) {
      if (expected.equals("nothing")) {
        assertThat(decisions).isEmpty();
      } else {
        String[] parts = expected.split(": ", 2);
        assertThat(decisions)
            .as(expected)
            .anyMatch(each -> each.startsWith(parts[0] + ": ") && each.contains(parts[1]));
      }
    }
    assertThat(ScopVerifier.verify(result.before(), result.after()).isProved()).isTrue();
  }
}
