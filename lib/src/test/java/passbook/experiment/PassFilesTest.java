package passbook.experiment;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import passbook.frontend.jvm.JavaProgram;
import passbook.graph.Graph;
import passbook.graph.Node;
import passbook.graph.Opcode;
import passbook.graph.Schedule;
import passbook.opt.Canonicalizer;
import passbook.opt.Feature;
import passbook.opt.FloatingReads;
import passbook.schedule.MemoryMode;
import passbook.schedule.Strategy;
import passbook.source.SourceText;
import passbook.source.Spelling;
import passbook.verify.GraphVerifier;
import passbook.verify.ScheduleChecker;

/** Runs each file under {@code passes/} through its folder's pass. See docs/graphs.md. */
class PassFilesTest {
  private static final Path ROOT = Path.of("src/test/resources/passbook/passes");
  private static final Pattern DEFINITION = Pattern.compile("(?m)^\\s*(\\w+) = ");
  private static final Pattern EXPECTATION = Pattern.compile("\\s*(\\w+) = .*// expect: (.*)");

  private static final Pattern METHOD_COUNT =
      Pattern.compile(".*?(\\w+)\\(.*// expect: count (\\S+) (\\d+)");

  @TestFactory
  List<DynamicTest> everyFileMeetsItsExpectations() throws IOException {
    try (Stream<Path> tree = Files.walk(ROOT)) {
      List<Path> files = tree.filter(Files::isRegularFile).sorted().toList();
      assertThat(files).isNotEmpty();
      return files.stream()
          .map(file -> dynamicTest(ROOT.relativize(file).toString(), () -> check(file)))
          .toList();
    }
  }

  private static void check(Path file) {
    String pass = file.getParent().getFileName().toString();
    SourceText source = SourceText.read(file);
    if (!file.toString().endsWith(".java")) {
      new Case(pass, source.text()).check();
      return;
    }
    JavaProgram program = JavaProgram.compile(source);
    List<String> lines = expectations(source.text());
    assertThat(lines).as("expectations").isNotEmpty();
    for (String line : lines) {
      Matcher match = METHOD_COUNT.matcher(line);
      assertThat(match.matches()).as(line).isTrue();
      Graph output = run(pass, program.graph(match.group(1)));
      assertThat(count(output, match.group(2)))
          .as("%s%n%s", line, output)
          .isEqualTo(Integer.parseInt(match.group(3)));
    }
  }

  private static List<String> expectations(String text) {
    return text.lines().filter(line -> line.matches(".*//\\s*expect.*")).toList();
  }

  private static int count(Graph graph, String opcode) {
    return graph.nodes(Spelling.find(Opcode.class, opcode).orElseThrow()).size();
  }

  private static Graph run(String pass, Graph input) {
    return switch (pass) {
      case "canonicalise" -> new Canonicalizer().run(input);
      case "float-reads" -> new FloatingReads().run(input);
      case "peel" -> Pipeline.prepare(input, Options.of(Feature.PEEL));
      case "forward-stores" -> Pipeline.prepare(input, Options.of(Feature.FORWARD_STORES));
      case "schedule" -> Pipeline.prepare(input, Options.DEFAULT);
      default -> throw new AssertionError("there is no pass " + pass);
    };
  }

  @Test
  void aWrongUnknownOrMissingExpectationFails() {
    for (String comment : List.of("// expect: gone", "// expect: flies", "// expects: gone", "")) {
      Case wrong =
          new Case("schedule", "graph static f(): void\nentry = start\ndone = return " + comment);
      assertThatThrownBy(wrong::check).isInstanceOf(AssertionError.class);
    }
  }

  private static final class Case {
    private final String text;
    private final Graph input;
    private final Graph output;
    private final List<String> names;

    Case(String pass, String text) {
      this.text = text;
      this.input = GraphText.parse(text);
      this.names = DEFINITION.matcher(text).results().map(match -> match.group(1)).toList();
      this.output = run(pass, input);
    }

    void check() {
      assertThat(names)
          .as("names, which must leave the numbering to the parser")
          .noneMatch(name -> name.matches("n\\d+"));
      assertThat(GraphVerifier.verify(output)).isEmpty();
      assertThat(GraphText.parse(output.toString())).isEqualTo(output);
      List<String> lines = expectations(text);
      assertThat(lines).as("expectations").isNotEmpty().allMatch(EXPECTATION.asMatchPredicate());
      for (String line : lines) {
        Matcher match = EXPECTATION.matcher(line);
        assertThat(match.matches()).isTrue();
        for (String claim : match.group(2).split(";", -1)) {
          assertThat(
                  holds(id(match.group(1)), claim.strip().split(" +", -1), Strategy.OUT_OF_LOOPS))
              .as("%s: %s, in%n%s", match.group(1), claim, output)
              .isTrue();
        }
      }
    }

    /** The parser numbers named nodes in the order of their lines. */
    private int id(String name) {
      assertThat(names).contains(name);
      return names.indexOf(name);
    }

    private boolean holds(int id, String[] words, Strategy strategy) {
      String last = words[words.length - 1];
      return switch (words[0]) {
        case "gone" -> !output.has(id) || schedule(strategy).blockOf(output.node(id)) == Node.NONE;
        case "count" -> count(output, words[1]) == Integer.parseInt(last);
        case "memory" -> {
          Node memory = output.node(output.node(id).memory());
          yield words.length == 2
              ? memory.id() == id(last)
              : memory.code().toString().equals(words[1]) && memory.control().get(0) == id(last);
        }
        case "in" ->
            schedule(strategy).blockOf(output.node(id))
                == schedule(strategy).blockOf(output.node(id(last)));
        case "stopped" ->
            output.node(id(last)).equals(schedule(strategy).why(output.node(id)).decision().kill());
        case "under" ->
            holds(
                id,
                Arrays.copyOfRange(words, 2, words.length),
                Spelling.find(Strategy.class, words[1]).orElseThrow());
        default -> throw new AssertionError("unknown expectation " + words[0]);
      };
    }

    private Schedule schedule(Strategy strategy) {
      Schedule schedule = Pipeline.place(output, Options.of(strategy, MemoryMode.OPTIMAL));
      assertThat(ScheduleChecker.check(schedule).messages()).isEmpty();
      return schedule;
    }
  }
}
