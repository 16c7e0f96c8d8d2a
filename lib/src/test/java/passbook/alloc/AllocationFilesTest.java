package passbook.alloc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import passbook.lir.Allocation;
import passbook.lir.AllocationDecision.Reason;
import passbook.lir.Interval;
import passbook.lir.Lir;
import passbook.lir.Machine;
import passbook.lir.Move;
import passbook.lir.Storage;
import passbook.lir.Value;
import passbook.source.SourceText;
import passbook.source.Spelling;
import passbook.verify.IntervalVerifier;
import passbook.verify.SymbolicVerifier;

/** Allocates each file of a folder, and checks its expectations. See docs/allocation.md. */
class AllocationFilesTest {
  private static final Path ROOT = Path.of("src/test/resources/passbook");
  private static final Pattern EXPECTATION = Pattern.compile("\\s*(\\w+).*// expect: (.*)");

  @TestFactory
  List<DynamicTest> linearScan() throws IOException {
    return filesOf("linear-scan", new LinearScan());
  }

  @TestFactory
  List<DynamicTest> graphColouring() throws IOException {
    return filesOf("graph-colouring", new GraphColouring());
  }

  private static List<DynamicTest> filesOf(String name, RegisterAllocator allocator)
      throws IOException {
    try (Stream<Path> folder = Files.list(ROOT.resolve(name))) {
      List<Path> files = folder.sorted().toList();
      assertThat(files).isNotEmpty();
      return files.stream()
          .map(
              file ->
                  dynamicTest(
                      file.getFileName().toString(),
                      () -> check(Files.readString(file), allocator)))
          .toList();
    }
  }

  @Test
  void aWrongUnknownOrMissingExpectationFails() {
    for (String comment :
        List.of("// expect: evicted", "// expect: never flies", "// expects: free", "")) {
      assertThatThrownBy(() -> check("x = neg.int (#1) " + comment + "\nreturn", new LinearScan()))
          .isInstanceOf(AssertionError.class);
    }
  }

  private static void check(String text, RegisterAllocator allocator) {
    Allocation allocation =
        allocator.run(Lir.parse(new SourceText("case", text), Machine.generic(4)));
    assertThat(SymbolicVerifier.verify(allocation).findings()).isEmpty();
    assertThat(IntervalVerifier.verify(allocation).isValid()).isTrue();
    List<String> lines = text.lines().filter(line -> line.matches(".*//\\s*expect.*")).toList();
    assertThat(lines).as("expectations").isNotEmpty();
    for (String line : lines) {
      Matcher match = EXPECTATION.matcher(line);
      assertThat(match.matches()).as(line).isTrue();
      for (String claim : match.group(2).split(";", -1)) {
        assertThat(holds(allocation, match.group(1), claim.strip().split(" +", -1)))
            .as("%s: %s, in%n%s%n%s", match.group(1), claim, allocation, allocation.decisions())
            .isTrue();
      }
    }
  }

  private static boolean holds(Allocation allocation, String name, String[] words) {
    String last = words[words.length - 1];
    return switch (words[0]) {
      case "spills" -> count(allocation, name, Move::isSpill) == Integer.parseInt(last);
      case "reloads" -> count(allocation, name, Move::isReload) == Integer.parseInt(last);
      case "moves" -> count(allocation, name, move -> true) == Integer.parseInt(last);
      case "in" -> firstPlace(allocation, name).toString().equals(last);
      case "place" -> firstPlace(allocation, name).equals(firstPlace(allocation, last));
      case "never" -> !decided(allocation, name, last);
      default -> decided(allocation, name, last);
    };
  }

  /** The moves in a block, and on its edge to itself. */
  private static long count(Allocation allocation, String name, Predicate<Move> counts) {
    Lir lir = allocation.lir();
    int block = Integer.parseInt(name.substring(1));
    List<Move> moves = new ArrayList<>();
    for (int index = lir.first(block); index <= lir.last(block); index++) {
      moves.addAll(allocation.movesBefore(index));
    }
    lir.edgesFrom(block).stream()
        .filter(edge -> edge.to() == block)
        .forEach(edge -> moves.addAll(allocation.movesOn(edge)));
    return moves.stream().filter(counts).count();
  }

  private static Storage firstPlace(Allocation allocation, String name) {
    int value = id(allocation, name);
    return allocation.intervals().stream()
        .filter(interval -> interval.value() == value)
        .map(Interval::storage)
        .findFirst()
        .orElseThrow();
  }

  private static boolean decided(Allocation allocation, String name, String word) {
    Reason reason =
        Spelling.find(Reason.class, word)
            .orElseThrow(() -> new AssertionError("unknown expectation " + word));
    int value = id(allocation, name);
    return allocation.decisions().stream()
        .anyMatch(made -> made.value() == value && made.reason() == reason);
  }

  private static int id(Allocation allocation, String name) {
    List<String> names = allocation.lir().values().stream().map(Value::name).toList();
    assertThat(names).contains(name);
    return names.indexOf(name);
  }
}
