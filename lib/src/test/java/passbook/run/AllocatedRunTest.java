package passbook.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import passbook.alloc.LinearScan;
import passbook.experiment.Pipeline;
import passbook.experiment.Runs;
import passbook.frontend.jvm.JavaProgram;
import passbook.graph.Kind;
import passbook.lir.Allocation;
import passbook.lir.Machine;
import passbook.lir.Move;
import passbook.source.SourceText;

class AllocatedRunTest {
  private static Allocation allocate(String members, String name, int registers) {
    JavaProgram program =
        JavaProgram.compile(new SourceText("Demo.java", "class Demo {" + members + "}"));
    return LinearScan.allocate(Pipeline.schedule(program.graph(name)), Machine.generic(registers));
  }

  /** A method that returns its first parameter after some moves, which may lose it. */
  private static Allocation identity(String type, String kind, String moves) {
    String text =
        """
        lir v1 static same(%s, int): %s
        B0:
          v: %s fixed r0 @r0, n: int fixed r1 @r1 = start
          %s
          return (v fixed r0 @r0)
        """
            .formatted(type, type, kind, moves.replace("; ", "\n  "));
    return Allocation.parse(new SourceText("same.lir", text), Machine.generic(4));
  }

  @Test
  void countsTheMovesThatRun() {
    Outcome outcome =
        Runs.run(
            identity(
                "long",
                "long",
                "move.long spill[0]:8 <- r0; move.long r2 <- spill[0]:8; move.long r3 <- spill[0]:8; move.long r0 <- r3"),
            -5L << 40,
            1);
    assertThat(outcome.value()).isEqualTo(-5L << 40);
    assertThat(outcome.toString()).endsWith("1 spill, 2 reloads, 1 move)");
  }

  @ParameterizedTest
  @CsvSource({
    "move.long spill[0]:8 <- r0; move.int spill[4]:4 <- r1; move.long r0 <- spill[0]:8, 0x700000002",
    "move.long spill[4]:8 <- r0; move.long spill[0]:4 <- r0; move.long r0 <- spill[4]:8, 0x100000001",
    "move.int r0 <- r0, 2"
  })
  void slotsOverlapAndMovesHaveWidths(String moves, long wrong) {
    assertThat(Runs.run(identity("long", "long", moves), 0x100000002L, 7).value()).isEqualTo(wrong);
  }

  @ParameterizedTest
  @CsvSource({
    "move.ref r0 <- r1, a number",
    "move.ref r0 <- r3, poison (nothing was written to it)",
    "move.int r0 <- r0, poison (part of a reference)",
    "move.ref spill[0]:8 <- r0; move.int spill[4]:4 <- r1; move.ref r0 <- spill[0]:8, poison (part of a reference)"
  })
  void aLostReferenceIsAClearFailure(String moves, String held) {
    Allocation broken = identity("java.lang.Object", "ref", moves);
    assertThatThrownBy(() -> Runs.run(broken, "text", 7))
        .isInstanceOf(BrokenAllocationException.class)
        .hasMessageContaining("v is read as a reference from r0, which holds " + held);
  }

  @Test
  void aWholeRegisterMayBeSavedWhateverItHolds() {
    Allocation saving =
        identity(
            "java.lang.Object",
            "ref",
            "move.long spill[0]:8 <- r0; move.long spill[8]:8 <- r3; move.int r0 <- r1; move.long r0 <- spill[0]:8");
    assertThat(Runs.run(saving, "text", 7).value()).isEqualTo("text");
  }

  @ParameterizedTest
  @CsvSource({"1, 41", "-2147483648, 42"})
  void aCallPoisonsCallerSavedRegistersOnBothItsEdges(int first, int expected) {
    Allocation right =
        allocate(
            """
        static int keep(int first, int kept) {
          try { return Math.negateExact(first) + kept; } catch (ArithmeticException e) { return kept; }
        }
        """,
            "keep",
            4);
    assertThat(Runs.run(right, first, 42).value()).isEqualTo(expected);
    List<Move> save = right.movesBefore(right.lir().last(0));
    Allocation.Builder savedTooLate = right.toBuilder();
    right.lir().edgesFrom(0).forEach(edge -> savedTooLate.movesOn(edge, save));
    assertThatThrownBy(() -> Runs.run(savedTooLate.build(), first, 42))
        .isInstanceOf(BrokenAllocationException.class)
        .hasMessageContaining("which holds poison (a call destroyed it)");
  }

  @ParameterizedTest
  @CsvSource({
    "clobbers (r1), an instruction clobbered it",
    "temps (t: int @r1), it served as a temp"
  })
  void clobbersAndTempsArePoisoned(String effect, String cause) {
    String text =
        """
        lir v1 static twice(int, int): int
        B0:
          a: int fixed r0 @r0, b: int fixed r1 @r1 = start
          c @r0 = add.int (a @r0, b @r1) %s
          d @r0 = add.int (c @r0, b @r1)
          return (d fixed r0 @r0)
        """
            .formatted(effect);
    Allocation broken = Allocation.parse(new SourceText("twice.lir", text), Machine.generic(4));
    assertThatThrownBy(() -> Runs.run(broken, 1, 2))
        .hasMessageContainingAll(cause, "(c @r0, b @r1)");
  }

