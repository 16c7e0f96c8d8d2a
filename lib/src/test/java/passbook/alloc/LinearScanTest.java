package passbook.alloc;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import passbook.lir.Allocation;
import passbook.lir.AllocationDecision;
import passbook.lir.Lir;
import passbook.lir.Machine;
import passbook.lir.Move;
import passbook.source.PassbookException;
import passbook.source.SourceText;
import passbook.verify.SymbolicVerifier;

class LinearScanTest {
  private static final String CALL = "call static f(): void\n";

  private static Allocation allocate(String text, int registers) {
    Allocation allocation =
        LinearScan.allocate(Lir.parse(new SourceText("test", text), Machine.generic(registers)));
    assertThat(SymbolicVerifier.verify(allocation).findings()).isEmpty();
    return allocation;
  }

  private static String each(int count, IntFunction<String> line) {
    return IntStream.range(0, count).mapToObj(line).collect(joining("\n", "", "\n"));
  }

  /** The moves that run on each round of B2, a loop of one block. */
  private static List<Move> movesInLoop(Allocation allocation) {
    Lir lir = allocation.lir();
    List<Move> moves = new ArrayList<>(allocation.movesOn(lir.edge(2, 2)));
    IntStream.rangeClosed(lir.first(2), lir.last(2))
        .forEach(index -> moves.addAll(allocation.movesBefore(index)));
    return moves;
  }

  @ParameterizedTest
  @CsvSource({
    "0,true,false",
    "12,false,false",
    "40,false,false",
    "40,true,false",
    "40,true,true",
    "9,true,true"
  })
  void aLoopWithFewLiveValuesTouchesNoSlot(int across, boolean calls, boolean nested) {
    String call = calls ? CALL : "";
    String text =
        "B0 -> B1:\n"
            + each(4, index -> "used" + index + " = neg.int (#1)")
            + each(across, index -> "far" + index + " = neg.int (#2)")
            + ("B1 -> B2:\n" + call + "B2 -> B2, B3:\n")
            + each(3, index -> "p" + index + ": int = phi (B1: #0, B2: q" + index + ")")
            + each(3, index -> "q" + index + " = add.int (p" + index + ", used" + index + ")")
            + "if lt int (q0, used3)\n"
            + ("B3 -> " + (nested ? "B1, " : "") + "B4:\n" + call)
            + each(across, index -> "null" + index + " = neg.int (far" + index + ")")
            + (nested ? "if lt int (q1, q2)\n" : "")
            + "B4:\nsum = add.int (q1, q2)\nreturn (sum)";
    assertThat(movesInLoop(allocate(text, 16)))
        .noneMatch(move -> move.isSpill() || move.isReload());
  }

  @Test
  void theHeuristicChoosesTheVictim() {
    String text =
        each(4, index -> "x" + index + " = neg.int (#1)")
            + each(4, index -> "y" + index + " any = neg.int (x" + index + ")")
            + "return";
    Lir lir = Lir.parse(new SourceText("test", text), Machine.generic(3));
    assertThat(firstEviction(LinearScan.allocate(lir)))
        .isEqualTo("at 9, x2 goes to the stack, and gives up r2 to x3");
    assertThat(firstEviction(new LinearScan().run(lir, SpillHeuristic.Candidate::nextUse)))
        .startsWith("at 9, x0 ");
  }

  private static String firstEviction(Allocation allocation) {
    return allocation.decisions().stream()
        .filter(decision -> decision.reason() == AllocationDecision.Reason.EVICTED)
        .findFirst()
        .orElseThrow()
        .explain(allocation.lir());
  }

  @Test
  void anInstructionThatNeedsTooManyRegistersIsRefused() {
    assertThatThrownBy(() -> allocate("x = neg.int (#1) temps (a: int, b: int, c: int)\nreturn", 3))
        .isInstanceOf(PassbookException.class)
        .hasMessageContaining("`neg` at 2 needs more registers");
  }
}
