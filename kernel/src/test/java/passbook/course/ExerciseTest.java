package passbook.course;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.Random;
import java.util.function.IntUnaryOperator;
import org.junit.jupiter.api.Test;
import passbook.source.Interruption;

class ExerciseTest {
  private static final Exercise<IntUnaryOperator> DOUBLING =
      Exercise.of(
          "Doubling",
          (answer, marking) -> {
            for (int number = 0; number < 4; number++) {
              marking.trying("the number " + number);
              marking.require(
                  answer.applyAsInt(number) == 2 * number,
                  "Twice " + number + " is not that.",
                  number);
              marking.count("Steps", 2, 1);
            }
            marking.remark("Tried on 4 numbers.");
          });

  @Test
  void aRightAnswerGetsItsQuality() {
    assertThat(DOUBLING.judge(number -> number + number))
        .hasToString("Doubling: right.\nTried on 4 numbers.\nSteps: yours 8, built-in 4");
  }

  @Test
  void aWrongAnswerGetsTheReasonAndTheEvidence() {
    Grade grade = DOUBLING.judge(number -> number * number);
    assertThat(grade).hasToString("Doubling: wrong.\nTwice 1 is not that.");
    assertThat(grade.evidence()).containsExactly(1);
  }

  @Test
  void anAnswerThatThrowsIsWrongAndItsInputIsNamed() {
    assertThat(DOUBLING.judge(number -> 2 * number * (number - 2) / (number - 2)).toString())
        .contains("wrong.", "It threw on the number 2: java.lang.ArithmeticException");
  }

  @Test
  void anAnswerThatNeverEndsIsStopped() {
    Grade grade =
        DOUBLING
            .withTimeLimit(Duration.ofSeconds(1))
            .judge(
                number -> {
                  while (number == 3) {
                    Interruption.poll();
                  }
                  return 2 * number;
                });
    assertThat(grade.toString()).contains("wrong.", "had not ended after 1 s on the number 3");
    assertThat(Thread.currentThread().isInterrupted()).isFalse();
  }

  private static final Exercise<IntUnaryOperator> MAGNITUDE =
      Exercise.of(
          "Magnitude",
          (answer, marking) -> {
            marking.part(
                "negative", 3, () -> marking.require(answer.applyAsInt(-5) == 5, "-5", -5));
            marking.part("positive", 2, () -> marking.require(answer.applyAsInt(5) == 5, "+5", 5));
            marking.require(answer.applyAsInt(0) == 0, "Not even zero.");
          });

  @Test
  void eachRightPartEarnsItsWeight() {
    Grade grade = MAGNITUDE.judge(number -> number);
    assertThat(grade.credit()).isEqualTo(new Credit(2, 5));
    assertThat(grade.isRight()).isFalse();
    assertThat(grade.evidence()).containsExactly(-5);
    assertThat(grade)
        .hasToString(
            """
            Magnitude: partly right.
              0 of 3: negative
              2 of 2: positive
            The first wrong part is: negative.
            -5""");
    assertThat(MAGNITUDE.judge(Math::abs)).hasToString("Magnitude: right.");
    assertThat(MAGNITUDE.judge(number -> 0).toString()).startsWith("Magnitude: wrong.");
  }

  @Test
  void throwingLosesOnePartButAFaultOutsideThePartsLosesAll() {
    assertThat(MAGNITUDE.judge(number -> Math.abs(number) * (number - 5) / (number - 5)).credit())
        .isEqualTo(new Credit(3, 5));
    assertThat(MAGNITUDE.judge(number -> 5).credit().earned()).isZero();
  }

  @Test
  void aPartHasAWeightAndNoParts() {
    Exercise<Integer> nested =
        Exercise.of(
            "Nested",
            (weight, marking) ->
                marking.part("outer", weight, () -> marking.part("inner", 1, () -> {})));
    assertThat(nested.judge(0).toString()).contains("wrong.", "must be at least 1");
    assertThat(nested.judge(1).toString()).contains("wrong.", "inside another part");
  }

  @Test
  void aSeedChangesTheInputsAndRepeatsThem() {
    Exercise<String> drawing =
        Exercise.of(
            "Drawing", (answer, marking) -> marking.remark("" + marking.random(4).nextLong()));
    assertThat(drawing.withSeed(0).judge("").remarks())
        .containsExactly("" + new Random(4).nextLong());
    assertThat(drawing.withSeed(7).judge(""))
        .isEqualTo(drawing.withSeed(7).judge(""))
        .isNotEqualTo(drawing.withSeed(0).judge(""));
  }

  @Test
  void aStubIsNeitherRightNorWrong() {
    assertThatThrownBy(
            () ->
                DOUBLING.judge(
                    number -> {
                      throw new Unanswered();
                    }))
        .isInstanceOf(Unanswered.class);
  }

  @Test
  void whatAnAnswerThrewStandsBelowAnInputOfSeveralLines() {
    Exercise<Runnable> listing =
        Exercise.of(
            "Listing",
            (answer, marking) -> {
              marking.trying("the loop\n  for (;;)\n");
              answer.run();
            });
    assertThat(
            listing
                .judge(
                    () -> {
                      throw new IllegalStateException("no");
                    })
                .remarks())
        .containsExactly("It threw on the loop\n  for (;;)\njava.lang.IllegalStateException: no");
  }

  @Test
  void aLastPartIsTriedOnlyIfTheEarlierOnesAreRight() {
    Exercise<Integer> positive =
        Exercise.of(
            "Positive and even",
            (answer, marking) -> {
              marking.part("positive", 1, () -> marking.require(answer > 0, "Not positive."));
              marking.lastPart("even too", 2, () -> marking.require(answer % 2 == 0, "Odd."));
            });
    assertThat(Marks.of(positive.judge(2))).isEqualTo("++");
    assertThat(Marks.of(positive.judge(1))).isEqualTo("+-");
    assertThat(Marks.of(positive.judge(-2))).isEqualTo("--");
    assertThat(positive.judge(-2).remarks()).containsExactly("Not positive.");
  }
}