  @Test
  void calleesAreAllocatedAndTakeArgumentsOnTheStack() {
    Allocation caller =
        allocate(
            """
        static String join(int a, long b, String c, int d, float e, double f, double g, String h) { return c + a + b + d + e + f + g + h; }
        static String call() { return join(1, 1L << 32, "c", -4, 5, 6, 7, null); }
        """,
            "call",
            4);
    Outcome outcome = Runs.run(caller);
    assertThat(outcome.value()).isEqualTo("c14294967296-45.06.07.0null");
    assertThat(caller.counts().reloads()).isZero();
    assertThat(outcome.reloads()).isPositive();
  }

  @Test
  void theStepLimitEndsALoopThatLostItsMoves() {
    Allocation right =
        allocate(
            "static int gcd(int a, int b) { while (b != 0) { int rest = a % b; a = b; b = rest; } return a; }",
            "gcd", 4);
    assertThat(Runs.run(right, 12, 18).value()).isEqualTo(6);
    Allocation.Builder builder = right.toBuilder();
    right.lir().edges().stream()
        .filter(edge -> edge.to() <= edge.from())
        .forEach(edge -> builder.movesOn(edge, List.of()));
    assertThatThrownBy(
            () -> Runs.interpreter(right).withMaxSteps(1000).run(builder.build(), 12, 18))
        .isInstanceOf(StepLimitException.class);
  }

  /** Six sums, the counter and the bound are live in the loop. */
  private static final String LOOP =
      """
      int a = n, b = n + 1, c = n + 2, d = n + 3, e = n + 4, f = n + 5;
      for (int i = 0; i < n; i++) { a += b; b ^= c; c += d; d ^= e; e += f; f += i; }
      """;

  @Test
  void aLoopOfEightValuesStaysInSixteenRegisters() {
    String method = "static int loop(int n) {" + LOOP + "return a + b + c + d + e + f; }";
    Outcome roomy = Runs.run(allocate(method, "loop", 16), 100);
    Outcome cramped = Runs.run(allocate(method, "loop", 4), 100);
    assertThat(roomy.spills() + roomy.reloads()).isZero();
    assertThat(cramped.reloads()).isGreaterThan(100);
    assertThat(cramped.value()).isEqualTo(roomy.value());
  }

  @ParameterizedTest
  @CsvSource({"0, 1", "4, 1", "9, 1", "12, 1", "30, 1", "0, 3", "9, 3", "30, 3"})
  void callsAndValuesAroundALoopAddNoTrafficToIt(int others, int rounds) {
    String before =
        IntStream.range(0, others)
            .mapToObj(index -> "int x%d = Math.abs(n + %d);".formatted(index, index))
            .collect(Collectors.joining());
    String after =
        IntStream.range(0, others)
            .mapToObj("sum = Math.max(sum, 0) + x%d;"::formatted)
            .collect(Collectors.joining());
    String body = LOOP + "sum += Math.abs(a) + Math.abs(b) + c + d + e + f;";
    String nest =
        rounds == 1 ? body : "for (int round = 0; round < " + rounds + "; round++) {" + body + "}";
    Allocation allocation =
        allocate(
            "static int loop(int n) { int sum = Math.abs(n);"
                + before
                + nest
                + after
                + "return sum; }",
            "loop",
            16);
    Outcome brief = Runs.run(allocation, 1);
    Outcome lengthy = Runs.run(allocation, 500);
    assertThat(lengthy.steps()).isGreaterThan(brief.steps() + 3000);
    assertThat(List.of(lengthy.spills(), lengthy.reloads()))
        .as(allocation::toString)
        .containsExactly(brief.spills(), brief.reloads());
  }

  @Test
  void aSwapIsAllowedOnlyAtAFieldOrAnElement() throws Throwable {
    Addresses addresses = new Addresses();
    Object counter = new java.util.concurrent.atomic.AtomicInteger();
    assertThat(places(addresses, counter, Kind.INT, null)).isEqualTo(1);
    assertThat(places(addresses, counter, Kind.REF, "text")).isZero();
    assertThat(places(addresses, new long[3], Kind.LONG, null)).isEqualTo(3);
    assertThat(places(addresses, new String[3], Kind.REF, "text")).isEqualTo(3);
    assertThat(places(addresses, new String[3], Kind.REF, counter)).isZero();
  }

  private static int places(Addresses addresses, Object receiver, Kind kind, Object value)
      throws Throwable {
    int count = 0;
    for (long offset = -8; offset < 100; offset++) {
      count += addresses.canHold(receiver, offset, kind, value) ? 1 : 0;
    }
    return count;
  }
}
