package passbook.course;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import org.junit.jupiter.api.Test;
import passbook.alloc.SpillHeuristic;
import passbook.graph.Kind;
import passbook.lir.Allocation;
import passbook.lir.Machine;
import passbook.lir.Move;
import passbook.lir.Register;
import passbook.lir.RegisterClass;
import passbook.lir.Storage;

class LinearScanExercisesTest {
  @Test
  void aHeuristicUnlikeTheBuiltInOneMeetsTheBar() {
    Grade grade = Exercises.SPILL_HEURISTIC.judge(candidate -> -candidate.end());
    assertThat(grade.isRight()).as("%s", grade).isTrue();
    assertThat(grade.qualities()).hasSize(2).allMatch(count -> count.yours() > count.builtIn());
  }

  @Test
  void spillingTheNearestUseOrAnyValueMissesTheBar() {
    for (SpillHeuristic poor :
        List.<SpillHeuristic>of(SpillHeuristic.Candidate::nextUse, candidate -> 0)) {
      Grade grade = Exercises.SPILL_HEURISTIC.judge(poor);
      assertThat(grade.toString()).contains(": wrong.", "the bar is", "does worst");
      assertThat(grade.evidence()).singleElement().isInstanceOf(Allocation.class);
    }
  }

  @Test
  void aResolverThatSwapsIsRightButLonger() {
    Grade grade = Exercises.MOVE_RESOLVER.judge(LinearScanExercisesTest::bySwaps);
    assertThat(grade.isRight()).as("%s", grade).isTrue();
    assertThat(grade.qualities()).singleElement().matches(count -> count.yours() > count.builtIn());
  }

  @Test
  void wrongResolversAreShownFewMoves() {
    assertThat(resolve((moves, spare) -> moves))
        .contains("For [r1 <- r0, r2 <- r1] at once", "r2 should end with the old value of r1");
    assertThat(resolve((moves, spare) -> List.of())).contains("For [r1 <- r0] at once");
    assertThat(resolve((moves, spare) -> null)).contains("returned null");
  }

  @Test
  void aResolverMayNotBorrowOtherPlaces() {
    Register third = Machine.generic(9).registers(RegisterClass.of(Kind.INT)).get(2);
    assertThat(resolve((moves, spare) -> bySwaps(moves, third)))
        .contains("r2 should end with the old value of r2");
    Register beyond = Machine.generic(10).registers(RegisterClass.of(Kind.INT)).get(9);
    assertThat(resolve((moves, spare) -> bySwaps(moves, beyond))).contains("Only r0 to r8");
  }

  @Test
  void oneSetHasValuesOfSeveralKinds() {
    assertThat(
            resolve(
                (moves, spare) -> {
                  List<Move> sequence = bySwaps(moves, spare);
                  return sequence.stream()
                      .map(move -> new Move(move.from(), move.to(), sequence.get(0).kind()))
                      .toList();
                }))
        .contains("1 of 1: Cycles", "0 of 2", "is of the kind");
  }

  @Test
  void aResolverMustUseTheSpareAndTheKindThatItIsGiven() {
    Register last = Machine.generic(9).registers(RegisterClass.of(Kind.INT)).get(8);
    assertThat(resolve((moves, spare) -> bySwaps(moves, last))).contains(": partly right.");
    assertThat(
            resolve(
                (moves, spare) ->
                    bySwaps(moves, spare).stream()
                        .map(move -> new Move(move.from(), move.to(), Kind.INT))
                        .toList()))
        .contains("is of the kind int");
  }

  @Test
  void aRandomSetIsShrunk() {
    assertThat(
            resolve(
                (moves, spare) -> {
                  moves.removeIf(move -> move.to().toString().equals("r7"));
                  return bySwaps(moves, spare);
                }))
        .containsPattern("For \\[r7 <- r\\d\\] at once");
  }

  @Test
  void aFairHeuristicEarnsHalfAndMovesLeftAsTheyAreNothing() {
    assertThat(Marks.of(Exercises.SPILL_HEURISTIC.judge(SpillHeuristic.Candidate::usesLeft)))
        .isEqualTo("-+");
    assertThat(Marks.of(Exercises.MOVE_RESOLVER.judge((moves, spare) -> moves))).isEqualTo("---");
  }

  private static String resolve(BiFunction<List<Move>, Register, List<Move>> resolver) {
    return Exercises.MOVE_RESOLVER.judge(resolver).toString();
  }

  /** Breaks a cycle by exchanging two registers, and follows the exchange in the other moves. */
  private static List<Move> bySwaps(List<Move> moves, Register spare) {
    List<Move> sequence = new ArrayList<>();
    while (!moves.isEmpty()) {
      Optional<Move> ready =
          moves.stream()
              .filter(move -> moves.stream().noneMatch(other -> other.from().equals(move.to())))
              .findFirst();
      Move next = ready.orElse(moves.get(0));
      moves.remove(next);
      if (ready.isPresent()) {
        sequence.add(next);
      } else {
        Kind displaced =
            moves.stream()
                .filter(move -> move.from().equals(next.to()))
                .findFirst()
                .orElse(next)
                .kind();
        sequence.add(new Move(next.to(), spare, displaced));
        sequence.add(next);
        sequence.add(new Move(spare, (Storage) next.from(), displaced));
        moves.replaceAll(
            move ->
                move.from().equals(next.to()) ? new Move(next.from(), move.to(), displaced) : move);
      }
    }
    return sequence;
  }
}
