package passbook.course;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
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
}
