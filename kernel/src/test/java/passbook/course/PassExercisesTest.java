package passbook.course;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import passbook.alloc.homes.Homes;
import passbook.dataflow.DataFlow;
import passbook.dataflow.Facts;
import passbook.experiment.Variant;
import passbook.graph.Kind;
import passbook.graph.Location;
import passbook.graph.Opcode;
import passbook.graph.rewrite.Term;
import passbook.lir.Lir;
import passbook.lir.Register;
import passbook.lir.Value;
import passbook.opt.LoopPeeling;
import passbook.schedule.Strategy;

/** The judges of lessons 12 to 15, on answers that no mutant of a solution gives. */
class PassExercisesTest {
  @Test
  void aWrongFactIsNamedAndDrawn() {
    Grade grade =
        Exercises.ASSIGNED_FIELDS.judge(
            graph ->
                DataFlow.forward(graph, Set.<Location>of())
                    .meet(DataFlow::union)
                    .transfer((block, fact) -> fact)
                    .solve());
    assertThat(grade.toString())
        .contains("At the bottom of B0 you say that Example.a is not assigned", "3    a = 1;");
    assertThat(grade.evidence()).singleElement().isInstanceOf(Facts.class);
  }

  @Test
  void theShippedPassesEarnNothing() {
    assertThat(
            List.of(
                Exercises.FOLDED_SUMS.judge(Term::evaluated),
                Exercises.PEELED_LOOPS.judge(new LoopPeeling()::run),
                Exercises.CAUTIOUS_HOISTING.judge(Variant.DEFAULT),
                Exercises.CAUTIOUS_HOISTING.judge(Variant.DEFAULT.with(Strategy.LATEST))))
        .allMatch(
            grade -> !grade.isRight() && grade.parts().stream().noneMatch(Grade.Part::isRight));
  }

  @Test
  void theTemptingShiftIsRefuted() {
    Grade grade =
        Exercises.SHIFTED_DIVISION.judge(
            n ->
                n.is(Opcode.DIV)
                        && n.kind() == Kind.INT
                        && n.right().isConstant()
                        && Long.bitCount(n.right().value()) == 1
                    ? n.left().apply(Opcode.SHR, Long.numberOfTrailingZeros(n.right().value()))
                    : n);
    assertThat(grade.toString()).contains(": wrong.", "miscompiles");
  }

  @Test
  void theLessonsAlgorithmMeetsTheBar() {
    Grade grade = Exercises.COLOURING_ALLOCATOR.judge(homes -> select(homes, simplify(homes)));
    assertThat(grade.isRight()).as("%s", grade).isTrue();
  }

  @Test
  void aCarelessOrderEarnsNothingAndABlindOneHalf() {
    assertThat(Exercises.COLOURING_ALLOCATOR.judge(homes -> select(homes, homes.values())).parts())
        .extracting(Grade.Part::isRight)
        .containsExactly(false, false);
    Grade backwards =
        Exercises.COLOURING_ALLOCATOR.judge(
            homes -> {
              List<Value> order = new ArrayList<>(homes.values());
              Collections.reverse(order);
              select(homes, order);
            });
    assertThat(backwards.parts()).extracting(Grade.Part::isRight).containsExactly(false, true);
  }

  @Test
  void anAllocatorThatSharesARegisterEarnsNothing() {
    Grade grade =
        Exercises.COLOURING_ALLOCATOR.judge(
            homes -> homes.values().forEach(v -> homes.put(v, homes.registersFor(v).get(0))));
    assertThat(grade.toString()).contains("is invalid");
    assertThat(grade.parts()).isEmpty();
  }

  private static List<Value> simplify(Homes homes) {
    List<Value> left = new ArrayList<>(homes.values());
    ToLongFunction<Value> degree = v -> homes.neighbours(v).stream().filter(left::contains).count();
    Comparator<Value> cheapest =
        Comparator.comparingDouble(v -> cost(homes.lir(), v) / degree.applyAsLong(v));
    Deque<Value> removed = new ArrayDeque<>();
    while (!left.isEmpty()) {
      Value next =
          left.stream()
              .filter(v -> degree.applyAsLong(v) < homes.registersFor(v).size())
              .findFirst()
              .orElseGet(() -> Collections.min(left, cheapest));
      left.remove(next);
      removed.push(next);
    }
    return List.copyOf(removed);
  }

  private static double cost(Lir lir, Value value) {
    return IntStream.range(0, lir.instructions().size())
        .filter(i -> lir.usedBy(i).contains(value) || lir.definedBy(i).contains(value))
        .mapToDouble(i -> Math.pow(10, lir.loops().depth(lir.blockOf(i))))
        .sum();
  }

  private static void select(Homes homes, List<Value> order) {
    for (Value value : order) {
      List<Register> free = new ArrayList<>(homes.registersFor(value));
      homes.neighbours(value).forEach(other -> homes.of(other).ifPresent(free::remove));
      free.stream()
          .findFirst()
          .ifPresentOrElse(register -> homes.put(value, register), () -> homes.spill(value));
    }
  }
}
