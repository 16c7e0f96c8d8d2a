package passbook.experiment.measure;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import passbook.alloc.LinearScan;
import passbook.experiment.Options;
import passbook.experiment.Survey;
import passbook.frontend.jvm.JavaProgram;
import passbook.graph.Method;
import passbook.lir.Machine;
import passbook.schedule.MemoryMode;

class EveryCoreTest {
  @Test
  void everyCoreWorksAtOnce() {
    int cores = Runtime.getRuntime().availableProcessors();
    CountDownLatch allAtWork = new CountDownLatch(cores);
    List<Boolean> met =
        EveryCore.map(
            IntStream.range(0, 64 * cores).boxed().toList(), item -> meet(allAtWork), () -> {});
    assertThat(met).containsOnly(true);
  }

  private static boolean meet(CountDownLatch allAtWork) {
    allAtWork.countDown();
    try {
      boolean met = allAtWork.await(1, TimeUnit.MINUTES);
      assertThat(met).as("all the cores arrive").isTrue();
      return met;
    } catch (InterruptedException e) {
      throw new AssertionError(e);
    }
  }

  @Test
  void aSurveyFindsTheSameInTheSameOrderOnOneCoreAsOnMany() {
    List<Survey.Finding> alone = surveyOn(1);
    assertThat(alone)
        .extracting(Survey.Finding::status)
        .contains(Survey.Status.FAILED, Survey.Status.VERIFIED);
    assertThat(surveyOn(4)).isEqualTo(alone);
  }

  /**
   * A parallel stream that starts in a pool stays in it. The unsound mode gives findings to tell.
   */
  private static List<Survey.Finding> surveyOn(int threads) {
    JavaProgram program = JavaProgram.jdk();
    List<Method> methods = program.methodsOf("java/util/ArrayList");
    ForkJoinPool pool = new ForkJoinPool(threads);
    try {
      return pool.submit(
              () ->
                  Survey.run(
                      program,
                      methods,
                      Options.of(MemoryMode.NONE),
                      schedule -> LinearScan.allocate(schedule, Machine.x86()),
                      () -> {}))
          .join();
    } finally {
      pool.shutdown();
    }
  }
}
